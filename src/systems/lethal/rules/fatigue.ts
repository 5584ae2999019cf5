import type { Verdict } from '../../../engine/action';
import { choice, group, integer } from '../../../engine/fields';
import type { Procedure } from '../../../engine/questions';
import { DEAD } from '../../../engine/verdicts';
import { counted } from '../../../engine/words';
import { defineAction, type Play } from '../sheet';
import { fatigueLimit, fatigueThreshold, isUnconscious, totalFatigue } from './character';
import { rollD5PlusOne } from './conditions';

export const DEAD_OF_FATIGUE: Verdict = {
  ...DEAD,
  story: 'The body has nothing left to give, and the heart stops.',
};

export function* checkFatigue(play: Play): Procedure {
  const { sheet, options } = play;
  const total = totalFatigue(sheet);
  const threshold = fatigueThreshold(sheet, options);
  if (dieOfFatigue(play) || total <= threshold || isUnconscious(sheet)) return;

  play.note(`Fatigue ${total} is over the threshold of ${threshold}`, 'Passes out');
  if (play.inFight) {
    sheet.unconscious = yield* rollD5PlusOne(play, 'out', 'Rounds unconscious');
    play.gain(`Unconscious · ${counted(sheet.unconscious, 'round')}`, 5);
  } else {
    sheet.unconsciousMinutes = total - threshold;
    play.gain(`Unconscious · ${counted(sheet.unconsciousMinutes, 'minute')}`, 5);
  }
}

export function dieOfFatigue(play: Play): boolean {
  const total = totalFatigue(play.sheet);
  const limit = fatigueLimit(play.sheet, play.options);
  if (total <= limit) return false;
  play.note(`Fatigue ${total} is over ${limit}, three times the threshold`, 'Dead');
  play.sheet.dead = true;
  return true;
}

const POOL_NAMES = { fatigue: 'Fatigue', bloodLoss: 'Blood loss', burns: 'Burns' };

export const tire = defineAction({
  label: 'Add Fatigue',
  hint: 'From exertion, cold, vacuum or anything else that wears a body down.',
  menu: 'sheet',
  input: group('Fatigue', {
    points: integer('Points', { initial: 1, min: 1, max: 99 }),
    pool: choice('Pool', POOL_NAMES),
  }),
  *procedure(play, { points, pool }) {
    const { sheet, options } = play;
    sheet[pool] += points;
    const standing = `Fatigue ${totalFatigue(sheet)} / ${fatigueThreshold(sheet, options)}`;
    play.stakes(standing);
    play.gain(`${POOL_NAMES[pool]} +${points}`);
    yield* checkFatigue(play);
    if (sheet.dead) return DEAD_OF_FATIGUE;
    return isUnconscious(sheet)
      ? { id: 'unconscious', label: 'Unconscious', severity: 5 }
      : { id: 'tired', label: standing };
  },
});

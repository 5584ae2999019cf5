import { choice, group, noInput } from '../../../engine/fields';
import { counted } from '../../../engine/words';
import { STANCE_NAMES } from '../data/terms';
import { defineAction, type Play } from '../sheet';
import { canOnlyCrawl, fatigueThreshold, isUnconscious, totalFatigue } from './character';
import { DEAD_OF_FATIGUE, checkFatigue } from './fatigue';

function countDownTurn(play: Play): void {
  const { sheet } = play;
  sheet.reeling = sheet.stunned === 1;
  for (const [condition, name] of [
    ['stunned', 'Stunned'],
    ['dazed', 'Dazed'],
  ] as const) {
    if (sheet[condition] === 0) continue;
    sheet[condition] -= 1;
    const left = sheet[condition];
    play.gain(left > 0 ? `${name} · ${counted(left, 'turn')} left` : `No longer ${name}`);
  }
}

export const endTurn = defineAction({
  label: 'End my turn',
  time: 'fight',
  input: noInput,
  title: () => 'Turn',
  procedure(play) {
    countDownTurn(play);
    play.sheet.acted = true;
    return { label: 'Turn ended' };
  },
});

export const markActed = defineAction({
  label: 'Had already acted',
  input: noInput,
  applies: (sheet) => !sheet.acted,
  procedure(play) {
    play.sheet.acted = true;
    return { label: 'Counts from next round' };
  },
});

export const endRound = defineAction({
  label: 'End round',
  time: 'fight',
  input: noInput,
  *procedure(play) {
    const { sheet, options } = play;
    if (!sheet.acted) countDownTurn(play);
    sheet.acted = false;

    const wasOut = sheet.unconscious > 0;
    if (wasOut) sheet.unconscious -= 1;
    const woke = wasOut && !isUnconscious(sheet);

    const fatigueBefore = totalFatigue(sheet);
    if (sheet.bleeding > 0) {
      sheet.bloodLoss += sheet.bleeding;
      play.gain(`Blood loss +${sheet.bleeding}`, 5);
    }
    if (sheet.burning > 0) {
      sheet.burns += 1;
      sheet.burning -= 1;
      play.gain('Burns +1', 5);
      if (sheet.burning === 0) play.gain('The fire goes out');
    }
    if (totalFatigue(sheet) > fatigueBefore) {
      play.note('Fatigue', `${totalFatigue(sheet)} / ${fatigueThreshold(sheet, options)}`);
      yield* checkFatigue(play);
    }

    if (sheet.dead) return DEAD_OF_FATIGUE;
    if (!wasOut && sheet.unconscious > 0) return { label: 'Passes out', severity: 5 };
    if (woke && !isUnconscious(sheet)) return { label: 'Wakes up', severity: 0 };
    return { label: 'Round ended' };
  },
});

/** Bleeding and Burning go on, and so does whatever still has turns or rounds to run. */
export const endFight = defineAction({
  label: 'End the fight',
  time: 'longer',
  input: noInput,
  procedure({ sheet }) {
    sheet.acted = false;
    sheet.reeling = false;
    sheet.owed = [];
    if (!canOnlyCrawl(sheet)) sheet.stance = 'standing';
    return { label: 'Fight over' };
  },
});

export const changeStance = defineAction({
  label: 'Change stance',
  menu: 'sheet',
  input: group('Stance', { stance: choice('Stance', STANCE_NAMES) }),
  procedure(play, { stance }) {
    if (stance === 'standing' && canOnlyCrawl(play.sheet)) {
      play.note('A lost leg must be healed and given a bionic first');
      return { label: 'Cannot stand', severity: 3 };
    }
    play.sheet.stance = stance;
    return { label: STANCE_NAMES[stance] };
  },
});

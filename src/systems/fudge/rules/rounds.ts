import type { Verdict } from '../../../engine/action';
import { fudgeDice } from '../../../engine/dice';
import { group, noInput, integer } from '../../../engine/fields';
import { clamp, totalOf, unlessZero, type Modifier } from '../../../engine/numbers';
import { roll, type Procedure } from '../../../engine/questions';
import { testModifiers } from '../../../engine/traits';
import { signed } from '../../../engine/words';
import { REACH, ladder, rung } from '../data/ladder';
import { MOST_FUDGE_POINTS, defineAction, type Play, type Sheet } from '../sheet';
import { canAct, consciousnessDifficulty, mustTestConsciousness, woundPoints } from './character';
import { countDown, running, wakeUp } from './countdowns';
import { face, modified, type Peril } from './peril';

export function consciousnessTest(sheet: Sheet, points = woundPoints(sheet)): Peril {
  return {
    die: 'consciousness',
    label: 'Consciousness Test',
    ...modified('Stamina', sheet.stamina, testModifiers(sheet, 'consciousness')),
    difficulty: consciousnessDifficulty(points),
    costs: { failure: 'Unconscious.', disaster: 'Unconscious, and dying.' },
  };
}

function* testConsciousness(play: Play): Procedure<Verdict> {
  const { sheet } = play;
  play.note('Wound points', woundPoints(sheet));
  const fate = yield* face(play, consciousnessTest(sheet));
  if (fate === 'triumph') {
    sheet.steeled = true;
    play.gain('No more Consciousness Tests until a new wound', 0);
  }
  if (fate === 'triumph' || fate === 'pass') return { label: 'Stays awake', severity: 0 };

  sheet.unconscious = true;
  if (fate === 'failure') return { label: 'Unconscious', severity: 4 };
  Object.assign(sheet, { dying: true, lastAct: 'undecided' });
  return { label: 'Unconscious and dying', brief: 'Dying', severity: 5 };
}

export const endRound = defineAction({
  label: 'End round',
  time: 'fight',
  input: noInput,
  *procedure(play) {
    const { sheet } = play;
    let verdict = countDown(play, { left: 1, unit: 'rounds' });
    if (!verdict && mustTestConsciousness(sheet)) verdict = yield* testConsciousness(play);
    sheet.charmed = false;
    return verdict ?? { label: 'Round ended' };
  },
});

export const endFight = defineAction({
  label: 'End the fight',
  time: 'longer',
  input: noInput,
  procedure({ sheet }) {
    Object.assign(sheet, { charmed: false, penalty: 0 });
    if (running(sheet, 'wakes')?.unit === 'rounds') wakeUp(sheet);
    return { label: 'Fight over' };
  },
});

export function actionModifiers(sheet: Sheet): Modifier[] {
  return [...unlessZero('New wounds', -sheet.penalty), ...testModifiers(sheet, 'action')];
}

export const act = defineAction({
  label: 'Attack or act',
  hint: 'A trait and 4dF. It takes the penalty from new wounds, and spends it.',
  menu: 'sheet',
  input: group('Action', {
    trait: ladder('Trait', { remember: true }),
    modifier: integer('Modifier', { min: -20, max: 20 }),
  }),
  applies: canAct,
  *procedure(play, { trait, modifier }) {
    const modifiers = [...actionModifiers(play.sheet), ...unlessZero('modifier', modifier)];
    const start = [
      rung(trait),
      ...modifiers.map(({ label, value }) => `${label} ${signed(value)}`),
    ].join(', ');
    play.stakes(`${start}, and 4dF`);
    const dice = yield* roll({ name: 'action', label: 'Action', detail: start, dice: fudgeDice });
    const result = trait + totalOf(modifiers) + dice;
    play.note(`${start}, rolled ${signed(dice)}`, rung(result));
    play.sheet.penalty = 0;
    return { label: rung(result), hits: [{ attack: clamp(result, -REACH, REACH) }] };
  },
});

export const spendPenalty = defineAction({
  label: 'Took an action with the penalty',
  input: noInput,
  applies: (sheet) => sheet.penalty > 0,
  procedure(play) {
    play.note('That action was at', -play.sheet.penalty);
    play.sheet.penalty = 0;
    return { label: 'Penalty spent' };
  },
});

export const changePoints = defineAction({
  label: 'Gain or spend Fudge Points',
  hint: `Nobody holds more than ${MOST_FUDGE_POINTS}.`,
  menu: 'sheet',
  input: group('Fudge Points', {
    points: integer('Points', { initial: 1, min: -MOST_FUDGE_POINTS, max: MOST_FUDGE_POINTS }),
  }),
  procedure({ sheet }, { points }) {
    const before = sheet.fudgePoints;
    if (before + points < 0) return { label: `Only ${before} to spend`, succeeded: false };
    sheet.fudgePoints = clamp(before + points, 0, MOST_FUDGE_POINTS);
    return { label: `Fudge Points ${before} → ${sheet.fudgePoints}` };
  },
});

import type { Verdict } from '../../../engine/action';
import { fudgeDice } from '../../../engine/dice';
import { group, noInput, integer } from '../../../engine/fields';
import { clamp, totalOf, unlessZero, type Modifier } from '../../../engine/numbers';
import { roll, type Procedure, type Roll } from '../../../engine/questions';
import type { RoundRules } from '../../../engine/system/rounds';
import { testModifiers } from '../../../engine/traits';
import { signed } from '../../../engine/words';
import { REACH, ladder, rung } from '../data/ladder';
import type { Options } from '../options';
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
  if (fate === 'triumph' || fate === 'pass')
    return { id: 'staysAwake', label: 'Stays awake', severity: 0 };

  sheet.unconscious = true;
  if (fate === 'failure') return { id: 'unconscious', label: 'Unconscious', severity: 4 };
  Object.assign(sheet, { dying: true, lastAct: 'undecided' });
  return { id: 'dying', label: 'Unconscious and dying', brief: 'Dying', severity: 5 };
}

function* endRound(play: Play): Procedure<Verdict | undefined> {
  const { sheet } = play;
  let verdict = countDown(play, { left: 1, unit: 'rounds' });
  if (!verdict && mustTestConsciousness(sheet)) verdict = yield* testConsciousness(play);
  sheet.charmed = false;
  return verdict;
}

function endFight({ sheet }: Play): void {
  Object.assign(sheet, { charmed: false, penalty: 0 });
  if (running(sheet, 'wakes')?.unit === 'rounds') wakeUp(sheet);
}

export const rounds: RoundRules<Sheet, Options> = { endRound, endFight };

export function actionModifiers(sheet: Sheet): Modifier[] {
  return [...unlessZero('New wounds', -sheet.penalty), ...testModifiers(sheet, 'action')];
}

function reached(result: number): Verdict {
  return { id: `result ${result}`, label: rung(result) };
}

/** A trait and 4dF, which spends the penalty from new wounds. Gives the result. */
export function* rollTrait(
  play: Play,
  die: Pick<Roll, 'name' | 'label'>,
  trait: number,
  modifier: number,
  difficulty?: number,
): Procedure<number> {
  const modifiers = [...actionModifiers(play.sheet), ...unlessZero('modifier', modifier)];
  const start = trait + totalOf(modifiers);
  const named = modifiers.map(({ label, value }) => `${label} ${signed(value)}`);
  const detail = [rung(trait), ...named].join(', ');
  const isTest = difficulty !== undefined;
  play.stakes(`${detail}, and 4dF${isTest ? `, against ${rung(difficulty)}` : ''}`);
  const grade = isTest ? (total: number): boolean => start + total >= difficulty : undefined;
  const dice = yield* roll({ ...die, detail, dice: fudgeDice, grade });
  play.note(`${detail}, rolled ${signed(dice)}`, reached(start + dice));
  play.sheet.penalty = 0;
  return start + dice;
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
    const result = yield* rollTrait(play, { name: 'action', label: 'Action' }, trait, modifier);
    const hits = [{ attack: clamp(result, -REACH, REACH) }];
    return { ...reached(result), hits };
  },
});

export const spendPenalty = defineAction({
  label: 'Took an action with the penalty',
  input: noInput,
  applies: (sheet) => sheet.penalty > 0,
  procedure(play) {
    play.note('That action was at', -play.sheet.penalty);
    play.sheet.penalty = 0;
    return { id: 'penaltySpent', label: 'Penalty spent' };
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
    if (before + points < 0)
      return { id: 'tooFew', label: `Only ${before} to spend`, succeeded: false };
    sheet.fudgePoints = clamp(before + points, 0, MOST_FUDGE_POINTS);
    return { id: 'changed', label: `Fudge Points ${before} → ${sheet.fudgePoints}` };
  },
});

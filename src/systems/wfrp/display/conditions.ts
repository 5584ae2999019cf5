/** The conditions in force, and the points that can be spent. */
import { keysOf } from '../../../engine/fields';
import type { Condition, Points, Prompt, Severity } from '../../../engine/status';
import {
  CONDITION_EFFECTS,
  PRONE_EFFECT,
  conditionCalled,
  stacksInWords,
  type Stacks,
} from '../data/terms';
import { HARMFUL, isProne, isUnconscious, stacksInForce } from '../rules/character';
import { canStand, canWake } from '../rules/conditions';
import {
  POOL_NAMES,
  canIgnorePain,
  pointsIn,
  removableByResolve,
  type Pool,
} from '../rules/points';
import type { Sheet } from '../sheet';

function tag(
  id: string,
  label: string,
  why: string,
  severity?: Severity,
  end?: Prompt | false,
): Condition {
  return { id, label, severity, explanation: [{ label: why }], end: end || undefined };
}

export function conditions(sheet: Sheet): Condition[] {
  const wake = canWake(sheet) && { label: 'Wake up', action: 'wake' };
  const stand = canStand(sheet) && { label: 'Stand up', action: 'standUp' };
  return [
    isUnconscious(sheet)
      ? tag('unconscious', 'Unconscious', 'Until they regain a Wound.', 5, wake)
      : isProne(sheet) && tag('prone', 'Prone', PRONE_EFFECT, undefined, stand),
    ...stacksInForce(sheet).map(stacksTag),
    sheet.ignoresPain &&
      tag('ignoresPain', 'Ignoring the pain', 'No Critical Wound penalties this round.', 0),
  ].filter((each) => each !== false);
}

function stacksTag({ id, stacks }: Stacks): Condition {
  const known = conditionCalled(id);
  const label = stacksInWords({ id, stacks });
  const input = { stacks, condition: known ?? 'other', name: known ? '' : id };
  const end = { label: 'Remove', action: 'loseCondition', input };
  const shown = known
    ? tag(known, label, CONDITION_EFFECTS[known], HARMFUL.includes(known) ? 5 : 3, end)
    : tag(`named ${id}`, label, 'Counted here until you remove it.', undefined, end);
  const ease = { ...end, label: 'Remove one', input: { ...input, stacks: 1 } };
  return { ...shown, ease: stacks > 1 ? ease : undefined };
}

export function points(sheet: Sheet): Points[] {
  return keysOf(POOL_NAMES).map((pool) => ({
    label: POOL_NAMES[pool],
    ...pointsIn(sheet, pool),
    isMinor: pool === 'resilience',
    uses: usesOf(sheet, pool),
  }));
}

const SPENDING: Record<Pool, string> = {
  advantage: 'Lose one',
  fortune: 'Spend one',
  fate: 'Spend one for good',
  resolve: 'Spend one',
  resilience: 'Spend one for good',
};

function usesOf(sheet: Sheet, pool: Pool): Prompt[] {
  const { left, most = Infinity } = pointsIn(sheet, pool);
  const change = (label: string, by: number): Prompt => ({
    label,
    action: 'changePoints',
    input: { pool, points: by },
  });
  return [
    ...(pool === 'resolve' && left > 0 ? usesOfResolve(sheet) : []),
    left > 0 && change(SPENDING[pool], -1),
    left > 1 && pool === 'advantage' && change('Lose it all', -left),
    left < most && change(most === Infinity ? 'Gain one' : 'Regain one', 1),
  ].filter((use) => use !== false);
}

function usesOfResolve(sheet: Sheet): Prompt[] {
  const pain = { label: 'Ignore Critical Wounds this round', action: 'ignorePain' };
  return [
    ...removableByResolve(sheet).map(({ id, name }) => ({
      label: `Shake off ${name}`,
      action: 'shakeOff',
      input: { id },
    })),
    ...(canIgnorePain(sheet) ? [pain] : []),
  ];
}

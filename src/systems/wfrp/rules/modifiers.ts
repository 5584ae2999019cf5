/** Everything that changes the number that a character tests on. */
import { unlessZero, type Modifier } from '../../../engine/numbers';
import { activeTraits, nameOf as traitName } from '../../../engine/traits';
import { CONDITION_NAMES, TEST_NEEDS, type Condition, type TestKind } from '../data/terms';
import type { Sheet, Trait } from '../sheet';
import { isProne, nameOf, stacksOf } from './character';

const PER_STACK = -10;
const PRONE = -20;
const PER_ADVANTAGE = 10;

const HINDERS: Partial<Record<Condition, TestKind>> = {
  stunned: 'all',
  poisoned: 'all',
  fatigued: 'all',
  broken: 'all',
  blinded: 'sight',
  deafened: 'hearing',
  entangled: 'moving',
};

interface Source extends Modifier {
  tests: TestKind;
  isCondition: boolean;
}

/** A condition that the table has named counts as one of the game's own if it is a penalty. */
export function isHindrance({ kind, modifier }: Trait): boolean {
  return kind === 'condition' && modifier < 0;
}

function sources(sheet: Sheet): Source[] {
  const conditions = (Object.entries(HINDERS) as [Condition, TestKind][]).map(([key, tests]) => ({
    id: key,
    label: CONDITION_NAMES[key],
    value: PER_STACK * stacksOf(sheet, key),
    tests,
    isCondition: true,
  }));
  const criticals = sheet.criticals
    .filter(({ healed, permanent }) => !sheet.ignoresPain && (permanent || !healed))
    .map((critical) => ({
      label: nameOf(critical),
      value: -critical.penalty,
      tests: critical.tests,
      isCondition: false,
    }));
  const traits = activeTraits(sheet).map((trait) => ({
    label: traitName(trait),
    value: trait.modifier,
    tests: trait.tests as TestKind,
    isCondition: isHindrance(trait),
  }));
  const prone: Source = {
    label: 'Prone',
    value: isProne(sheet) ? PRONE : 0,
    tests: 'moving',
    isCondition: true,
  };
  return [...conditions, prone, ...criticals, ...traits].filter(({ value }) => value !== 0);
}

function bearsOn({ id, tests }: Source, kind: TestKind): boolean {
  if (kind === 'fleeing' && id === 'broken') return false;
  return tests === 'all' || tests === kind || (TEST_NEEDS[kind]?.includes(tests) ?? false);
}

/** Between different conditions, only the worst penalty counts. Everything else adds to it. */
export function modifiersTo(sheet: Sheet, kind: TestKind = 'all'): Modifier[] {
  const bearing = sources(sheet).filter((source) => bearsOn(source, kind));
  const worst = bearing
    .filter(({ isCondition }) => isCondition)
    .toSorted((one, other) => one.value - other.value)[0];
  const isCombat = kind === 'melee' || kind === 'ranged';
  return [
    ...bearing
      .filter((source) => source === worst || !source.isCondition)
      .map(({ label, value }) => ({ label, value })),
    ...(isCombat ? advantageOf(sheet) : []),
  ];
}

export function advantageOf(sheet: Sheet): Modifier[] {
  return unlessZero('Advantage', PER_ADVANTAGE * sheet.advantage);
}

/** The kinds of test that something on this sheet names. */
export function kindsSingledOut(sheet: Sheet): TestKind[] {
  const kinds = sources(sheet).map(({ tests }) => tests);
  if (stacksOf(sheet, 'broken') > 0) kinds.push('fleeing');
  return [...new Set(kinds)].filter((kind) => kind !== 'all');
}

export function enduranceOf(sheet: Sheet): number {
  return sheet.endurance || sheet.T;
}

export function enduranceTest(sheet: Sheet): Modifier[] {
  return [{ label: 'skill', value: enduranceOf(sheet) }, ...modifiersTo(sheet)];
}

export function coolTest(sheet: Sheet): Modifier[] {
  return [{ label: 'skill', value: sheet.cool || sheet.WP }, ...modifiersTo(sheet)];
}

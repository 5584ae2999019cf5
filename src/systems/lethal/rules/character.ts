/** Values that are worked out afresh from the sheet, and never stored. */
import { clamp, tens, totalOf, unlessZero, type Modifier } from '../../../engine/numbers';
import { activeTraits, nameOf, testModifiers } from '../../../engine/traits';
import { LETHAL, type Characteristic } from '../data/terms';
import { type TestKind, type Trait } from '../gear';
import type { Options } from '../options';
import type { Sheet } from '../sheet';

export type BoxNumber = keyof Sheet['boxes'];

const PHYSICAL: TestKind[] = ['S', 'T', 'Ag'];

export function current(sheet: Sheet, characteristic: Characteristic): number {
  return Math.max(0, sheet[characteristic] - sheet.tcd[characteristic] - sheet.pcd[characteristic]);
}

/** `more` is for one hit: Felling, or a bionic limb. */
export function toughnessBonus(sheet: Sheet, options: Options, more = 0): number {
  const toughness = options.damageLowersTB ? current(sheet, 'T') : sheet.T;
  return clamp(tens(toughness) + sheet.extraTB + more, 1, 9);
}

export function fatigueThreshold(sheet: Sheet, options: Options): number {
  return toughnessBonus(sheet, options) + 3;
}

/** Any more Fatigue than this kills. */
export function fatigueLimit(sheet: Sheet, options: Options): number {
  return 3 * fatigueThreshold(sheet, options);
}

export function totalFatigue(sheet: Sheet): number {
  return sheet.fatigue + sheet.bloodLoss + sheet.burns;
}

export function fateLeft(sheet: Sheet): number {
  return Math.max(0, sheet.fate - sheet.fateSpent);
}

/** The trait in force that has this change, and the strongest if there are several. */
export function traitWith(sheet: Sheet, change: keyof Trait): Trait | undefined {
  return strongest(activeTraits(sheet), change);
}

function strongest(traits: Trait[], change: keyof Trait): Trait | undefined {
  return traits
    .filter((trait) => trait[change])
    .toSorted((one, other) => Number(other[change]) - Number(one[change]))[0];
}

export function workingField(sheet: Sheet, isMelee = false): Trait | undefined {
  return strongest(
    activeTraits(sheet).filter(
      ({ overloaded, rangedOnly }) => !overloaded && !(isMelee && rangedOnly),
    ),
    'field',
  );
}

/** What bears on all of their own tests. */
export function penalties(sheet: Sheet): Modifier[] {
  const pains = [
    ...unlessZero('Dazed', sheet.dazed > 0 ? -10 : 0),
    ...unlessZero('Fatigue', -5 * totalFatigue(sheet)),
  ];
  const drug = traitWith(sheet, 'numbs');
  const relief = drug ? unlessZero(nameOf(drug), -totalOf(pains)) : [];
  return [...pains, ...relief, ...testModifiers(sheet)];
}

/** What traits add to these kinds of test alone. */
export function modifiersTo(sheet: Sheet, ...kinds: TestKind[]): Modifier[] {
  const traits = sheet.traits.filter(({ tests }) => tests !== 'all');
  const isPhysical = kinds.some((kind) => PHYSICAL.includes(kind));
  return testModifiers({ traits }, ...kinds, ...(isPhysical ? ['physical'] : []));
}

export function evasionModifiers(sheet: Sheet): Modifier[] {
  return [...unlessZero('Stunned', sheet.stunned > 0 ? -20 : 0), ...modifiersTo(sheet, 'evasion')];
}

/** The highest box that holds damage. */
export function injuryStatus(sheet: Sheet): number {
  let status = LETHAL;
  while (status > 0 && sheet.boxes[status as BoxNumber] === 0) status -= 1;
  return status;
}

/** The status whose cell and sum the natural healing test uses. */
export function healingStatus(sheet: Sheet, status = injuryStatus(sheet)): number {
  return traitWith(sheet, 'hardy') ? Math.min(1, status) : status;
}

export function isUnconscious(sheet: Sheet): boolean {
  return sheet.unconscious > 0 || sheet.unconsciousMinutes > 0 || sheet.outOfFight;
}

export function isTakenOut(sheet: Sheet): boolean {
  return sheet.outAt > 0 && injuryStatus(sheet) >= sheet.outAt;
}

export function isAwake(sheet: Sheet): boolean {
  return !sheet.dead && !isUnconscious(sheet) && !isTakenOut(sheet);
}

/** The Stunned have no Action Points, and the Burning spend theirs on the fire. */
export function canHelp(sheet: Sheet): boolean {
  return isAwake(sheet) && sheet.stunned === 0 && sheet.burning === 0;
}

export function canOnlyCrawl(sheet: Sheet): boolean {
  return sheet.maimings.some(
    ({ kind, healed, replaced }) => kind === 'leg' && !(healed && replaced),
  );
}

/** "Bleeding", "Burning" or both, while either still runs by the round. */
export function ongoingHarm(sheet: Sheet): string | undefined {
  const names = [sheet.bleeding > 0 && 'Bleeding', sheet.burning > 0 && 'Burning'];
  return names.filter(Boolean).join(' and ') || undefined;
}

/** Whether seeing them die calls for a test. By the original, a mook's or an elite's death does not. */
export function shocksWitnesses(sheet: Sheet, options: Options): boolean {
  return sheet.outAt === 0 || options.everyDeathShocks;
}

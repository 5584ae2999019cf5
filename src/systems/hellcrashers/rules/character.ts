/** What follows from a sheet, with no dice. */
import { incapacitatedBy } from '../../shared/incapacity';
import type { Modifier } from '../../../engine/numbers';
import { testModifiers } from '../../../engine/traits';
import {
  INJURY_SPARES,
  STAGES,
  STAGE_NAMES,
  STAGE_PENALTY,
  type InjuryKind,
  type RollKind,
  type Stage,
} from '../data/terms';
import type { Options } from '../options';
import type { Injury, Sheet } from '../sheet';

/** The damage at which each stage begins. */
export function thresholdsOf(sheet: Sheet): Record<Stage, number> {
  const pain = sheet.resolve + (sheet.painTolerance ? 1 : 0) + 1;
  const body = sheet.brawn + (sheet.toughness ? 1 : 0) + 1;
  return { fine: 0, bruised: pain * 2, battered: pain * 3, beaten: pain * 4, dying: body * 5 };
}

/** Dying comes last, and so wins even where its threshold is the lower. */
export function stageAt(sheet: Sheet, damage = sheet.damage): Stage {
  const thresholds = thresholdsOf(sheet);
  return STAGES.findLast((stage) => damage >= thresholds[stage]) ?? 'fine';
}

export function isDying(sheet: Sheet): boolean {
  return !sheet.dead && stageAt(sheet) === 'dying';
}

/** A clock counts only while they are dying, however the damage came to fall. */
export function clockOf(sheet: Sheet): Sheet['clock'] {
  return isDying(sheet) ? sheet.clock : null;
}

export function canAct(sheet: Sheet): boolean {
  return !sheet.dead && !isDying(sheet) && !sheet.outOfAction && !incapacitatedBy(sheet);
}

export function hasBounceBack(sheet: Sheet): boolean {
  return sheet.bounceBack || sheet.dailyBonus > 0;
}

export function moderateInjuries(sheet: Sheet): Injury[] {
  return sheet.injuries.filter(({ kind }) => kind === 'moderate');
}

/** How many Injuries of this kind count against the next one. */
export function injuriesCounted(sheet: Sheet, options: Options, kind: InjuryKind): number {
  return options.injuryLimit ? sheet.thisFight[kind] : 0;
}

/** The damage that the next Injury of this kind takes away. Nothing, if it would kill. */
export function sparedBy(sheet: Sheet, options: Options, kind: InjuryKind): number | undefined {
  return INJURY_SPARES[kind][injuriesCounted(sheet, options, kind)];
}

/** Everything that takes dice from a roll of this kind, or adds to it. */
export function penalties(sheet: Sheet, kind: RollKind = 'all'): Modifier[] {
  const stage = stageAt(sheet);
  return [
    { label: STAGE_NAMES[stage], value: STAGE_PENALTY[stage] },
    { label: 'Riot gear', value: sheet.armour === 'riot' && kind === 'moving' ? -1 : 0 },
    ...sheet.injuries
      .filter(({ from }) => from === 'all' || from === kind)
      .map(({ name, dice }) => ({ label: name, value: -dice })),
    ...testModifiers(sheet, kind),
  ].filter(({ value }) => value !== 0);
}

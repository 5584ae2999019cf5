/** Treating and stabilising: what a medic does short of surgery. */
import type { Verdict } from '../../../engine/action';
import { flag, group } from '../../../engine/fields';
import type { Procedure } from '../../../engine/questions';
import { counted } from '../../../engine/words';
import {
  CRITICAL,
  DEADLY,
  LOCATION_NAMES,
  MINUTES_IN_HOUR,
  SERIOUS,
  locationInWords,
  type Location,
} from '../data/terms';
import { STABILISING, TREATING, type Approaches } from '../data/treatment';
import type { Options } from '../options';
import type { Play, Sheet } from '../sheet';
import { comeRound } from './character';
import {
  judgeSuccess,
  kitNeed,
  medicField,
  medicTask,
  onOneWound,
  refuseWithout,
  type Medic,
  type Need,
} from './medic';
import { attempt, type Task } from './task';
import { bleeding, built, levelAt, surgeryAwaited } from './tracks';

export function canBeTreated(sheet: Sheet, options: Options, location: Location): boolean {
  return (
    !sheet.care[location].treated &&
    levelAt(sheet, options, location) < DEADLY &&
    !surgeryAwaited(sheet, options, location)
  );
}

/** Damage under 1 × base is treated as Light. */
export function waysToTreat(sheet: Sheet, options: Options, location: Location): Approaches {
  return TREATING[Math.max(1, levelAt(sheet, options, location)) as keyof typeof TREATING];
}

export function treatmentTask(
  sheet: Sheet,
  options: Options,
  location: Location,
  medic: Medic,
): Task {
  const label = `Treat the ${locationInWords(location)}`;
  return medicTask(medic, label, waysToTreat(sheet, options, location));
}

export function* treatWound(play: Play, location: Location, medic: Medic): Procedure<boolean> {
  const { sheet, options } = play;
  const passed = yield* attempt(play, treatmentTask(sheet, options, location, medic));
  sheet.care[location].treated = passed;
  return passed;
}

export const treat = onOneWound({
  label: 'Treat',
  hint: 'A Serious or Critical wound does not start to heal until it is treated.',
  input: group('Treatment', { medic: medicField }),
  suits: canBeTreated,
  *procedure(play, location, { medic }) {
    const passed = yield* treatWound(play, location, medic);
    if (!passed)
      return { id: 'stillUntreated', label: 'Still untreated', severity: 4, succeeded: false };
    if (levelAt(play.sheet, play.options, location) >= SERIOUS) play.gain('Starts to heal', 0);
    return { id: 'treated', label: 'Treated', severity: 0, succeeded: true };
  },
});

export function canBeStabilised(sheet: Sheet, options: Options, location: Location): boolean {
  return (
    levelAt(sheet, options, location) === DEADLY || bleeding(sheet, options).includes(location)
  );
}

export function waysToStabilise(sheet: Sheet, options: Options, location: Location): Approaches {
  if (levelAt(sheet, options, location) === CRITICAL) return STABILISING.critical;
  const isSingleBlow = sheet.care[location].surgery === 'invasive';
  return isSingleBlow ? STABILISING.singleBlowDeadly : STABILISING.cumulativeDeadly;
}

export function bloodToStabilise(sheet: Sheet): number {
  return Math.max(0, Math.ceil((11 - built(sheet, 'CON')) / 2));
}

export function unitsNeed(units: number, of: string, isMet: boolean): Need[] {
  return units > 0 ? [{ what: `${counted(units, 'unit')} of ${of}`, isMet, isUsedUp: true }] : [];
}

export const bloodField = flag('Enough blood or plasma', { initial: true });

export const stabilise = onOneWound({
  label: 'Stabilise',
  hint: 'Holds a Critical wound for CON hours, and a Deadly one for CON + WILL minutes.',
  input: group('Stabilising', {
    medic: medicField,
    kit: flag('Doctor’s kit', { initial: true }),
    blood: bloodField,
  }),
  suits: canBeStabilised,
  *procedure(play, location, { medic, kit, blood }) {
    const { sheet, options } = play;
    const isDeadly = levelAt(sheet, options, location) === DEADLY;
    const refusal = refuseWithout(play, [
      kitNeed(kit ? 'doctor' : 'none', 'doctor'),
      ...unitsNeed(isDeadly ? bloodToStabilise(sheet) : 0, 'blood or plasma', blood),
    ]);
    if (refusal) return refusal;

    const task = medicTask(medic, 'Stabilise', waysToStabilise(sheet, options, location));
    if (!(yield* attempt(play, task)))
      return { id: 'failed', label: 'Failed', severity: 5, succeeded: false };
    if (isDeadly) return yield* holdDeadly(play, location);

    const hours = built(sheet, 'CON');
    sheet.care[location].stableMinutes = hours * MINUTES_IN_HOUR;
    return {
      id: 'stable',
      label: `Stable for ${counted(hours, 'hour')}`,
      severity: 1,
      succeeded: true,
    };
  },
});

function* holdDeadly(play: Play, location: Location): Procedure<Verdict> {
  const { sheet, options } = play;
  const before = sheet.damage[location];
  sheet.damage[location] -= yield* judgeSuccess(play, (points) => `Removes ${points} damage`);
  play.gain(`${LOCATION_NAMES[location]} ${before} → ${sheet.damage[location]}`, 0);

  if (levelAt(sheet, options, location) < DEADLY) {
    sheet.care[location].safe = true;
    comeRound(sheet, options);
    play.gain('Critical now, and they will not die of it', 0);
    return { id: 'outOfDanger', label: 'Out of danger', severity: 0, succeeded: true };
  }
  const minutes = built(sheet, 'CON') + sheet.WILL;
  sheet.care[location].stableMinutes = minutes;
  return {
    id: 'stable',
    label: `Stable for ${counted(minutes, 'minute')}`,
    severity: 2,
    succeeded: true,
  };
}

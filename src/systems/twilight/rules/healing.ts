/** One day of healing. */
import { flag, group, optional, type ValueOf } from '../../../engine/fields';
import type { Procedure } from '../../../engine/questions';
import type { Stretch } from '../../../engine/recovery';
import { DAYS_IN_WEEK, DEADLY, LOCATION_NAMES, SERIOUS } from '../data/terms';
import type { Location } from '../data/terms';
import { NURSING, SUCCESSES } from '../data/treatment';
import type { Options } from '../options';
import { sheetShape, type Play, type Sheet } from '../sheet';
import { judgeSuccess, medicField, medicTask } from './medic';
import { attempt } from './task';
import { accountFor, passStretch } from './time';
import { built, levelAt, surgeryAwaited, wounded } from './tracks';
import { treatWound } from './treatment';

/** Why a location is not healing, if it is not. */
export function stalledBy(
  sheet: Sheet,
  options: Options,
  location: Location,
): 'deadly' | 'surgery' | 'untreated' | undefined {
  const level = levelAt(sheet, options, location);
  if (level === DEADLY) return 'deadly';
  if (level < SERIOUS) return undefined;
  if (surgeryAwaited(sheet, options, location)) return 'surgery';
  return sheet.care[location].treated ? undefined : 'untreated';
}

export function daysInPeriod(sheet: Sheet, options: Options, location: Location): number {
  return levelAt(sheet, options, location) >= SERIOUS ? DAYS_IN_WEEK : 1;
}

export const careInput = group('Care', {
  medic: optional(medicField, { remember: true }),
  kit: flag('Doctor’s kit', {
    initial: true,
    remember: true,
    hint: 'With one, an Average Medical task adds to each period of healing.',
  }),
  resting: flag('Resting', { initial: true, hint: 'Rest takes WILL more off stun each hour.' }),
  judged: flag('Mark great successes', {
    rare: true,
    hint: 'Asks whether each success was Outstanding or Exceptional.',
  }),
});
export type Care = ValueOf<typeof careInput>;

export function* elapse(play: Play, stretch: Stretch, { resting }: Care): Procedure {
  yield* accountFor(play, passStretch(play, stretch, resting));
}

export function* endDay(play: Play, care: Care): Procedure {
  const { sheet, options } = play;
  const due: Location[] = [];
  for (const location of wounded(sheet)) {
    if (care.medic && stalledBy(sheet, options, location) === 'untreated') {
      yield* treatWound(play, location, care.medic);
    }
    if (stalledBy(sheet, options, location)) continue;
    sheet.care[location].daysHealing += 1;
    if (sheet.care[location].daysHealing >= daysInPeriod(sheet, options, location)) {
      due.push(location);
    }
  }

  const constitution = built(sheet, 'CON');
  const isHelpWanted = due.some((location) => sheet.damage[location] > constitution);
  const bonus = isHelpWanted ? yield* nurse(play, care) : 0;
  for (const location of due) heal(play, location, constitution + bonus);
}

function* nurse(play: Play, { medic, kit, judged }: Care): Procedure<number> {
  if (!medic || !kit) return 0;
  if (!(yield* attempt(play, medicTask(medic, 'Tend the wounds', NURSING)))) return 0;
  if (!judged) return SUCCESSES.plain.points;
  return yield* judgeSuccess(play, (points) => `Heals ${points} more`);
}

function heal(play: Play, location: Location, points: number): void {
  const { sheet } = play;
  const before = sheet.damage[location];
  sheet.damage[location] = Math.max(0, before - points);
  sheet.care[location].daysHealing = 0;
  play.note(`${LOCATION_NAMES[location]} heals`, `${before} → ${sheet.damage[location]}`);
  if (sheet.damage[location] === 0) sheet.care[location] = { ...sheetShape.initial.care[location] };
}

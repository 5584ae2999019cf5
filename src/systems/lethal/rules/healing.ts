/** Rest, and one day of healing. */
import { group, optional, integer, type ValueOf } from '../../../engine/fields';
import type { Procedure } from '../../../engine/questions';
import { periodsEnded, type Stretch } from '../../../engine/recovery';
import { nameOf } from '../../../engine/traits';
import { counted } from '../../../engine/words';
import { categoryName } from '../data/terms';
import { FLAT_TARGET, healingCell } from '../data/toughness';
import type { Options } from '../options';
import { defineAction, type Play, type Sheet } from '../sheet';
import { healingStatus, injuryStatus, ongoingHarm, toughnessBonus, traitWith } from './character';
import { dieOfFatigue } from './fatigue';
import { infect, medicField, tend, type Medic } from './medicae';
import { ownTest, percentileTest, type Attempt } from './percentile';
import { improveByOne, restore } from './track';

export const HOURS_IN_DAY = 20;
export const HALF_HOUR = 30;

function restFor(play: Play, halfHours: number): void {
  const { sheet } = play;
  const eased = Math.min(sheet.fatigue, halfHours);
  if (eased > 0) play.gain(`Fatigue −${eased}`, 0);
  sheet.fatigue -= eased;
  sheet.dazed = sheet.stunned = sheet.unconscious = sheet.unconsciousMinutes = 0;
  sheet.turnCounted = sheet.reeling = false;
}

/** The rule alone: these half hours never add up to a day. The screens use `passHours`. */
export const rest = defineAction({
  label: 'Rest',
  time: 'longer',
  input: group('Rest', { halfHours: integer('Half hours', { initial: 1 }) }),
  title: ({ halfHours }) =>
    `Rest for ${halfHours === 1 ? 'half an hour' : counted(halfHours / 2, 'hour')}`,
  applies: (sheet) => !ongoingHarm(sheet),
  procedure(play, { halfHours }) {
    restFor(play, halfHours);
    return { id: 'rested', label: 'Rested', severity: 0 };
  },
});

export const careInput = group('Care', {
  medic: optional(medicField, { remember: true, hint: 'A roll of 96 or more infects the wound.' }),
});
export type Care = ValueOf<typeof careInput>;

export function* elapse(play: Play, stretch: Stretch): Procedure {
  restFor(play, periodsEnded(stretch, HALF_HOUR));
}

export function* endDay(play: Play, { medic }: Care): Procedure {
  const { sheet } = play;
  sheet.bloodLoss = Math.max(0, sheet.bloodLoss - 1);
  sheet.burns = Math.max(0, sheet.burns - 1);

  if (sheet.infection > 0) {
    for (const characteristic of ['S', 'T', 'WP'] as const) sheet.tcd[characteristic] += 1;
    sheet.infection -= 1;
    play.note('Infection', 'S −1 · T −1 · WP −1');
    dieOfFatigue(play);
  } else if (injuryStatus(sheet) > 0) {
    sheet.daysUntreated += 1;
    sheet.daysUntested += 1;
    if (medic && isDue(sheet, sheet.daysUntreated)) yield* treat(play, medic);
    if (sheet.infection === 0 && isDue(sheet, sheet.daysUntested)) yield* healNaturally(play);
  }
}

function isDue(sheet: Sheet, days: number): boolean {
  const status = injuryStatus(sheet);
  return status > 0 && days >= status;
}

/** `bonus` is the medic's IntB, or the patient's TB. */
export function pointsRestored(
  attempt: Attempt,
  bonus: number,
  status: number,
  options: Options,
): number {
  return attempt.passed ? Math.max(options.minimumHeal, bonus - status + attempt.degrees) : 0;
}

function* treat(play: Play, medic: Medic): Procedure {
  const { sheet, options } = play;
  const status = injuryStatus(sheet);
  const points = (attempt: Attempt): number =>
    pointsRestored(attempt, medic.intBonus, status, options);

  sheet.daysUntreated = 0;
  const attempt = yield* tend(play, medic, 0, points);
  if (attempt.passed)
    mend(play, `IntB ${medic.intBonus} − status ${status}`, attempt, points(attempt));
}

function* healNaturally(play: Play): Procedure {
  const { sheet, options } = play;
  const status = healingStatus(sheet);
  const bonus = toughnessBonus(sheet, options);
  const cell = healingCell(status, bonus);
  if (cell === 'dead') return;
  const hardy = traitWith(sheet, 'hardy');
  if (hardy && status < injuryStatus(sheet)) play.note(nameOf(hardy), 'Heals as if Light');

  sheet.daysUntested = 0;
  const test = { die: 'natural', label: 'Natural healing' };
  if (typeof cell === 'number') {
    const matters = (attempt: Attempt): number => pointsRestored(attempt, bonus, status, options);
    const modifiers = ownTest(sheet, 'T', { label: 'table', value: cell });
    const attempt = yield* percentileTest(play, { ...test, modifiers, matters });
    if (attempt.passed) mend(play, `TB ${bonus} − status ${status}`, attempt, matters(attempt));
    return;
  }

  if (cell !== 'automatic') {
    const modifiers = [{ label: 'flat', value: FLAT_TARGET }];
    const attempt = yield* percentileTest(play, {
      ...test,
      modifiers,
      matters: ({ passed }) => passed,
    });
    if (!attempt.passed) return yield* infect(play);
  }
  improveByOne(sheet);
  play.note(`TB ${bonus} heals a whole box`, categoryName(injuryStatus(sheet)));
}

function mend(play: Play, base: string, { degrees }: Attempt, points: number): void {
  const before = injuryStatus(play.sheet);
  const restored = restore(play.sheet, points);
  play.note(`${base} + ${counted(degrees, 'degree')}`, `Restores ${restored}`);
  const after = injuryStatus(play.sheet);
  if (after < before) play.note(`The ${categoryName(before)} box is clear`, categoryName(after));
}

export function countsAsDead(sheet: Sheet, options: Options): boolean {
  return isBeyondHealing(sheet, options) && !sheet.spared;
}

/** The healing table counts this character as dead, which is for the GM to confirm or overrule. */
export function isBeyondHealing(sheet: Sheet, options: Options): boolean {
  const status = healingStatus(sheet);
  return (
    !sheet.dead && status > 0 && healingCell(status, toughnessBonus(sheet, options)) === 'dead'
  );
}

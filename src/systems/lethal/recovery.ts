import { HIGHEST_DICE, imagine } from '../../engine/imagine';
import { wholeDay, type Recovery } from '../../engine/recovery';
import type { Step } from '../../engine/status';
import { counted } from '../../engine/words';
import { categoryName } from './data/terms';
import { healingCell } from './data/toughness';
import type { Options } from './options';
import {
  current,
  healingStatus,
  injuryStatus,
  ongoingHarm,
  totalFatigue,
  toughnessBonus,
} from './rules/character';
import {
  HALF_HOUR,
  HOURS_IN_DAY,
  careInput,
  countsAsDead,
  elapse,
  endDay,
  isBeyondHealing,
  pointsRestored,
} from './rules/healing';
import type { Medic } from './rules/medicae';
import { attemptAt } from './rules/percentile';
import { sheetShape, type Sheet } from './sheet';

/** Plays tomorrow, which for the infected takes no dice. */
function isInfectionFatal(sheet: Sheet, options: Options): boolean {
  if (sheet.infection === 0) return false;
  const situation = { shape: sheetShape, sheet, options, inFight: false };
  const tomorrow = imagine(situation, HIGHEST_DICE, function* (play) {
    yield* elapse(play, wholeDay(HOURS_IN_DAY));
    yield* endDay(play, careInput.initial);
  });
  return tomorrow.dead || countsAsDead(tomorrow, options);
}

export const recovery: Recovery<Sheet, Options> = {
  care: careInput,
  hoursInDay: HOURS_IN_DAY,
  elapse,
  endDay,
  shortSpans: [
    { label: 'Half an hour', minutes: HALF_HOUR },
    { label: 'Some hours', asks: ['hours'] },
  ],
  tended: { label: 'With a medic', care: { medic: { skill: 52, intBonus: 4 } } },
  // Between equal skills, the higher Intelligence Bonus heals more.
  skillOf: ({ skill, agility, intBonus }) =>
    Number(skill ?? agility ?? 0) + Number(intBonus ?? 0) / 100,
  rescues: {
    staunch: {
      label: 'Staunch',
      verb: 'staunch',
      did: 'staunched',
      plight: 'is bleeding out',
      needs: 'Medicae',
      modifier: '−10 to staunch',
    },
    douse: { label: 'Douse the fire', verb: 'douse', did: 'doused', plight: 'is burning' },
  },
  goal: 'Uninjured',
  isHealed: (sheet) => injuryStatus(sheet) + sheet.infection + totalFatigue(sheet) === 0,
  countsAsDead,

  blocked(sheet) {
    const harm = ongoingHarm(sheet);
    return harm && `Time cannot pass while ${harm}. Play those rounds out first.`;
  },

  hopeless(sheet, options, care) {
    const status = injuryStatus(sheet);
    const medic = care.medic as Medic | null;
    const canRestore = (target: number, bonus: number, as = status): boolean =>
      pointsRestored(attemptAt(target, 1, options), bonus, as, options) > 0;
    if (status === 0 || (medic && canRestore(medic.skill, medic.intBonus))) return undefined;

    // Penalties are left out, since Fatigue wears off with the days.
    const bonus = toughnessBonus(sheet, options);
    const cell = healingCell(healingStatus(sheet), bonus);
    const healsAlone =
      typeof cell === 'number'
        ? canRestore(current(sheet, 'T') + cell, bonus, healingStatus(sheet))
        : cell !== 'dead';
    if (healsAlone) return undefined;
    const needed = medic ? 'a better medic' : 'a medic';
    return `At TB ${bonus}, no roll heals the ${categoryName(status)} box. It needs ${needed}.`;
  },

  worsening: (before, after) =>
    after.tcd.T > before.tcd.T ? 'loses 1 S, T and WP to each day of infection' : undefined,

  alarm(before, after, options) {
    if (before.infection === 0 && after.infection > 0) {
      const risk = isInfectionFatal(after, options) ? ', and the first will kill' : '';
      return `Infected for ${counted(after.infection, 'day')}${risk}`;
    }
    if (countsAsDead(after, options) && !countsAsDead(before, options)) {
      return 'Toughness has fallen too far: the rules count this as death';
    }
    return isInfectionFatal(after, options) ? 'One more day of infection kills' : undefined;
  },

  due(sheet, options) {
    const status = injuryStatus(sheet);
    const inDays = (days: number): string => `in ${counted(days, 'day')}`;
    const clock = (days: number): string => inDays(sheet.infection + Math.max(1, status - days));
    const restNeeded = sheet.fatigue === 1 ? 'half an hour' : counted(sheet.fatigue / 2, 'hour');
    const due: [boolean, Step][] = [
      [sheet.fatigue > 0, { label: 'Fatigue rested off', value: `in ${restNeeded}` }],
      [sheet.bloodLoss > 0, { label: 'Blood loss made good', value: inDays(sheet.bloodLoss) }],
      [sheet.burns > 0, { label: 'Burns healed', value: inDays(sheet.burns) }],
      [sheet.infection > 0, { label: 'Infection ends', value: inDays(sheet.infection) }],
      [status > 0, { label: 'Treatment by a medic', value: clock(sheet.daysUntreated) }],
      [
        status > 0 && !isBeyondHealing(sheet, options),
        { label: 'Natural healing test', value: clock(sheet.daysUntested) },
      ],
    ];
    return due.filter(([applies]) => applies).map(([, step]) => step);
  },
};

import type { Recovery } from '../../engine/recovery';
import type { Step } from '../../engine/status';
import { counted } from '../../engine/words';
import {
  HOURS_IN_DAY,
  LOCATIONS,
  LOCATION_NAMES,
  MINUTES_IN_HOUR,
  locationInWords,
  type Location,
} from './data/terms';
import { SURGERIES, TREATING } from './data/treatment';
import type { Options } from './options';
import { careInput, daysInPeriod, elapse, endDay, stalledBy, type Care } from './rules/healing';
import { medicField, medicTask, type Medic } from './rules/medic';
import { targetOf } from './rules/task';
import { bloodLost, stunEasedInHour } from './rules/time';
import { bleeding, built, surgeryAwaited, wounded } from './rules/tracks';
import { treatmentTask } from './rules/treatment';
import type { Sheet } from './sheet';

/** What a location is waiting for before it can heal. */
export function wanted(sheet: Sheet, options: Options, location: Location): string | undefined {
  const stall = stalledBy(sheet, options, location);
  if (!stall) return undefined;
  const surgery = surgeryAwaited(sheet, options, location);
  if (surgery) return `${surgery} surgery`;
  if (stall !== 'deadly') return 'treatment';
  const isStable = sheet.care[location].stableMinutes > 0;
  return isStable ? 'invasive surgery' : 'stabilising or invasive surgery';
}

function nextHealing(sheet: Sheet, options: Options, location: Location): Step {
  const name = LOCATION_NAMES[location];
  const need = wanted(sheet, options, location);
  if (need) return { label: `${name} is not healing`, value: `needs ${need}` };
  const days = daysInPeriod(sheet, options, location) - sheet.care[location].daysHealing;
  const points = Math.min(sheet.damage[location], built(sheet, 'CON'));
  return { label: `${name} heals ${points}`, value: `in ${counted(Math.max(1, days), 'day')}` };
}

const OPERATING = {
  label: 'Operate',
  verb: 'operate on',
  did: 'operated on',
  plight: 'is bleeding out',
  needs: 'medical skill',
};

export const recovery: Recovery<Sheet, Options> = {
  care: careInput,
  hoursInDay: HOURS_IN_DAY,
  elapse,
  endDay,
  shortSpans: [
    { label: 'An hour of rest', minutes: MINUTES_IN_HOUR, care: { resting: true } },
    { label: 'Hours…', asks: ['hours'] },
    { label: 'Minutes…', asks: ['minutes'] },
  ],
  tended: {
    label: 'With a medic',
    care: { medic: { ...medicField.initial, medical: 12 }, kit: true },
  },
  skillOf(offers, action) {
    const ways = action.endsWith('Surgery') ? SURGERIES.minor : TREATING[1];
    return targetOf(medicTask(offers as Medic, '', ways));
  },
  rescues: {
    minorSurgery: OPERATING,
    majorSurgery: OPERATING,
    invasiveSurgery: OPERATING,
    stabilise: {
      label: 'Stabilise',
      verb: 'stabilise',
      did: 'stabilised',
      plight: 'is bleeding out',
      needs: 'medical skill',
    },
  },
  goal: 'Unhurt',
  isHealed: (sheet) => wounded(sheet).length === 0 && sheet.stun === 0,
  blocked: () => undefined,

  hopeless(sheet, options, care) {
    // Those who lose blood are not stuck: the hours decide.
    if (bleeding(sheet, options).length > 0 && bloodLost(sheet, 10) > 0) return undefined;
    const medic = (care as Partial<Care>).medic;
    for (const location of wounded(sheet)) {
      const stall = stalledBy(sheet, options, location);
      const canTreat =
        stall === 'untreated' && medic && targetOf(treatmentTask(sheet, options, location, medic));
      if (!stall || canTreat) continue;
      const by = stall === 'untreated' ? ` by ${medic ? 'a better' : 'a'} medic` : '';
      const need = wanted(sheet, options, location);
      return `The ${locationInWords(location)} will not heal without ${need}${by}.`;
    }
    return undefined;
  },

  worsening(before, after) {
    const site = LOCATIONS.find((location) => after.damage[location] > before.damage[location]);
    return site && `loses more blood from the ${locationInWords(site)}`;
  },

  due(sheet, options) {
    const hours = Math.ceil(sheet.stun / stunEasedInHour(sheet, true));
    return [
      ...(hours > 0 ? [{ label: 'Stun rested off', value: `in ${counted(hours, 'hour')}` }] : []),
      ...wounded(sheet).map((location) => nextHealing(sheet, options, location)),
    ];
  },
};

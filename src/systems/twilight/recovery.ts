import type { Recovery } from '../../engine/recovery';
import type { Step } from '../../engine/status';
import { counted } from '../../engine/words';
import { HOURS_IN_DAY, LOCATION_NAMES, locationInWords, type Location } from './data/terms';
import type { Options } from './options';
import { day, daysInPeriod, stalledBy, type Care } from './rules/healing';
import { medicField } from './rules/medic';
import { targetOf } from './rules/task';
import { stunEasedInHour } from './rules/time';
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

export const recovery: Recovery<Sheet, Options> = {
  day,
  hoursInDay: HOURS_IN_DAY,
  shortSpans: [
    { label: 'An hour of rest', action: 'hours', input: { hours: 1, resting: true } },
    { label: 'Hours…', action: 'hours' },
    { label: 'Minutes…', action: 'minutes' },
  ],
  tended: {
    label: 'With a medic',
    care: { medic: { ...medicField.initial, medical: 12 }, kit: true },
  },
  goal: 'Unhurt',
  isHealed: (sheet) => wounded(sheet).length === 0 && sheet.stun === 0,

  blocked(sheet, options) {
    const [location] = bleeding(sheet, options);
    if (!location) return undefined;
    const surgery = wanted(sheet, options, location);
    return `Days cannot pass until the ${locationInWords(location)} has had ${surgery}. Pass hours instead.`;
  },

  hopeless(sheet, options, care) {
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

  alarm: () => undefined,

  due(sheet, options) {
    const hours = Math.ceil(sheet.stun / stunEasedInHour(sheet, true));
    return [
      ...(hours > 0 ? [{ label: 'Stun rested off', value: `in ${counted(hours, 'hour')}` }] : []),
      ...wounded(sheet).map((location) => nextHealing(sheet, options, location)),
    ];
  },
};

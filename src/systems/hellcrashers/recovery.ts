import { totalOf } from '../../engine/numbers';
import { MINUTES_IN_HOUR, type Recovery } from '../../engine/recovery';
import type { Step } from '../../engine/status';
import { counted } from '../../engine/words';
import { HOURS_IN_DAY } from './data/terms';
import type { Options } from './options';
import { clockOf, isDying, moderateInjuries } from './rules/character';
import { timeToLive } from './rules/dying';
import { timeToHeal } from './rules/injury';
import { NOTHING_HEALS, careInput, dailyHealing, elapse, endDay, whyFatal } from './rules/time';
import type { Sheet } from './sheet';

export const recovery: Recovery<Sheet, Options> = {
  care: careInput,
  hoursInDay: HOURS_IN_DAY,
  elapse,
  endDay,
  shortSpans: [
    { label: 'An hour', minutes: MINUTES_IN_HOUR },
    { label: 'Pass hours', asks: ['hours'] },
  ],
  tended: { label: 'In hospital', care: { hospital: true } },
  skillOf: ({ pool }) => Number(pool),
  rescues: {
    firstAid: {
      label: 'First aid',
      verb: 'give first aid to',
      did: 'gave first aid to',
      plight: 'is dying',
      needs: 'First Aid',
      hope: 'to get first aid in time',
    },
  },
  goal: 'Healed',
  isHealed: (sheet) => sheet.damage === 0 && moderateInjuries(sheet).length === 0,

  blocked(sheet) {
    const warning = whyFatal(sheet, 0);
    return warning && `${warning} Any wait means death. Treat them, or play those rounds out.`;
  },

  hopeless(sheet, _, care) {
    // The dying are not stuck: their clock decides.
    const isStuck = sheet.damage > 0 && !isDying(sheet);
    const heals = totalOf(dailyHealing(sheet, care.hospital === true)) > 0;
    return isStuck && !heals ? `${NOTHING_HEALS}. It needs a hospital.` : undefined;
  },

  alarm(_, after) {
    const clock = clockOf(after);
    return clock?.unit === 'days' && clock.left === 1
      ? 'One day left on the dying clock'
      : undefined;
  },

  due(sheet) {
    const clock = clockOf(sheet);
    return [
      ...(clock ? [{ label: 'Dies', value: `in ${timeToLive(sheet, clock)}` }] : []),
      ...(sheet.damage > 0 ? [damageDue(sheet, false), damageDue(sheet, true)] : []),
      ...moderateInjuries(sheet).map((injury) => ({
        label: `${injury.name} heals`,
        value: `in ${timeToHeal(injury)}`,
      })),
    ];
  },
};

function damageDue(sheet: Sheet, hospital: boolean): Step {
  const daily = totalOf(dailyHealing(sheet, hospital));
  if (daily === 0) return { label: NOTHING_HEALS };
  return {
    label: `${hospital ? 'In hospital' : 'Damage gone'}, at ${daily} a day`,
    value: `in ${counted(Math.ceil(sheet.damage / daily), 'day')}`,
  };
}

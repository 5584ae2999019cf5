import type { Recovery } from '../../engine/recovery';
import type { Step } from '../../engine/status';
import { counted } from '../../engine/words';
import { GOOD } from './data/ladder';
import { WOUNDS, levelBelow } from './data/wounds';
import type { Options } from './options';
import { canBeSaved, worstFirst } from './rules/character';
import { MINUTES_IN, running, timeInWords } from './rules/countdowns';
import {
  HOURS_IN_DAY,
  HOURS_IN_NIGHT,
  careInput,
  daysToFall,
  elapse,
  endDay,
  whyNoRest,
} from './rules/healing';
import { woundInWords } from './rules/treatment';
import type { Sheet, Wound } from './sheet';

function nextFall(wound: Wound): Step {
  const below = levelBelow(wound.level);
  const daysLeft = (care: boolean): number => Math.max(1, daysToFall(wound, care) - wound.days);
  const withCare = daysLeft(true) < daysLeft(false) ? `, or ${daysLeft(true)} with care` : '';
  return {
    label: `${woundInWords(wound)} → ${below ? WOUNDS[below].name : 'gone'}`,
    value: `in ${counted(daysLeft(false), 'day')}${withCare}`,
  };
}

function diesWithinADay(sheet: Sheet): boolean {
  const countdowns = [running(sheet, 'dies'), running(sheet, 'bleedsOut')];
  return countdowns.some((countdown) => countdown && countdown.left <= MINUTES_IN.days);
}

export const recovery: Recovery<Sheet, Options> = {
  care: careInput,
  hoursInDay: HOURS_IN_DAY,
  elapse,
  endDay,
  tendsAtDawn: true,
  shortSpans: [
    { label: 'Minutes or hours…', asks: ['hours', 'minutes'] },
    { label: 'A night’s rest', minutes: HOURS_IN_NIGHT * MINUTES_IN.hours, care: { night: true } },
  ],
  tended: {
    label: 'With a healer',
    care: { care: true, medic: { firstAid: GOOD, battleSurgery: GOOD } },
  },
  skillOf: ({ skill, firstAid, battleSurgery }) =>
    Number(skill ?? Math.max(Number(firstAid), Number(battleSurgery ?? firstAid))),
  rescues: {
    deryniHealing: {
      label: 'Deryni Healing',
      verb: 'heal',
      did: 'healed',
      plight: 'is dying',
      needs: 'Deryni Healing',
      hope: 'to be saved by Deryni Healing',
    },
    bind: {
      label: 'Bind the wound',
      verb: 'bind the wound of',
      did: 'bound the wound of',
      plight: 'is bleeding',
      needs: 'First Aid',
    },
  },
  goal: 'Unhurt',
  isHealed: (sheet) => sheet.wounds.length === 0 && !sheet.unconscious && !sheet.dying,
  blocked: whyNoRest,

  hopeless(sheet, _options, care) {
    if (canBeSaved(sheet)) return 'The dying do not heal. They need extraordinary help first.';
    if (sheet.dying) return 'Nothing can save them now.';
    if (care.medic || !running(sheet, 'bleedsOut') || !diesWithinADay(sheet)) return undefined;
    return 'They will bleed to death within a day, unless the wound is bound.';
  },

  alarm: (_before, after) => (diesWithinADay(after) ? 'Death is a day away, or less' : undefined),

  due(sheet) {
    const labels = { dies: 'Dies', bleedsOut: 'Bleeds to death', wakes: 'Wakes' };
    const countdowns = (['dies', 'bleedsOut', 'wakes'] as const).flatMap((clock): Step[] => {
      const countdown = running(sheet, clock);
      return countdown ? [{ label: labels[clock], value: `in ${timeInWords(countdown)}` }] : [];
    });
    return [...countdowns, ...(sheet.dying ? [] : worstFirst(sheet.wounds).map(nextFall))];
  },
};

import type { Recovery } from '../../engine/recovery';
import { counted } from '../../engine/words';
import { conditionName, isSameCondition } from './data/terms';
import type { Options } from './options';
import { HARMFUL, nameOf, ongoingHarm, openCriticals } from './rules/character';
import { HOURS_IN_DAY, careInput, elapse, endDay, targetTonight } from './rules/healing';
import type { Critical, Sheet } from './sheet';

export const recovery: Recovery<Sheet, Options> = {
  care: careInput,
  hoursInDay: HOURS_IN_DAY,
  elapse,
  endDay,
  shortSpans: [{ label: 'Some hours', asks: ['hours'] }],
  tended: {
    label: 'Resting, with a healer',
    care: { restful: true, healer: { skill: 50, intBonus: 4 } },
  },
  // Between equal skills, the higher Intelligence Bonus heals more.
  skillOf: ({ skill, intBonus }) => Number(skill) + Number(intBonus) / 100,
  rescues: {
    staunch: {
      label: 'Stop the bleeding',
      verb: 'staunch',
      did: 'staunched',
      plight: 'is bleeding out',
      needs: 'Heal',
    },
    heal: { label: 'Heal Wounds', verb: 'heal', did: 'healed', plight: 'is dying', needs: 'Heal' },
  },
  goal: 'Healed',
  isHealed: (sheet) =>
    sheet.lost + sheet.conditions.stunned + sheet.conditions.fatigued === 0 &&
    !sheet.unconscious &&
    HARMFUL.every((condition) => sheet.conditions[condition] === 0) &&
    openCriticals(sheet).length === 0,

  blocked(sheet) {
    const harm = ongoingHarm(sheet);
    return harm && `Time cannot pass while ${harm}. Play those rounds out first.`;
  },

  hopeless(sheet, _, care) {
    const harm = ongoingHarm(sheet);
    if (harm) return `Nothing heals while ${harm}.`;
    const obstacles = openCriticals(sheet).map((critical) =>
      obstacle(sheet, critical, care.healer !== null),
    );
    // Whatever can still heal does so first.
    return sheet.lost === 0 && obstacles.every(Boolean) ? obstacles[0] : undefined;
  },

  worsening: (before, after) =>
    after.unconscious && !before.unconscious ? 'may pass out, at 0 Wounds' : undefined,

  due(sheet) {
    const target = targetTonight(sheet);
    return [
      ...(sheet.lost > 0 ? [{ label: `Endurance test on ${target}`, value: 'each day' }] : []),
      ...openCriticals(sheet).map((critical) => ({
        label: `${nameOf(critical)} heals`,
        value: whenItHeals(critical),
      })),
    ];
  },
};

/** Why days alone will not heal this Critical Wound, if they will not. */
function obstacle(sheet: Sheet, critical: Critical, hasHealer: boolean): string | undefined {
  const name = nameOf(critical);
  if (critical.surgery) return hasHealer ? undefined : `${name} needs surgery from a healer.`;
  if (critical.days > 0) return undefined;
  if (!critical.timed) return `${name} has no healing time. Mark it healed when its effects end.`;
  const lasting = [
    ...sheet.others.map((other) => other.name),
    ...(sheet.conditions.entangled > 0 ? ['entangled'] : []),
  ];
  const held = lasting.find((id) => critical.gave.some((given) => isSameCondition(given.name, id)));
  return held && `${name} lasts as long as they are ${conditionName(held)}.`;
}

export function whenItHeals({ days, surgery, timed, gave }: Critical): string {
  if (surgery) return days > 0 ? `${counted(days, 'day')} after surgery` : 'with surgery';
  if (days > 0) return `in ${counted(days, 'day')}`;
  if (!timed) return 'when you mark it';
  const held = gave.map(({ name }) => conditionName(name));
  return held.length > 0 ? `once not ${held.join(' or ')}` : 'this round';
}

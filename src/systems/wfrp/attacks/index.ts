/** How a weapon becomes hits. */
import type { Attacks } from '../../../engine/attacks';
import { coerce } from '../../../engine/coerce';
import { mapValues } from '../../../engine/fields';
import { signed } from '../../../engine/words';
import { weaponEffects } from '../data/gear';
import { LOCATION_NAMES, QUALITIES, QUALITY_NAMES, twoDigits, type Quality } from '../data/terms';
import type { Options } from '../options';
import { rankIn, stacksOf } from '../rules/character';
import { criticalOf, hitInput, knownLocation } from '../rules/hit';
import { damageInWords, weaponDamage } from '../rules/weapon-damage';
import type { Sheet, Weapon } from '../sheet';
import { chips } from './chips';
import { reactions } from './defend';
import { veiled } from './veil';

function qualitiesInWords(values: Record<Quality | 'direct', boolean>): (string | false)[] {
  return [
    values.direct && 'Direct',
    ...QUALITIES.map((quality) => values[quality] && QUALITY_NAMES[quality]),
  ];
}

export const attacks: Attacks<Sheet, Options, Weapon> = {
  describe: (weapon) =>
    [
      damageInWords(weapon),
      ...qualitiesInWords(weapon),
      weapon.tiring && 'Tiring',
      weapon.defensive && 'Defensive',
      weapon.other,
      weapon.tableSet && `${weapon.tableSet} tables`,
    ]
      .filter(Boolean)
      .join(' · '),

  hitWith: (weapon, attacker) => ({
    ...mapValues(weaponEffects, (_, key) => weapon[key]),
    direct: weapon.direct,
    damage: weaponDamage(weapon, attacker),
    talent: attacker ? rankIn(attacker, weapon.melee ? 'mightyBlow' : 'accurateShot') : 0,
  }),

  hitInWords(given, threat) {
    const hit = coerce(hitInput, given);
    const location = knownLocation(hit);
    const place = location ? LOCATION_NAMES[location] : 'Critical Hit';
    if (hit.onlyCritical) return `A Critical of +${criticalOf(hit)}`;
    const isOpposed = typeof threat?.levels === 'number';
    const parts = [
      isOpposed && `${signed(threat.levels as number)} SL to beat`,
      `damage ${hit.damage + hit.talent}${isOpposed ? ' + the margin' : hit.levels > 0 ? ` + ${hit.levels} SL` : ''}`,
      hit.leastLevels > 0 && `which counts as at least ${hit.leastLevels}`,
      hit.times > 1 && `× ${hit.times}`,
      hit.roll > 0 && `rolled ${twoDigits(hit.roll)}`,
      ...qualitiesInWords(hit),
    ];
    return `${place}: ${parts.filter(Boolean).join(', ')}`;
  },

  modes({ melee, yards }, attacker) {
    if (yards > 0 || attacker[melee ? 'melee' : 'ranged'] === 0) return [];
    const charge = {
      id: 'charge',
      label: 'Charge',
      detail: '+1 Advantage',
      action: 'strike',
      input: { charge: true },
    };
    return [{ id: 'attack', label: 'Attack', action: 'strike' }, ...(melee ? [charge] : [])];
  },

  whyNot(sheet) {
    if (stacksOf(sheet, 'stunned') > 0) return 'Stunned';
    if (stacksOf(sheet, 'surprised') > 0) return 'Surprised';
    return stacksOf(sheet, 'broken') > 0 ? 'Broken, and must flee' : undefined;
  },
  threatOf: ({ melee }, { size }) => (melee ? { size } : undefined),
  isDefended: ({ threat }) => threat !== undefined,
  changedByReply: ['advantage', 'gainedAdvantage'],
  chips,
  reactions,
  veiled,
};

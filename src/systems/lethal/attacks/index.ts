/** How a weapon becomes hits. */
import { formulaInWords } from '../../../engine/amount';
import type { Attacks } from '../../../engine/attacks';
import { coerce } from '../../../engine/coerce';
import { keysOf, withChanges, type Field } from '../../../engine/fields';
import { signed } from '../../../engine/words';
import { LOCATION_NAMES, TYPE_NAMES } from '../data/terms';
import { handlingFields, qualityFields, type Weapon } from '../gear';
import type { Options } from '../options';
import { blowInput, RAZOR_SHARP_DEGREES } from '../rules/blow';
import { damageInWords, weaponDamage } from '../rules/weapon-damage';
import type { Sheet } from '../sheet';
import { weaponState } from './ammunition';
import { chips } from './chips';
import { isDefended, reactions, threatOf } from './defend';
import { modes } from './modes';

function qualitiesInWords<Key extends string>(
  fields: Record<Key, Field>,
  values: Record<NoInfer<Key>, number | boolean | null>,
): string[] {
  return keysOf(fields).flatMap((key) => {
    const { label, initial } = fields[key];
    const value: number | boolean | null = values[key];
    if (value === initial) return [];
    return value === true ? label : `${label} ${value}`;
  });
}

export const attacks: Attacks<Sheet, Options, Weapon> = {
  describe: (weapon) =>
    [
      `${damageInWords(weapon)} ${TYPE_NAMES[weapon.type]}`,
      weapon.pen > 0 && `Pen ${weapon.pen}`,
      weapon.semi > 0 && `${weapon.melee ? 'Swift' : 'Semi'} ${weapon.semi}`,
      weapon.full > 0 && `${weapon.melee ? 'Lightning' : 'Full'} ${weapon.full}`,
      weapon.parry !== 0 && `Parry ${signed(weapon.parry)}`,
      weapon.blast && 'Blast',
      ...qualitiesInWords(handlingFields, weapon),
      ...qualitiesInWords(qualityFields, weapon),
      weapon.other,
    ]
      .filter(Boolean)
      .join(' · '),

  hitWith: (weapon, attacker) =>
    coerce(blowInput, {
      ...weapon,
      damage: weaponDamage(weapon, attacker),
      mayIgnite: weapon.flame,
      pastCover: weapon.spray,
    }),

  hitInWords(given) {
    const hit = coerce(blowInput, given);
    const fury = hit.fury > 0 ? ` + Fury ${hit.fury}` : '';
    const parts = [
      `${formulaInWords(hit.damage)}${fury} ${TYPE_NAMES[hit.type]}`,
      hit.pen > 0 && `Pen ${hit.pen}`,
      // Once the damage is rolled, the qualities that act on its dice have done their work.
      ...qualitiesInWords(
        qualityFields,
        typeof hit.damage === 'string'
          ? hit
          : { ...hit, tearing: false, proven: 0, primitive: 0, vengeful: 0 },
      ),
    ];
    return `${LOCATION_NAMES[hit.location]}: ${parts.filter(Boolean).join(', ')}`;
  },

  // The attack's degrees are in the hits already, but for whether Razor Sharp has enough of them.
  veiled: ({ hits, threat, ...blow }) => ({
    ...blow,
    threat: threat && withChanges(threat, { degrees: undefined }),
    hits: hits.map((hit) =>
      typeof hit.degrees === 'number'
        ? { ...hit, degrees: hit.degrees >= RAZOR_SHARP_DEGREES ? RAZOR_SHARP_DEGREES : 1 }
        : hit,
    ),
  }),

  beforeReaction(hit, { dice, degrees = hit.degrees ?? null }) {
    return dice === undefined ? hit : { ...hit, damage: dice, fury: 0, degrees };
  },

  whyNot(sheet) {
    if (sheet.stunned > 0) return 'Stunned';
    return sheet.burning > 0 ? 'Burning, and can only fight the fire' : undefined;
  },
  isBlast: ({ blast }) => blast,
  state: weaponState,
  modes,
  chips,
  threatOf: (weapon, _, lit) => threatOf(weapon, lit),
  reactions,
  isDefended,
};

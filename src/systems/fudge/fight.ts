import type { Attacks } from '../../engine/attacks';
import { coerce } from '../../engine/coerce';
import { signed } from '../../engine/words';
import { incapacitatedBy } from '../shared/incapacity';
import { rung } from './data/ladder';
import { WEAPON_NAMES } from './data/wounds';
import type { Options } from './options';
import { canAct } from './rules/character';
import { hit } from './rules/hit';
import type { Sheet } from './sheet';

export const attacks: Attacks<Sheet, Options, Sheet['weapons'][number]> = {
  describe: ({ weapon, skill, strength, other }) =>
    [
      WEAPON_NAMES[weapon],
      skill !== null && `${rung(skill)} skill`,
      strength !== 0 && `${rung(strength)} Strength`,
      other !== 0 && `damage ${signed(other)}`,
    ]
      .filter(Boolean)
      .join(' · '),
  hitWith: ({ weapon, strength, other, attack }) => ({ weapon, strength, other, attack }),
  hitInWords(given) {
    const { attack, weapon, strength, other } = coerce(
      hit.input,
      given,
    ) as Sheet['weapons'][number];
    const parts = [
      `${rung(attack)} attack`,
      WEAPON_NAMES[weapon],
      strength !== 0 && `${rung(strength)} Strength`,
      other !== 0 && `damage ${signed(other)}`,
    ];
    return parts.filter(Boolean).join(', ');
  },
  veiled: (blow) => ({
    ...blow,
    hits: blow.hits.map(({ strength = 0, other = 0, ...rest }) => ({
      ...rest,
      other: Number(other) + Number(strength),
    })),
  }),
  whyNot: (sheet) => (canAct(sheet) ? undefined : (incapacitatedBy(sheet) ?? 'Dying')),
  targetsPart: ['defence'],
  modes: ({ skill }) =>
    skill === null
      ? []
      : [{ id: 'attack', label: 'Attack', action: 'act', input: { trait: skill } }],
};

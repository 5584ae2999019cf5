import type { Attacks } from '../../engine/fight';
import { signed } from '../../engine/words';
import { rung } from './data/ladder';
import { WEAPON_NAMES } from './data/wounds';
import type { Options } from './options';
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
  modes: ({ skill }) =>
    skill === null ? [] : [{ label: 'Attack', action: 'act', input: { trait: skill } }],
};

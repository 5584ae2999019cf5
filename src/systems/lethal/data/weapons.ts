/** The ready-made weapons, which the presets, the samples and the bestiary all carry. */
import type { Data } from '../../../engine/fields';
import type { Weapon } from '../gear';
import type { DamageType } from './terms';

export function weapon(
  name: string,
  damage: string,
  type: DamageType,
  more: Partial<Weapon> = {},
): Data {
  return { name, damage, type, ...more };
}

// prettier-ignore
export const WEAPONS = {
  laspistol: weapon('Laspistol', '1d10+2', 'E', { semi: 2, clip: 30, reliable: true }),
  lasgun: weapon('Lasgun', '1d10+3', 'E', { semi: 3, clip: 60, reliable: true }),
  autopistol: weapon('Autopistol', '1d10+2', 'I', { full: 6, clip: 18 }),
  autogun: weapon('Autogun', '1d10+3', 'I', { semi: 3, full: 10, clip: 30 }),
  revolver: weapon('Revolver', '1d10+3', 'I', { clip: 6, reliable: true }),
  shotgun: weapon('Shotgun', '1d10+4', 'I', { clip: 8, scatter: true }),
  sniperRifle: weapon('Sniper rifle', '1d10+4', 'I', { pen: 3, clip: 20, accurate: true, reliable: true }),
  heavyStubber: weapon('Heavy stubber', '1d10+4', 'I', { pen: 3, full: 8, clip: 80, noSingle: true }),
  boltPistol: weapon('Bolt pistol', '1d10+5', 'X', { pen: 4, semi: 2, clip: 8, tearing: true }),
  boltgun: weapon('Boltgun', '1d10+5', 'X', { pen: 4, semi: 3, clip: 24, tearing: true }),
  flamer: weapon('Flamer', '1d10+4', 'E', { pen: 2, clip: 6, flame: true, spray: true }),
  fragGrenade: weapon('Frag grenade', '2d10', 'X', { clip: 3, blast: true, thrown: true }),
  knife: weapon('Knife', '1d5', 'R', { melee: true }),
  sword: weapon('Sword', '1d10', 'R', { melee: true, parry: 10 }),
  chainsword: weapon('Chainsword', '1d10+2', 'R', { pen: 2, melee: true, parry: 10, tearing: true }),
};

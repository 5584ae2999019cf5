/** The ready-made weapons, with their usual ammunition, and traits. The samples and the bestiary carry them too. */

const shot = { damaging: true, impale: true, penetrating: true };

// prettier-ignore
export const WEAPONS = {
  handWeapon: { name: 'Hand weapon', damage: 4, melee: true },
  dagger: { name: 'Dagger', damage: 2, melee: true },
  fists: { name: 'Fists', damage: 0, melee: true, undamaging: true },
  spear: { name: 'Spear', damage: 4, melee: true, impale: true },
  halberd: { name: 'Halberd', damage: 4, melee: true, hack: true, impale: true, defensive: true },
  greatAxe: { name: 'Great axe', damage: 6, melee: true, hack: true, impact: true, tiring: true },
  zweihander: { name: 'Zweihänder', damage: 5, melee: true, damaging: true, hack: true },
  bow: { name: 'Bow', damage: 3, drawn: true, impale: true },
  crossbow: { name: 'Crossbow', damage: 9, impale: true },
  pistol: { name: 'Pistol', damage: 9, ...shot },
  handgun: { name: 'Handgun', damage: 10, ...shot },
};

export const SHIELD = { name: 'Shield', kind: 'gear', shield: 2, defensive: true };
export const MIGHTY_BLOW = { name: 'Strike Mighty Blow', kind: 'talent', mightyBlow: 1 };
export const ACCURATE_SHOT = { name: 'Accurate Shot', kind: 'talent', accurateShot: 1 };
export const REGENERATION = { name: 'Regeneration', kind: 'talent', regenerates: true };

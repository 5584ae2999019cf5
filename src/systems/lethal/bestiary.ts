/** Foes to start with, from vermin to monsters. The numbers are this app's own. */
import type { Data } from '../../engine/fields';
import { foes } from '../shared/bestiary';
import type { DamageType } from './data/terms';
import { WEAPONS, weapon } from './data/weapons';
import type { Weapon } from './gear';

function melee(name: string, damage: string, type: DamageType, more: Partial<Weapon> = {}): Data {
  return weapon(name, damage, type, { melee: true, ...more });
}

const { autogun, autopistol, boltPistol, chainsword, flamer, knife, lasgun, shotgun } = WEAPONS;
const club = melee('Club', '1d10', 'I', { primitive: 7 });
const swiftAttack = { name: 'Swift Attack', kind: 'talent', swiftAttack: true };
const crushingBlow = { name: 'Crushing Blow', kind: 'talent', crushingBlow: true };
const warpBolt = weapon('Warp bolt', '1d10+WPB', 'E', { pen: 2, characteristic: 'WP' });

// prettier-ignore
export const bestiary = [
  foes('Giant rat', 6, { bonus: 1, skill: 25, strength: 1, agility: 40, outAt: 1, size: 2, fourLegged: true }, [melee('Bite', '1d5+1', 'R')]),
  foes('Thug', 4, { armour: 1, skill: 28 }, [club, WEAPONS.revolver]),
  foes('Cultist', 5, { skill: 25, willpower: 35 }, [autopistol, knife]),
  foes('Walking corpse', 6, { bonus: 4, skill: 22, agility: 15, willpower: 60, outAt: 3, fear: 1 }, [melee('Grasping hands', '1d10', 'I', { primitive: 7 })]),
  foes('Attack dog', 3, { skill: 36, agility: 40, size: 3, fourLegged: true }, [melee('Bite', '1d10', 'R', { primitive: 8 })]),
  foes('Ganger', 4, { armour: 2, skill: 33, agility: 35 }, [autogun, knife]),
  foes('Trooper', 4, { armour: 4, skill: 36, outAt: 3 }, [lasgun, WEAPONS.fragGrenade, knife]),
  foes('Riot officer', 2, { armour: 5, skill: 38, willpower: 35, rank: 'elite' }, [shotgun, melee('Shock baton', '1d10+1', 'I', { shocking: true })]),
  foes('Fire zealot', 1, { armour: 2, willpower: 45, rank: 'elite', reaction: -20 }, [flamer, knife]),
  foes('Sniper', 1, { armour: 3, skill: 48, agility: 40, rank: 'elite' }, [WEAPONS.sniperRifle, knife]),
  foes('Heavy gunner', 1, { bonus: 4, armour: 4, skill: 38, strength: 4, rank: 'elite', reaction: -20 }, [WEAPONS.heavyStubber, knife]),
  foes('Witch', 1, { armour: 1, agility: 35, willpower: 48, rank: 'master' }, [warpBolt, knife]),
  foes('Cult leader', 1, { bonus: 4, armour: 4, skill: 46, strength: 4, agility: 38, willpower: 50, rank: 'master', reaction: 10 }, [chainsword, boltPistol], [swiftAttack]),
  foes('Hulking mutant', 1, { bonus: 4, extraTB: 2, armour: 1, skill: 38, strength: 6, agility: 22, rank: 'elite', reaction: -20, size: 5, regeneration: 2, fear: 1 }, [melee('Girder', '1d10+2', 'I', { concussive: 0 })]),
  foes('Daemon hound', 2, { bonus: 4, skill: 42, strength: 4, agility: 45, willpower: 45, rank: 'elite', nature: 'khorne', fear: 2, fourLegged: true }, [melee('Fangs', '1d10+1', 'R', { pen: 1, tearing: true })]),
  foes('Horned daemon', 1, { bonus: 5, armour: 2, skill: 52, strength: 5, agility: 40, willpower: 55, rank: 'master', nature: 'daemon', reaction: 10, size: 5, fear: 3 }, [melee('Burning blade', '1d10+3', 'R', { pen: 4 })], [swiftAttack, crushingBlow]),
];

/** Ready-made conditions, talents, gear and weapons. Loaded when a screen first offers them. */
import type { Data } from '../../engine/fields';
import type { ConditionPreset, Presets } from '../../engine/fight';
import { bestiary } from './bestiary';
import { LOCATIONS, type Location } from './data/terms';
import { WEAPONS, weapon } from './data/weapons';
import type { Trait } from './gear';
import type { Condition } from './rules/conditions';
import { PINNED } from './rules/traits';
import { COAT, LEGS, VEST, bionicLimb, covering } from './outfit';

function gain(
  label: string,
  condition: Condition,
  amount: number,
  one: string,
  many?: string,
): ConditionPreset {
  const counts = { input: 'amount', one, many };
  return { label, action: 'gainCondition', input: { condition, amount }, counts };
}

function cover(name: string, points: number): ConditionPreset {
  return {
    label: `Cover: ${name}`,
    detail: `${points} points`,
    action: 'takeCover',
    input: { points },
  };
}

const conditions: ConditionPreset[] = [
  gain('Stunned', 'stunned', 1, 'turn'),
  gain('Dazed', 'dazed', 1, 'turn'),
  { label: 'Prone', action: 'changeStance', input: { stance: 'prone' } },
  {
    label: 'Fatigue',
    action: 'tire',
    input: { points: 1, pool: 'fatigue' },
    counts: { input: 'points', one: 'point' },
  },
  gain('Bleeding', 'bleeding', 1, 'a round', 'a round'),
  gain('Burning', 'burning', 4, 'round'),
  gain('Unconscious', 'unconscious', 4, 'round'),
  cover('planks', 4),
  cover('sandbags', 8),
  cover('barricade', 12),
  cover('rockcrete', 16),
];

/** Overload is 10 for common craftsmanship: 15 for poor, 5 for good and 1 for best. */
function field(name: string, rating: number): Partial<Trait> {
  return { name, kind: 'gear', field: rating, overload: 10 };
}

const traits: Partial<Trait & { foeOnly: true }>[] = [
  PINNED,
  {
    name: 'Surprised',
    lasts: 'rounds',
    unaware: true,
    noReaction: true,
    reminder: 'No action this turn',
    remindOn: 'turn',
  },
  { name: 'Blinded', modifier: -30, tests: 'CC', blinds: true },
  {
    name: 'Stimm',
    kind: 'drug',
    lasts: 'rounds',
    duration: '3d10',
    numbs: true,
    stunProof: true,
    fatigueAfter: 1,
    penaltyAfter: 20,
  },
  { name: 'True Grit', kind: 'talent', modifier: 10, tests: 'resist' },
  { name: 'Iron Jaw', kind: 'talent', ironJaw: true },
  { name: 'Die Hard', kind: 'talent', dieHard: true },
  { name: 'Hardy', kind: 'talent', hardy: true },
  { name: 'Crushing Blow', kind: 'talent', crushingBlow: true },
  { name: 'Mighty Shot', kind: 'talent', mightyShot: true },
  { name: 'Swift Attack', kind: 'talent', swiftAttack: true },
  { name: 'Lightning Attack', kind: 'talent', lightningAttack: true },
  { name: 'Superior Chirurgeon', kind: 'talent', modifier: 20, tests: 'medicae' },
  { name: 'Regeneration', kind: 'talent', regeneration: 1 },
  { name: 'Machine', kind: 'talent', naturalArmour: 3 },
  { name: 'Natural Armour', kind: 'talent', naturalArmour: 2 },
  {
    name: 'Warp Instability',
    kind: 'talent',
    reminder: 'The daemon is hurt, and its hold on this world may slip',
    remindOn: 'hurtTurn',
    foeOnly: true,
  },
  field('Refractor field', 30),
  field('Conversion field', 50),
  field('Displacer field', 55),
  { ...field('Power field', 80), rangedOnly: true },
  ...(['rightArm', 'leftArm', 'rightLeg', 'leftLeg'] as const).map(bionicLimb),
];

function piece(name: string, value: number, locations: Location[]): Data {
  return { name, armour: covering(value, locations) };
}

const armour = [
  piece('Heavy leathers', 1, COAT),
  piece('Bodyglove', 2, [...COAT, ...LEGS]),
  piece('Flak vest', 3, VEST),
  piece('Flak coat', 3, COAT),
  piece('Flak helmet', 2, ['head']),
  piece('Mesh vest', 4, VEST),
  piece('Carapace chestplate', 6, VEST),
  piece('Guard flak', 4, LOCATIONS),
  piece('Light carapace', 5, LOCATIONS),
  piece('Light power armour', 7, LOCATIONS),
];

const earlierWeapons = [
  weapon('Laspistol', '1d10+2', 'E', { semi: 2 }),
  weapon('Lasgun', '1d10+3', 'E', { semi: 3 }),
  weapon('Autopistol', '1d10+2', 'I', { full: 6 }),
  weapon('Autogun', '1d10+3', 'I', { semi: 3, full: 10 }),
  weapon('Revolver', '1d10+3', 'I'),
  weapon('Shotgun', '1d10+4', 'I'),
  weapon('Heavy stubber', '1d10+4', 'I', { pen: 3, full: 8 }),
  weapon('Bolt pistol', '1d10+5', 'X', { pen: 4, semi: 2, tearing: true }),
  weapon('Boltgun', '1d10+5', 'X', { pen: 4, semi: 3, tearing: true }),
  weapon('Flamer', '1d10+4', 'E', { pen: 2, flame: true, ignites: true }),
  weapon('Frag grenade', '2d10', 'X', { blast: true }),
  weapon('Sword', '1d10', 'R', { melee: true }),
  weapon('Chainsword', '1d10+2', 'R', { pen: 2, melee: true, tearing: true }),
];

const hazards = [weapon('A fall', '1d10', 'I', { metres: 3, ignoresArmour: true })];

export const presets: Presets = {
  conditions,
  traits: traits as Data[],
  armour,
  foes: bestiary,
  weapons: Object.values(WEAPONS),
  hazards,
  earlier: { weapons: earlierWeapons, traits: [field('Power field', 80) as Data] },
};

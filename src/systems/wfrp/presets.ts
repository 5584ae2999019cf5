import { mapValues, type Data } from '../../engine/fields';
import type { ConditionPreset, Presets } from '../../engine/fight';
import { bestiary } from './bestiary';
import { DAMAGE_PER_YARD } from './data/gear';
import { CONDITION_NAMES, LOCATION_NAMES, type Condition, type Location } from './data/terms';
import { ACCURATE_SHOT, MIGHTY_BLOW, REGENERATION, SHIELD, WEAPONS } from './data/weapons';

function stacksOf(condition: Condition): ConditionPreset {
  const counts = condition === 'surprised' ? undefined : { input: 'stacks', one: 'stack' };
  const input = { condition, stacks: 1 };
  return { label: CONDITION_NAMES[condition], action: 'gainCondition', input, counts };
}

function covering(points: number, ...locations: Location[]): Data {
  return mapValues(LOCATION_NAMES, (_, location) => (locations.includes(location) ? points : 0));
}

const ARMS = ['leftArm', 'rightArm'] as const;
const LEGS = ['leftLeg', 'rightLeg'] as const;
/** Mail and plate go over leather and over each other, so their points add up. */
const layer = { metal: true, adds: true };

// prettier-ignore
export const presets: Presets = {
  conditions: [
    ...(['stunned', 'bleeding', 'ablaze', 'poisoned', 'fatigued', 'blinded', 'deafened', 'broken', 'entangled', 'surprised'] as const).map(stacksOf),
    { label: 'Prone', action: 'knockDown' },
    { label: 'Unconscious', action: 'knockOut' },
    { label: 'Advantage', action: 'changePoints', input: { pool: 'advantage', points: 1 }, counts: { input: 'points', one: 'point' } },
  ],
  traits: [
    { name: 'Robust', kind: 'talent', robust: 1 },
    { name: 'Implacable', kind: 'talent', implacable: 1 },
    { name: 'Iron Jaw', kind: 'talent', ironJaw: true },
    MIGHTY_BLOW,
    ACCURATE_SHOT,
    { ...REGENERATION, foeOnly: true },
    { ...SHIELD, name: 'Buckler', shield: 1 },
    SHIELD,
    { ...SHIELD, name: 'Large shield', shield: 3 },
  ],
  armour: [
    { name: 'Leather jack', armour: covering(1, 'body', ...ARMS) },
    { name: 'Leather leggings', armour: covering(1, ...LEGS) },
    { name: 'Leather skullcap', armour: covering(1, 'head') },
    { name: 'Mail shirt', armour: covering(2, 'body'), ...layer },
    { name: 'Mail coat', armour: covering(2, 'body', ...ARMS), ...layer },
    { name: 'Mail chausses', armour: covering(2, ...LEGS), ...layer },
    { name: 'Mail coif', armour: covering(2, 'head'), ...layer },
    { name: 'Breastplate', armour: covering(2, 'body'), ...layer },
    { name: 'Bracers', armour: covering(2, ...ARMS), ...layer },
    { name: 'Plate leggings', armour: covering(2, ...LEGS), ...layer },
    { name: 'Helm', armour: covering(2, 'head'), ...layer },
  ],
  foes: bestiary,
  weapons: Object.values(WEAPONS),
  earlier: {
    weapons: [
      { ...WEAPONS.halberd, defensive: false },
      { ...WEAPONS.greatAxe, tiring: false },
      { ...WEAPONS.bow, impale: false },
      { ...WEAPONS.crossbow, impale: false },
      { ...WEAPONS.pistol, damage: 8 },
      { ...WEAPONS.handgun, damage: 9 },
    ],
    traits: ['Buckler', 'Shield', 'Large shield'].map((name, index) => ({ name, kind: 'gear', shield: index + 1 })),
  },
  hazards: [{ name: 'A fall', yards: 2, damage: 2 * DAMAGE_PER_YARD }],
};

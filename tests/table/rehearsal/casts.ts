import { coerce } from '../../../src/engine/coerce';
import type { Data } from '../../../src/engine/fields';
import { loadSystem } from '../../../src/systems/registry';
import type { Cast, Group } from '../../../src/table/rehearsal/cast';

export function group(name: string, count: number, input: Data, ...weapons: Data[]): Group {
  const listed = weapons.map((weapon, index) => ({ id: `${index}`, name: 'Weapon', ...weapon }));
  return { name, count, input, weapons: listed, traits: [] };
}

/** With no sheets given, the party is the system's samples. */
export async function castOf(
  id: string,
  groups: Group[],
  sheets?: Data[],
  more = {},
): Promise<Cast> {
  const system = await loadSystem(id);
  const members = (
    sheets?.map((sheet, index) => ({ name: `Hero ${index}`, sheet })) ?? system.samples
  ).map(({ name, sheet }) => ({ name, sheet: coerce(system.sheet, sheet) }));
  const rules = { options: system.options.initial, tableSets: [] };
  return { system: id, rules, members, groups, isRapid: false, percentHitting: 100, ...more };
}

/** Foes who give each system's sample party a hard fight. */
export const FOES: Record<string, Group[]> = {
  lethal: [
    group('Cultists', 5, { skill: 35, armour: 1 }, { name: 'Autogun', damage: '1d10+3', semi: 3 }),
    group(
      'Zealot',
      1,
      { skill: 40, rank: 'elite' },
      { name: 'Flamer', damage: '1d10+4', type: 'E', spray: true, flame: true },
    ),
    group(
      'Hounds',
      2,
      { skill: 45 },
      { name: 'Fangs', damage: '1d10+2', type: 'R', melee: true, toxic: 1 },
    ),
  ],
  wfrp: [
    group('Bandits', 4, { melee: 45, S: 35 }, { name: 'Sword', damage: '4+SB', melee: true }),
    group('Archer', 1, { ranged: 50 }, { name: 'Crossbow', damage: 9 }),
  ],
  twilight: [group('Marauders', 4, {}, { name: 'Rifle', damage: '4d6' })],
  fudge: [group('Brigands', 5, {}, { name: 'Axe', weapon: 'sharp', skill: 1, strength: 1 })],
  hellcrashers: [group('Imps', 5, {}, { name: 'Claws', rating: 3, pool: 5 })],
};

/** Foes before they reach the board: in a form, the library, an encounter or the reserve. */
import type { AnySheet } from '../../engine/action';
import { coerce } from '../../engine/coerce';
import { flag, group, integer, list, text, type Data, type GroupField } from '../../engine/fields';
import { sum } from '../../engine/numbers';
import type { System } from '../../engine/system';

const nameField = text('Name', { maxLength: 80 });

export const MOST_FOES = 1000;
export const MOST_GROUPS = 30;

/** So many foes who are all alike. `input` is for the system's foe form. */
export type Foes = { name: string; count: number; input: Data; weapons: Data[]; traits: Data[] };
export type PreparedFoes = Foes & { id: string; inReserve: boolean };
export type Encounter = { id: string; name: string; groups: PreparedFoes[] };

export function foesShape(system: System): GroupField<Foes> {
  const { weapons = list('Weapons', {}), traits = list('Traits', {}) } = system.sheet.fields;
  const shape: GroupField = group('Foes', {
    name: nameField,
    count: integer('How many', { min: 1, max: MOST_FOES }),
    input: system.foes.input,
    weapons,
    traits,
  });
  return shape as GroupField<Foes>;
}

export function encounterShape(system: System): GroupField<Omit<Encounter, 'id'>> {
  const groups = list('Groups of foes', {
    ...foesShape(system).fields,
    inReserve: flag('In reserve'),
  });
  const shape: GroupField = group('Encounter', { name: nameField, groups });
  return shape as GroupField<Omit<Encounter, 'id'>>;
}

/** Counts the reserve too. */
export function whyTooLarge(groups: { count?: number }[]): string | undefined {
  if (sum(groups.map(({ count = 1 }) => count)) <= MOST_FOES) return undefined;
  return `An encounter can hold ${MOST_FOES.toLocaleString('en')} foes in all.`;
}

/** The sheet that each of these foes starts with. */
export function foeSheet(system: System, foes: Partial<Foes>): AnySheet {
  const { input, count, weapons, traits } = coerce(foesShape(system), foes);
  const built = system.foes.build(input, count);
  const innate = (built.traits ?? []) as Data[];
  return coerce(system.sheet, { ...built, weapons, traits: [...innate, ...traits] });
}

/** Foes before they reach the board: in a form, a template, an encounter or the reserve. */
import type { AnySheet } from '../../engine/action';
import { coerce } from '../../engine/coerce';
import {
  flag,
  group,
  integer,
  list,
  opaque,
  type Data,
  type GroupField,
  type ListField,
} from '../../engine/fields';
import type { System } from '../../engine/system';
import { nameField } from './character';

export const MOST_FOES = 1000;
export const MOST_ENCOUNTERS = 200;
export const MOST_GROUPS = 30;

/** So many foes who are all alike. `input` is for the system's foe form. */
export type Foes = { name: string; count: number; input: Data; weapons: Data[]; traits: Data[] };
export type PreparedFoes = Foes & { id: string; inReserve: boolean };
export type Encounter = { id: string; name: string; groups: PreparedFoes[] };

/** The GM's record is the same in every system, so it keeps a system's own parts unchecked. */
export const storedFoes = {
  name: nameField,
  count: integer('How many', { min: 1, max: MOST_FOES }),
  input: opaque('Foes'),
  weapons: opaque('Weapons'),
  traits: opaque('Traits'),
};

const inReserve = flag('In reserve');

export const storedEncounters = list('Encounters', {
  name: nameField,
  groups: list('Groups of foes', { ...storedFoes, inReserve }),
});

/** Gives stored foes their system's defaults and ranges. */
export function foesShape(system: System): GroupField<Foes> {
  const { weapons = list('Weapons', {}), traits = list('Traits', {}) } = system.sheet.fields;
  const shape: GroupField = group('Foes', {
    ...storedFoes,
    input: system.foes.input,
    weapons,
    traits,
  });
  return shape as GroupField<Foes>;
}

export function encountersShape(system: System): ListField<Encounter> {
  const groups = list('Groups of foes', { ...foesShape(system).fields, inReserve });
  const shape: ListField = list('Encounters', { name: nameField, groups });
  return shape as ListField<Encounter>;
}

/** The sheet that each of these foes starts with. */
export function foeSheet(system: System, foes: Partial<Foes>): AnySheet {
  const { input, count, weapons, traits } = coerce(foesShape(system), foes);
  return coerce(system.sheet, { ...system.foes.build(input, count), weapons, traits });
}

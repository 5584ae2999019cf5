/** What every system brings to the fight around the injury: weapons, armour, initiative, healing. */
import type { Action, AnySheet, Play, Verdict } from './action';
import { rollAmount } from './amount';
import type { Dice } from './dice';
import {
  amount,
  flag,
  group,
  integer,
  list,
  noInput,
  text,
  type Data,
  type Field,
  type GroupField,
  type ListField,
  type ValuesOf,
} from './fields';
import type { Prompt } from './status';
import { LIVES } from './verdicts';

const itemName = text('Name', { maxLength: 80 });

/** Fields that every sheet has, beside its own `traits` and `weapons`. */
export const commonFields = {
  fourLegged: flag('Four-legged', { foeOnly: true }),
  notes: text('Notes', { maxLength: 4000, long: true }),
  /**
   * What counts down at the end of a turn has done so in this round, so End round must not do it
   * again. It says nothing of whose turn it is, which only the party's fight knows.
   */
  turnCounted: flag('Has acted this round'),
};

export const fearField = integer('Fear', {
  max: 4,
  foeOnly: true,
  hint: 'With 1 or more, the party tests once in each fight that it is in.',
});

export type Weapon = Data & { id: string; name: string };

/** The `weapons` field of a sheet. Name each field as the input of the hit that it fills. */
export function weaponList<Own extends Record<string, Field>>(
  own: Own,
): ListField<ValuesOf<Own> & { id: string; name: string }> {
  const field: ListField = list('Weapons', { name: itemName, ...own });
  return field as ListField<ValuesOf<Own> & { id: string; name: string }>;
}

const PLAY_STATE = ['off', 'overloaded', 'spent', 'jammed', 'wear'];

/** What play has done to one copy of a weapon, a trait or a piece of armour. */
export function playStateOf(item: Data): Data {
  return Object.fromEntries(Object.entries(item).filter(([key]) => PLAY_STATE.includes(key)));
}

export function weaponsOf(sheet: AnySheet): Weapon[] {
  return (sheet.weapons ?? []) as Weapon[];
}

type Piece = { id: string; name: string; adds: boolean; off: boolean };

/** The `pieces` field of a sheet: armour that can be taken off. `own` holds its `armour` and `wear`. */
export function pieceList<Own extends Record<string, Field>>(
  own: Own,
): ListField<Piece & ValuesOf<Own>> {
  const field: ListField = list('Armour pieces', {
    name: itemName,
    ...own,
    adds: flag('Adds to other armour', { hint: 'Otherwise the best piece counts at each place.' }),
    off: flag('Taken off', { hidden: true }),
  });
  return field as ListField<Piece & ValuesOf<Own>>;
}

export interface Initiative<Sheet = AnySheet, Options = Data> {
  /** "d10 + Agility Bonus". */
  hint: string;
  /** Where `base` comes from: a roll of these dice, a number that is typed, or nowhere. */
  base: Dice | 'typed' | 'none';
  /** Highest goes first. */
  value(base: number, sheet: Sheet, options: Options): number;
  /** Among equals, highest goes first. */
  tieBreak(sheet: Sheet, options: Options): number;
  /** `value` is worked out again each round, from the same base. Otherwise it is set once. */
  changesEachRound?: boolean;
}

/** For a game that leaves the order to the table. */
export const typedInitiative: Initiative<unknown, unknown> = {
  hint: 'Type a number for each, or place them by hand',
  base: 'typed',
  value: (base) => base,
  tieBreak: () => 0,
};

export interface ConditionPreset extends Prompt {
  /** The input that holds how much of it there is, and the word for that: turns, or stacks. */
  counts?: { input: string; one: string; many?: string };
}

/**
 * Ready-made things to pick from. Items leave out their id, and any field that is at its default.
 * One with `foeOnly: true` is not offered to a player character.
 */
export interface Presets {
  /** The system's own conditions, such as Stunned, each ready to be given. */
  conditions: ConditionPreset[];
  traits: Data[];
  armour: Data[];
  weapons: Data[];
  /** What 0.2.0 offered, where that has changed since. An item that still equals one can be updated. */
  earlier?: Partial<Record<'traits' | 'armour' | 'weapons', Data[]>>;
  /** The bestiary: groups as the foe form takes them. */
  foes?: Data[];
  /** Weapons that nobody carries, such as a fall. */
  hazards?: Data[];
}

/** Shown wherever presets are offered. */
export const PRESETS_NOTE =
  'Presets are this app’s reading of the rules. Any number can be changed.';

interface Healing<Sheet, Options, Own extends Record<string, Field>> {
  /** The dice that the keypad offers, the usual one first. */
  sides: number[];
  /** Further inputs, such as which wound. */
  fields: Own;
  isHurt(sheet: Sheet, options: Options): boolean;
  restore(play: Play<Sheet, Options>, points: number, input: ValuesOf<Own>): Verdict;
}

/** Heal now: a typed or rolled amount, outside the daily rules. */
export function healNowAction<Sheet, Options, Own extends Record<string, Field>>(
  healing: Healing<Sheet, Options, Own>,
): Action<Sheet, Options> {
  return {
    label: 'Heal now',
    hint: 'A power, a draught or the GM’s word.',
    input: group('Healing', {
      points: amount('Points', { sides: healing.sides }),
      cause: text('Cause', { maxLength: 80 }),
      ...healing.fields,
    }) as GroupField,
    title: ({ cause }) => (cause ? `Healing: ${cause as string}` : 'Healing'),
    applies: (sheet, options) => healing.isHurt(sheet, options),
    *procedure(play, input) {
      const { total, thrown } = yield* rollAmount('heal', 'Healing', input.points as string);
      if (thrown) play.note(`Healing: rolled ${thrown.faces.join(', ')}`, total);
      return healing.restore(play, total, input as ValuesOf<Own>);
    },
  };
}

/** The GM's word against a death. `revive` leaves nothing on the sheet that would kill again at once. */
export function overruleAction<Sheet extends AnySheet, Options>(
  hint: string,
  revive: (play: Play<Sheet, Options>) => void,
): Action<Sheet, Options> {
  return {
    label: 'Overrule the death',
    hint,
    forTheDead: true,
    input: noInput,
    procedure(play) {
      play.sheet.dead = false;
      revive(play);
      return LIVES;
    },
  };
}

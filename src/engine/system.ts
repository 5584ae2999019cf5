import type { Action, AnySheet, TableSet } from './action';
import type { Dice } from './dice';
import { group, mapValues, type Data, type GroupField, type ListField } from './fields';
import type { Attacks } from './attacks';
import type { Initiative, Presets, Weapon } from './fight';
import { minutesToday, timeActions } from './pass-time';
import type { Recovery } from './recovery';
import { rescuers, withOneTryARound } from './rescue';
import type { Chart, ReferenceView, Status } from './status';
import {
  countingDown,
  reminding,
  startingTurn,
  traitActions,
  type TraitRules,
} from './trait-actions';
import { changesOf, withTraits } from './trait-status';
import type { Trait } from './traits';
import { named, type Names } from './words';

/** What is looked up and never run, and so is loaded only when a screen shows it. */
export interface Guide<Sheet = AnySheet, Options = Data> {
  credit: string;
  sections: { heading: string; paragraphs: string[] }[];
  rulings: string[];
  /** This character's own damage bands and targets. */
  thresholds(sheet: Sheet, options: Options): Chart[];
  reference(options: Options, tableSets: TableSet[]): ReferenceView[];
  /** For paper, in place of reference views that repeat the same tables. */
  effectsSheet?(options: Options): ReferenceView;
  /** For paper: the numbers that go up and down in play, each of which gets a box. */
  tallies?(sheet: Sheet, options: Options): Record<string, number>;
}

/** A table whose rows a group can edit or replace. */
export interface EditableTable {
  label: string;
  hint?: string;
  row: GroupField;
  starter: Data[];
}

/** How the GM enters a group of foes in a few seconds. */
export interface FoeForm<Sheet, Input = Data> {
  input: GroupField<Input>;
  /** One sheet of a group of so many. Whatever it leaves out takes its default. */
  build(input: Input, count: number): Data;
  /** "Mooks, out at Heavy". */
  describe(sheet: Sheet): string;
  /** The changes that make a foe use every rule. */
  promote(sheet: Sheet): Partial<Sheet>;
}

/**
 * The actions that screens call by name. A system may also have `startTurn`, and `newGameNight`,
 * which refills Fate or Fortune.
 */
type NamedAction = 'hit' | 'healNow' | 'endTurn' | 'endRound' | 'endFight' | 'overrule';

/** The items of one of a sheet's lists, where the sheet's type is known. */
type ItemOf<Sheet, Key extends string, Otherwise> =
  Sheet extends Record<Key, (infer Item)[]> ? Item : Otherwise;

export interface System<Sheet = AnySheet, Options = Data> {
  sheet: GroupField<Sheet>;
  /** Which of the sheet's fields the character form asks for. The rest are its current state. */
  form: {
    essential: (keyof Sheet & string)[];
    detail: (keyof Sheet & string)[];
    /** Headings for the state, when it is set by hand. */
    state?: Record<string, (keyof Sheet & string)[]>;
  };
  /** The house rules. */
  options: GroupField<Options>;
  /** Those of them that are asked for when a party is made. */
  firstOptions?: string[];
  /** Words that a newcomer will not know, each with what a tap on it says. */
  glossary?: Record<string, string>;
  /** Other names for fields and options, where a house rule chooses them. Always the same object for one choice. */
  names?(options: Options): Names;
  actions: Record<NamedAction, Action<Sheet, Options>> & Record<string, Action<Sheet, Options>>;
  status(sheet: Sheet, options: Options): Status;
  /** `readOff` names the input of `hit` that gives the location by itself, once it is typed. */
  locationRoll?: { dice: Dice; locate(total: number): string; readOff?: string };
  recovery: Recovery<Sheet, Options>;
  /** What a party member offers as a medic or a donor, for inputs that have that `role`. */
  roles: Record<string, (sheet: Sheet, options: Options) => Data | undefined>;
  foes: FoeForm<Sheet>;
  /** `defineSystem` adds the actions that give, remove and count down the sheet's `traits`. */
  traits: TraitRules<Sheet, Options, ItemOf<Sheet, 'traits', Trait>>;
  /** How the sheet's `weapons` become hits. */
  attacks: Attacks<Sheet, Options, ItemOf<Sheet, 'weapons', Weapon>>;
  initiative: Initiative<Sheet, Options>;
  /** Loaded when a screen first offers them. */
  presets(): Promise<Presets>;
  tables?: Record<string, EditableTable>;
  /** At least four, for the sample party. The first is the sample character. */
  samples: { name: string; sheet: Data }[];
  guide(): Promise<Guide<Sheet, Options>>;
}

/** Adds traits, rescues and the passing of time, and hides the sheet's type from everything outside the system. */
export function defineSystem<
  Sheet extends TraitSheet & { weapons: Weapon[] },
  Options extends Data,
>(definition: System<Sheet, Options>): System {
  const { label, fields } = definition.sheet;
  const sheet = group(label, { ...fields, minutesToday, rescuers });
  const bare = { ...definition, sheet } as unknown as System;
  const bearing = bearingTraits(bare);
  const system = { ...bearing, actions: withOneTryARound(bearing) };
  return { ...system, actions: { ...system.actions, ...timeActions(system) } };
}

const variants = new WeakMap<System, Map<Names, System>>();

/** The same rules, with the names that these house rules choose. Always the same object. */
export function inWordsOf(system: System, options: Data | undefined): System {
  const names = options && system.names?.(options);
  if (!names) return system;
  const known = variants.get(system) ?? new Map<Names, System>();
  const variant = known.get(names) ?? {
    ...system,
    sheet: named(system.sheet, names) as System['sheet'],
    actions: mapValues(system.actions, (action) => ({
      ...action,
      input: named(action.input, names),
    })) as System['actions'],
  };
  variants.set(system, known.set(names, variant));
  return variant;
}

/** The fields of one weapon, trait or piece of armour. Not every system has pieces. */
export function itemShape(system: System, list: 'weapons' | 'traits'): GroupField;
export function itemShape(
  system: System,
  list: 'weapons' | 'traits' | 'pieces',
): GroupField | undefined;
export function itemShape(
  system: System,
  list: 'weapons' | 'traits' | 'pieces',
): GroupField | undefined {
  return (system.sheet.fields[list] as ListField | undefined)?.item;
}

/** What a trait changes, in a few words each. */
export function describeTrait(system: System, trait: Trait): string[] {
  const shape = itemShape(system, 'traits');
  return changesOf(shape, trait, system.traits.describe?.(trait));
}

type TraitSheet = AnySheet & { traits: Trait[]; acted: boolean };

/** Adds the actions for traits, has a fight count them down, and shows them in the status. */
function bearingTraits(system: System): System {
  const rules = system.traits as TraitRules<TraitSheet>;
  const { hoursInDay } = system.recovery;
  const actions = mapValues(system.actions as Record<string, Action<TraitSheet>>, (action, id) => {
    const isFightStep = id === 'endTurn' || id === 'endRound' || id === 'endFight';
    if (isFightStep) return countingDown(id, action, rules);
    return id === 'hit' ? reminding(action) : action;
  });
  actions.startTurn = startingTurn(actions.startTurn, rules);
  const shape = itemShape(system, 'traits');
  return {
    ...system,
    actions: { ...actions, ...traitActions(shape, rules, hoursInDay) } as System['actions'],
    status(sheet, options) {
      const describe = (trait: Trait): string[] => describeTrait(inWordsOf(system, options), trait);
      return withTraits(
        system.status(sheet, options),
        sheet.traits as Trait[],
        describe,
        hoursInDay,
      );
    },
  };
}

export function defineFoes<Sheet, Input extends Data>(form: FoeForm<Sheet, Input>): FoeForm<Sheet> {
  return form as unknown as FoeForm<Sheet>;
}

export function actionOf(system: System, id: string): Action | undefined {
  return Object.hasOwn(system.actions, id) ? system.actions[id] : undefined;
}

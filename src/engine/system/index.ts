import type { Action, AnySheet, Play, TableSet } from '../action';
import type { Dice } from '../dice';
import {
  mapValues,
  type Data,
  type Field,
  type GroupField,
  type ListField,
  type ValuesOf,
} from '../fields';
import type { Attacks } from '../attacks';
import type { Initiative, Presets, Weapon } from '../fight';
import type { Procedure } from '../questions';
import type { Recovery } from '../recovery';
import type { Chart, Footing, Prompt, ReferenceView, Status } from '../status';
import type { Tactics } from '../tactics';
import type { TraitRules } from '../traits/actions';
import { changesOf } from '../traits/status';
import type { Trait } from '../traits';
import { named, type Names } from '../words';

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

/** A test that the GM asks of several at once. */
export interface CalledTest<Called = Data> {
  /** "Fear 2". */
  purpose: string;
  called: Called;
  /** Taken by each who fails. */
  ifFailed?: Prompt;
}

/** How a system rolls a test that the GM calls for. */
export interface Tests<Sheet = AnySheet, Options = Data, Called = Data, Own = Data> {
  /** What the GM picks: a characteristic, and how hard it is. */
  called: GroupField<Called>;
  /** What each who rolls adds, where their sheet does not hold it. */
  own?: Record<keyof Own, Field>;
  /** "Willpower −10". */
  describe(called: Called, options: Options): string;
  passes(play: Play<Sheet, Options>, input: Called & Own): Procedure<boolean>;
  /** The ones that the rules name, such as Fear. */
  usual?: CalledTest<Partial<Called>>[];
  /** What all who face a foe with this `fear` take. */
  fear?(rating: number): CalledTest<Partial<Called>>;
}

/** The actions that screens call by name. A system may also have `newGameNight`, which refills Fate or Fortune. */
type NamedAction =
  'hit' | 'healNow' | 'startTurn' | 'endTurn' | 'endRound' | 'endFight' | 'overrule';

/** The items of one of a sheet's lists, where the sheet's type is known. */
type ItemOf<Sheet, Key extends string, Otherwise> =
  Sheet extends Record<Key, (infer Item)[]> ? Item : Otherwise;

export interface System<Sheet = AnySheet, Options = Data> {
  sheet: GroupField<Sheet>;
  /** Which of the sheet's fields the character form asks for. The rest are its current state. */
  form: {
    essential: (keyof Sheet & string)[];
    detail: (keyof Sheet & string)[];
    /** What the form starts with, where that is not the default by which older sheets are read. */
    starting?: Partial<Sheet>;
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
  footing(sheet: Sheet, options: Options): Footing;
  /** The harm that never heals, where the rules have any. */
  maimings?: {
    /** Follows "Maimed means". */
    meaning: string;
    /** Each as what a blow does: "takes the left arm". */
    on(sheet: Sheet): string[];
  };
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
  tactics?: Tactics<Sheet>;
  tests: Tests<Sheet, Options>;
  /** Loaded when a screen first offers them. */
  presets(): Promise<Presets>;
  tables?: Record<string, EditableTable>;
  /** At least four, for the sample party. The first is the sample character. */
  samples: { name: string; sheet: Data }[];
  guide(): Promise<Guide<Sheet, Options>>;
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
export function itemShape(system: System, list: string): GroupField | undefined;
export function itemShape(system: System, list: string): GroupField | undefined {
  return (system.sheet.fields[list] as ListField | undefined)?.item;
}

/** What a trait changes, in a few words each. */
export function describeTrait(system: System, trait: Trait): string[] {
  const shape = itemShape(system, 'traits');
  return changesOf(shape, trait, system.traits.describe?.(trait));
}

export function defineFoes<Sheet, Input extends Data>(form: FoeForm<Sheet, Input>): FoeForm<Sheet> {
  return form as unknown as FoeForm<Sheet>;
}

/** Gives a system its own `defineTests`, which works out the types of a test's input. */
export function testsFor<Sheet, Options>(): <
  Called extends Data,
  Own extends Record<string, Field>,
>(
  tests: Omit<Tests<Sheet, Options, Called, ValuesOf<Own>>, 'own'> & { own?: Own },
) => Tests<Sheet, Options> {
  return (tests) => tests as unknown as Tests<Sheet, Options>;
}

export function actionOf(system: System, id: string): Action | undefined {
  return Object.hasOwn(system.actions, id) ? system.actions[id] : undefined;
}

/** Whether they have lost more for good than they had before. */
export function wasMaimed({ maimings }: System, before: AnySheet, after: AnySheet): boolean {
  return !!maimings && maimings.on(after).length > maimings.on(before).length;
}

import type { Action, AnySheet, TableSet } from './action';
import type { Dice } from './dice';
import type { Data, GroupField } from './fields';
import { passDays, type Recovery } from './recovery';
import type { Chart, ReferenceView, Status } from './status';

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
  /** Whatever it leaves out takes its default. */
  build(input: Input): Data;
  /** "Mooks, out at Heavy". */
  describe(sheet: Sheet): string;
  /** The changes that make a foe use every rule. */
  promote(sheet: Sheet): Partial<Sheet>;
}

/** The actions that screens call by name. `endTurn` is offered where a system has one. */
type NamedAction = 'hit' | 'endRound' | 'endFight' | 'overrule';

export interface System<Sheet = AnySheet, Options = Data> {
  sheet: GroupField<Sheet>;
  /** Which of the sheet's fields the character form asks for. The rest are its current state. */
  form: { essential: (keyof Sheet & string)[]; detail: (keyof Sheet & string)[] };
  /** The house rules. */
  options: GroupField<Options>;
  actions: Record<NamedAction, Action<Sheet, Options>> & Record<string, Action<Sheet, Options>>;
  status(sheet: Sheet, options: Options): Status;
  /** With `readOffAttack`, it is rolled only for the hits of a burst or a blast. */
  locationRoll?: { dice: Dice; locate(total: number): string; readOffAttack?: boolean };
  recovery: Recovery<Sheet, Options>;
  /** What a party member offers as a medic or a donor, for inputs that have that `role`. */
  roles: Record<string, (sheet: Sheet, options: Options) => Data | undefined>;
  foes: FoeForm<Sheet>;
  tables?: Record<string, EditableTable>;
  /** At least four, for the sample party. The first is the sample character. */
  samples: { name: string; sheet: Data }[];
  guide(): Promise<Guide<Sheet, Options>>;
}

/** Adds the `passDays` action, and hides the sheet's type from everything outside the system. */
export function defineSystem<Sheet extends AnySheet, Options extends Data>(
  definition: System<Sheet, Options>,
): System {
  const system = definition as unknown as System;
  return { ...system, actions: { ...system.actions, passDays: passDays(system) } };
}

export function defineFoes<Sheet, Input extends Data>(form: FoeForm<Sheet, Input>): FoeForm<Sheet> {
  return form as unknown as FoeForm<Sheet>;
}

export function actionOf(system: System, id: string): Action | undefined {
  return Object.hasOwn(system.actions, id) ? system.actions[id] : undefined;
}

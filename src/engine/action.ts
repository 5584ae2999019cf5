import { dequal } from 'dequal/lite';
import type { Data, Field, GroupField, ValueOf } from './fields';
import type { Procedure } from './questions';
import type { Prompt, Severity, Tag } from './status';

/** Every system's sheet has this much: death is always an explicit effect. */
export type AnySheet = Data & { dead: boolean; turnCounted: boolean };

/** A group's own version of the tables in `System.tables`. */
export type TableSet = { id: string; name: string; tables: Data[string] };

/** What a rule can see and do while it runs. */
export interface Play<Sheet, Options> {
  /** A draft to change in place. What differs at the end is stored as the effects. */
  sheet: Sheet;
  options: Options;
  inFight: boolean;
  tableSets: TableSet[];
  /** Adds a line to the working. A value that may also be the verdict is given as one. */
  note(label: string, value?: string | number | Verdict): void;
  /** Adds a chip to the result: "Stunned · 2 turns". */
  gain(label: string, severity?: Severity): void;
  /** Adds to the sum that the pad shows before any die is rolled. */
  stakes(text: string): void;
  /** Says, for the log, how hard a hit was and of what kind: 11, "Impact". */
  tell(damage: number, kind: string): void;
  /** Says how many days went by, for the party's calendar. */
  passed(days: number): void;
  /** Whether this befalls them in the middle of their own turn, which only a turn order can say. */
  isOwnTurn(): boolean;
  /** An id for a new list item, the same each time this event is run again. */
  newId(): string;
  /**
   * Reads something from outside the sheet, such as a row of the group's table, and keeps it with
   * the answers, so that editing the table never changes a past event.
   */
  recall<Shape extends Field>(key: string, field: Shape, read: () => unknown): ValueOf<Shape>;
  /**
   * Offers a second chance on the result screen, such as a reroll for a Fate point. Taking it runs
   * the event again with its dice kept, and this then gives true: the rule pays, and goes on.
   */
  secondChance(name: string, offer: SecondChanceOffer): boolean;
}

export interface SecondChanceOffer {
  /** "Reroll Resist". */
  label: string;
  /** What it costs: "1 Fate point". */
  detail: string;
  /** Set where a party member made the roll, such as a medic. They pay by an action of their own. */
  payer?: { member: string; action: string };
  /** Asked when the event is over, since a later part of it may have spent the last point. */
  isAffordable(): boolean;
}

export interface Verdict extends Exchange {
  /**
   * Names the result, whatever its words. The odds are added up by this and `succeeded`, so keep
   * rolled numbers out of both it and the label.
   */
  id: string;
  /** "Acute injury". */
  label: string;
  /** For tight places, such as the odds bar: "Acute". */
  brief?: string;
  severity?: Severity;
  /** What happened, in words that are hidden when gore is off. */
  story?: string;
  /** How bad the hit was by itself, where it stacked on earlier injuries to give a worse result. */
  blow?: Tag;
  /** Whether a test or treatment worked. */
  succeeded?: boolean;
  /** Offered beside the result. */
  offers?: Prompt[];
}

export interface Action<Sheet = AnySheet, Options = Data, Input = Data> {
  label: string;
  hint?: string;
  /** The pad's keypad starts on the first number; flags, choices and other numbers are chips. */
  input: GroupField<Input>;
  /** Heads the pad and the log: "Hit to the torso". The label, by default. */
  title?(input: Input, sheet: Sheet, options: Options): string;
  /** Where it is listed. Without one, only a prompt or a screen of its own leads to it. */
  menu?: 'sheet' | 'recovery';
  /** A `fight` action means a fight is on, and one that passes `longer` time means it is over. */
  time?: 'fight' | 'longer';
  /** Set on an `endTurn` that is worth a tap only to move a turn order on. End round covers it. */
  onlyInOrder?: boolean;
  /** Only the dead take this action; they take no other. */
  forTheDead?: boolean;
  /**
   * Sets aside what the rules say, and is marked so in the log. An action for the dead does, unless
   * this is false, as it is for spending Fate.
   */
  overrules?: boolean;
  /** Where this is false the action is not offered, and changes nothing. */
  applies?(sheet: Sheet, options: Options): boolean;
  /** Lets one input on the pad switch others. `changed` is absent when the pad opens. */
  adjust?(input: Input, sheet: Sheet, changed?: string): Input;
  /** Values that follow from the sheet and the other inputs, until someone sets them. */
  suggest?(input: Input, sheet: Sheet): Partial<Input>;
  /** The inputs that make two of these look like one typed twice. All of them, by default. */
  likeness?: string[];
  procedure(play: Play<Sheet, Options>, input: Input): Procedure<Verdict> | Verdict;
}

/** Gives a system its own `defineAction`, which works out each action's input type. */
export function actionsFor<Sheet, Options>(): <Input extends Data>(
  action: Action<Sheet, Options, Input>,
) => Action<Sheet, Options> {
  return (action) => action as unknown as Action<Sheet, Options>;
}

/** Runs one action from inside another, whether or not it asks anything. */
export function* perform<Sheet, Options>(
  action: Action<Sheet, Options>,
  play: Play<Sheet, Options>,
  input: Data,
): Procedure<Verdict> {
  const running = action.procedure(play, input);
  return 'label' in running ? running : yield* running;
}

/** The same play, with nothing written down. */
export function quietly<Sheet, Options>(play: Play<Sheet, Options>): Play<Sheet, Options> {
  const skip = (): void => {};
  return { ...play, note: skip, gain: skip, stakes: skip, tell: skip };
}

export function isOpenTo<Sheet extends AnySheet, Options>(
  action: Action<Sheet, Options>,
  sheet: Sheet,
  options: Options,
): boolean {
  return sheet.dead === (action.forTheDead ?? false) && (action.applies?.(sheet, options) ?? true);
}

/**
 * An input that is being entered holds only what someone has set. This fills in the rest whenever
 * it is shown or played, so the rules can suggest a value but never change a person's choice.
 */
export function inputFrom(action: Action, sheet: AnySheet, set: Data): Data {
  const filled = { ...action.input.initial, ...set };
  return { ...filled, ...action.suggest?.(filled, sheet), ...set } as Data;
}

/** The parts of an input that are not at their defaults. */
export function whatIsSet({ input: { initial } }: Action, input: Data): Data {
  const set = Object.entries(input).filter(([name, value]) => !dequal(value, initial[name]));
  return Object.fromEntries(set);
}

/** What is coming at one target. It is plain data, so that it can cross to another device. */
export type Blow = {
  /** For each hit, the inputs of `hit` that are set. */
  hits: Data[];
  /** What else the target's defence needs to know. A hit that was typed has none. */
  threat?: Data;
  /** The input of a `takeTest` that they take, hit or not, as under suppressing fire. */
  test?: Data;
  /** It goes back to the attacker, who meets it with `reply` in place of `defend`. */
  isReply?: boolean;
};

/** What an action in an attack adds to its verdict. */
export interface Exchange {
  /** Of an attack roll, what it settles for each hit. Of a defence, the hits that are left. */
  hits?: Data[];
  /** Of an attack roll that places its hit: all else that the hit's damage takes from the roll. */
  degrees?: number;
  threat?: Data;
  test?: Data;
  /** Of a defence: what goes back to the attacker. */
  reply?: Blow;
  /** Taken on the same sheet once the hits are in, as a Fumble is. */
  afterwards?: Prompt[];
  /** Of a blast that missed: the mode in which it strikes whomever it catches where it lands. */
  strays?: string;
}

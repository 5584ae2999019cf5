/**
 * What a system says about attacks. The attacker's half is the action of a mode, on their own sheet.
 * It gives a blow, which the target meets with `defend` and then suffers as one `hit` for each hit
 * that is left. `table/attacks` puts the halves together.
 */
import type { AnySheet, Blow } from './action';
import type { Data } from './fields';
import type { Weapon } from './fight';
import { clamp, totalOf, unlessZero, type Modifier } from './numbers';
import type { Prompt } from './status';

/** The reaction of someone who takes what is coming. */
export const NO_REACTION = 'none';

/** A way to attack. Its action is also given the weapon, the chips, and the number of targets. */
export interface Mode extends Prompt {
  id: string;
  /**
   * How one roll serves several targets: its hits are dealt out in turn, or at random, or each
   * target gets them all. Without this, each target is attacked by a roll of their own.
   */
  spread?: 'burst' | 'random' | 'area';
  needsLocation?: boolean;
  /** Tucked away behind "More". */
  rare?: boolean;
  /** Only the result of another attack leads to it. */
  hidden?: boolean;
}

/** A circumstance that changes the attack roll, such as the range. */
export interface Chip {
  id: string;
  label: string;
  modifier: number;
  /** Only one chip of a group is lit at a time. */
  group?: string;
  /** Often wanted, and so shown without a tap on "More". */
  likely?: boolean;
  needsLocation?: boolean;
  /** It tells of the target's sheet. The attack roll must use it for nothing but its modifier and `threatOf`. */
  isOfTarget?: boolean;
  isLit?: boolean;
}

export interface Reaction {
  id: string;
  label: string;
  detail?: string;
}

export interface WeaponState {
  /** "27 of 30". */
  shots?: string;
  /** Why it cannot be used: "Jammed". */
  problem?: string;
  /** Reloads it, or clears its jam. */
  mend?: Prompt;
}

export interface Attacks<Sheet = AnySheet, Options = Data, Own = Weapon> {
  /** "d10+3 Energy · Pen 2 · Tearing". */
  describe(weapon: Own, options: Options): string;
  /** The input of `hit` for this weapon. The attacker adds such things as Strength. */
  hitWith(weapon: Own, attacker: Sheet | undefined, options: Options): Data;
  /** One hit of a blow, to be read out: "Torso: 10 Impact, Pen 2". */
  hitInWords(hit: Data, threat?: Data): string;
  /** The usual one is first. With none, the weapon hits once, with no roll. */
  modes?(weapon: Own, attacker: Sheet, options: Options): Mode[];
  /** Those that the sheets themselves call for are lit. */
  chips?(weapon: Own, attacker: Sheet, target?: Sheet): Chip[];
  state?(weapon: Own): WeaponState;
  /** Why they cannot attack just now, where being awake is not enough. */
  whyNot?(attacker: Sheet, options: Options): string | undefined;
  /** As much of the blow's `threat` as is known before the roll, with these chips lit. */
  threatOf?(weapon: Own, attacker: Sheet, lit: string[]): Data | undefined;
  /** A foe's blow, with its rolls and numbers replaced by what they do to this target. */
  veiled?(blow: Blow, target: Sheet): Blow;
  /** How the target can meet a blow, the best first. Empty where they can only take it. */
  reactions?(blow: Blow, target: Sheet): Reaction[];
  /** A hit as its target knows it while they choose a reaction, if that is before its damage is seen. */
  beforeReaction?(hit: Data, threat: Data): Data;
  /** Whether `defend` has anything to do. If not, the hits simply land. */
  isDefended?(blow: Blow, target: Sheet, reaction: string): boolean;
  /** With no attack roll, everyone caught shares the answers to questions that are `aboutAttack`. */
  isBlast?(weapon: Own): boolean;
  /** The fields of the attacker's sheet that `reply` changes. They do not stand in the way of a reroll. */
  changedByReply?: string[];
  /** The inputs of `hit` that only the target can say, so that no blow is applied without them. */
  targetsPart?: string[];
}

/** What the chips with these ids add, by name. */
export function chipModifiers(chips: Chip[], lit: unknown): Modifier[] {
  return chips
    .filter(({ id }) => Array.isArray(lit) && lit.includes(id))
    .flatMap(({ label, modifier }) => unlessZero(label, modifier));
}

/** The same modifiers, and one more where it takes that to keep their sum within its limits. */
export function heldBetween(modifiers: Modifier[], lowest: number, highest: number): Modifier[] {
  const total = totalOf(modifiers);
  return [...modifiers, ...unlessZero('past the limit', clamp(total, lowest, highest) - total)];
}

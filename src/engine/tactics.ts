/** What a system adds to the plain tactics by which a rehearsal plays everyone. */
import type { AnySheet, Verdict } from './action';
import type { Data } from './fields';
import type { Choice, Procedure } from './questions';
import type { Prompt } from './status';

export interface Tactics<Sheet = AnySheet> {
  /** All that follows, in a sentence or two each, for the page to state. */
  inWords: string[];
  /** What they do for themselves as their turn begins, such as getting up. */
  firstMove?(sheet: Sheet): Pick<Prompt, 'action' | 'input'> | undefined;
  /** Whether a character takes the first second chance that this result offers. */
  spendsOn?(action: string, verdict: Verdict): boolean;
  /** The option that a character takes, where that is not the usual one. */
  choose?(question: Choice): string | undefined;
  /** The inputs that `Attacks.targetsPart` names, for one attack on this target. */
  targetsPart?(target: Sheet): Procedure<Data>;
}

/** What settling could not work out, stored with the event that it is about until someone answers. */
import type { Effect } from '../engine/effects';
import type { Json } from '../engine/fields';
import type { Moment } from './records/time';

/**
 * - `when`: a phone's count and the clocks put its events in different rounds or days.
 * - `rounds`: a phone counted more rounds than the GM's fight had.
 * - `twice`: two devices entered what looks like one event.
 * - `fork`: two people changed one event.
 * - `value`: two people typed over one value.
 * - `grave`: played again, it would kill or maim.
 * - `die`: played again, it needs a roll or a choice that nobody made.
 */
export const DOUBT_KINDS = ['when', 'rounds', 'twice', 'fork', 'value', 'grave', 'die'] as const;

export interface Doubt {
  kind: (typeof DOUBT_KINDS)[number];
  title: string;
  detail: string;
  /** One about a replay can also be answered by playing it. */
  answers: DoubtAnswer[];
}

export interface DoubtAnswer {
  label: string;
  changes: Amendment[];
}

/** What an answer does to one copy of an event. */
export interface Amendment {
  /** The id of the copy's first entry. */
  copy: string;
  /** The id of one of its revisions, whose content it takes. */
  like?: string;
  undone?: boolean;
  place?: number;
  when?: Moment;
  effects?: Effect[];
  was?: Json[];
  /** It counts as it was played, on the sheet that has this hash. */
  keptOn?: string;
}

/** These are worked out afresh by each replay. The others stay until they are answered. */
export function isAboutReplay(doubt: Doubt | undefined): boolean {
  return doubt?.kind === 'grave' || doubt?.kind === 'die';
}

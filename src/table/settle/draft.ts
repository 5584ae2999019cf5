/** While a log is being settled, each copy of an event is a draft of what will be stored for it. */
import { dequal } from 'dequal/lite';
import type { Data, GroupField } from '../../engine/fields';
import type { System } from '../../engine/system';
import type { Copy } from '../../log/copies';
import type { Doubt } from '../../log/doubt';
import { contentOf, isUnderstood, type Aside, type Content, type Entry } from '../../log/entry';
import type { Checkpoint } from '../../log/fold/checkpoint';
import type { LogId } from '../../log/ids';
import type { Party } from '../../log/records/party';
import type { Timed } from '../../log/records/time';
import type { Revision } from '../../log/revision';
import type { NewEntry } from '../entries';
import { revision } from '../revisions';

/** All that settling one log takes. It is plain data, so that a long one can go to the worker. */
export interface Meeting {
  log: LogId;
  entries: Entry[];
  /** Where the entries begin, unless they are the whole log. */
  start?: Checkpoint;
  device: string;
  /** The party of the character whose log it is. */
  party?: Party;
  /** By device: how many milliseconds its clock is ahead of this one's, where that is known. */
  clockLeads: Record<string, number>;
  now: number;
  /** By device: "Evan’s phone", or "the board". */
  names: Record<string, string>;
}

export interface Settling extends Meeting {
  system: System;
  shape: GroupField;
  /** The record before the first draft. */
  before: Data;
  /** When this device last wrote before that. Every other device had seen it. */
  since: number;
}

export interface Draft extends Timed {
  copy: Copy;
  /** The revision that it starts from. */
  entry: Revision;
  /** The last that a person wrote, on the way to that one. */
  origin: Revision;
  content: Content;
  place: number;
  aside?: Aside;
  doubt?: Doubt;
  /** It came from another device, and has yet to be given its place. */
  isNew?: boolean;
  /** It was played again, and went otherwise than on any device. */
  isReplayed?: boolean;
}

export function originOf({ revisions }: Copy, entry: Revision): Revision {
  let origin = entry;
  for (const earlier of revisions.toReversed()) {
    if (origin.bySettling && earlier.id === origin.replaces[0]) origin = earlier;
  }
  return origin;
}

export function isLive({ content, entry }: Draft): boolean {
  return isUnderstood(entry) && !content.undone && !content.settles;
}

export function counts(draft: Draft): boolean {
  return isLive(draft) && !draft.aside;
}

export function isByGm({ copy }: Draft): boolean {
  return copy.first.gmOf !== undefined;
}

/** The revision that stores a draft, unless the log says all that already. */
export function entryFor(draft: Draft): NewEntry[] {
  const { copy, entry, content, place, when, aside, doubt, isReplayed } = draft;
  const stored = (value: unknown): unknown => JSON.parse(JSON.stringify(value));
  const isSame =
    copy.latest.length < 2 &&
    dequal(
      stored([place, when, aside, doubt]),
      stored([entry.place, entry.when, entry.aside, entry.doubt]),
    ) &&
    dequal(content, contentOf(entry));
  if (isSame || !isUnderstood(entry)) return [];
  // Undo takes back what was played again. Where each event belongs stays as it was found.
  const mode = isReplayed ? undefined : 'final';
  const settled = { place, when, aside, doubt, bySettling: true, mode } as const;
  return [{ ...revision(entry, content, copy.latest), ...settled }];
}

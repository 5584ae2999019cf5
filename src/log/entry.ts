import type { Effect } from '../engine/effects';
import { isData, type Data } from '../engine/fields';
import type { Answers } from '../engine/questions';
import type { Severity, Step, Tag } from '../engine/status';
import type { LogId } from './ids';

/** The version of the stored format. docs/files.md describes it. */
export const FORMAT = 1;

/** The last moment that a clock can show, however wrong. Not far past it, adding 1 changes nothing. */
export const LAST_MOMENT = 8.64e15;

/** For each device, how many of its entries in one log are held without a gap. */
export type VersionVector = Record<string, number>;

/** All that is needed to run an action again. */
export interface Cause {
  action: string;
  input: Data;
  answers: Answers;
  options: Data;
  inFight: boolean;
}

export type Mark = 'by hand' | 'overruled' | 'corrected' | 'moved' | 'kept' | 'recalculated';

/** What happened. Only the effects change a sheet; the rest explains them. */
export interface Content {
  /** "Hit to the torso". */
  summary: string;
  effects: Effect[];
  outcome?: { label: string; severity?: Severity; story?: string };
  steps?: Step[];
  gains?: Tag[];
  cause?: Cause;
  /** A hash of the sheet that the cause ran on. */
  basis?: string;
  /** What the writer held of this log, this entry included. It tells what was written apart. */
  saw?: VersionVector;
  mark?: Mark;
  note?: string;
  /** Its event is undone: it keeps its words for the log, and has no effect. */
  undone?: boolean;
}

/** Never changed and never removed. */
export interface Entry extends Content {
  v: number;
  id: string;
  log: LogId;
  device: string;
  /** Counts 1, 2, 3… for each device in each log. */
  seq: number;
  /** The writer's clock, or one more than the highest it had seen if that is later. */
  order: number;
  /** The writer's clock, for showing only. */
  time: number;
  author: string;
  /** Shared by all the entries about one event. The highest revision stands. */
  slot: string;
  revision: number;
  /** Where the event sits in the log: the order of the entry that first told of it. */
  place: number;
}

/** The part of an entry that undo and redo copy into a new revision. */
export function contentOf(entry: Entry): Content {
  const { v, id, log, device, seq, order, time, author, slot, revision, place, ...content } = entry;
  return content;
}

export function nextOrder(now: number, highestSeen: number): number {
  return Math.max(now, highestSeen + 1);
}

/** False for an entry from a newer version or a damaged one: those are kept, but never applied. */
export function isUnderstood(entry: Entry): boolean {
  return entry.v === FORMAT && Array.isArray(entry.effects) && entry.effects.every(isEffect);
}

function isEffect(effect: unknown): boolean {
  if (!Array.isArray(effect)) return false;
  const [kind, path, value] = effect as unknown[];
  if (!Array.isArray(path) || !path.every((key) => typeof key === 'string')) return false;
  if (path.length === 0) return false;
  return kind === 'set' || kind === 'drop' || (kind === 'add' && Number.isFinite(value));
}

/** The entry's cause, if it has one that can be run again. */
export function causeOf(entry: Entry): Cause | undefined {
  const cause = isUnderstood(entry) ? entry.cause : undefined;
  const isWhole = typeof cause?.action === 'string' && isData(cause.input) && isData(cause.answers);
  return isWhole ? cause : undefined;
}

/** The stored form of the log. docs/formats.md describes it field by field. */
import type { Verdict } from '../engine/action';
import type { Effect } from '../engine/effects';
import { isData, type Data, type Json } from '../engine/fields';
import type { Answers } from '../engine/questions';
import type { Step, Tag } from '../engine/status';
import type { Doubt } from './doubt';
import type { LogId } from './ids';
import type { Moment, TimeStep } from './records/time';

export const FORMAT = 3;

/** The last moment that a clock can show, however wrong. Not far past it, adding 1 changes nothing. */
export const LAST_MOMENT = 8.64e15;

/** For each device, a number of its entries in one log. */
export type VersionVector = Record<string, number>;

export function countIn(vector: VersionVector, device: string): number {
  return Object.hasOwn(vector, device) ? (vector[device] as number) : 0;
}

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
  /** Formats 1 and 2 kept no id. */
  outcome?: Partial<Pick<Verdict, 'id'>> &
    Pick<Verdict, 'label' | 'severity' | 'story' | 'blow' | 'brief'>;
  steps?: Step[];
  gains?: Tag[];
  cause?: Cause;
  /** For a hit, how hard it was and of what kind: "11 Impact". */
  detail?: string;
  /** The number in that, to compare hits by. */
  damage?: number;
  /** Who struck, and with what. */
  by?: { attacker?: string; weapon?: string };
  /** A hash of the sheet that the cause ran on. */
  stateHash?: string;
  /** For a change made by hand: the value that its author saw at the path of each effect. */
  was?: Json[];
  mark?: Mark;
  note?: string;
  /** The event is taken back: it keeps its words for the log, and changes nothing. */
  undone?: boolean;
  /** With `undone`: it did not happen, whoever else has entered a copy of it. */
  isRemoved?: boolean;
  /** For an event that was moved away: its id in the other character's log. */
  movedAs?: string;
  /** The log was settled, with all that this entry's writer had seen. The summary tells of it. */
  settles?: boolean;
}

/** Holds the place of an event that did not happen, against another device's copy of it. */
export const BLANK: Content = { summary: '', effects: [] };

export function isBlank({ summary, effects }: Content): boolean {
  return summary === '' && effects.length === 0;
}

/** What every format promises: enough for any version to store an entry, list it and pass it on. */
interface Envelope {
  v: number;
  id: string;
  log: LogId;
  device: string;
  /** Counts 1, 2, 3… for each device in each log. */
  seq: number;
  /** One more than the highest order that its writer held in this log. */
  order: number;
  /** The writer's clock, which orders only events that nothing else does. */
  time: number;
  author: string;
  /** The id of its event. */
  slot: string;
  /** Format 1 counted revisions here. It is 0 in later formats. */
  revision: number;
  /** Where the event lies in its log. At first that is its `order`. */
  place: number;
}

/** Where an entry stands among the others. */
export interface Lineage {
  /** The id of the entry that first told of this copy of the event. That entry has none. */
  copy?: string;
  /** The ids of the entries that this one revises. */
  replaces?: string[];
  /** What its writer held of the other devices' entries in this log. */
  saw?: VersionVector;
  when?: Moment;
  step?: TimeStep;
  /** Set where the writer was the GM: the party that it ran. */
  gmOf?: LogId;
  /** It was put into the past, as a hit is that has been moved from another sheet. */
  pinned?: boolean;
  aside?: Aside;
  doubt?: Doubt;
  /** No person made this revision: settling did. */
  bySettling?: boolean;
}

/**
 * Why a copy of an event does not count: another `copy` does, a phone ended the round `early` and
 * it waits for the GM, or the GM played it for someone who was `absent` from the party by then.
 */
export type Aside = 'copy' | 'early' | 'absent';

/** How formats 1 and 2 stored answers. */
interface OldAnswers {
  /** Someone let this stand, knowing of all these entries. */
  confirmed?: VersionVector;
  /** When a phone's fight really began, by the GM's count. */
  retimed?: Moment;
}

/** Never changed and never removed. */
export interface Entry extends Envelope, Lineage, Content, OldAnswers {}

/** The part of an entry that a revision starts from. */
export function contentOf(entry: Content): Content {
  const { summary, effects, outcome, steps, gains, cause, detail, by, stateHash, was } = entry;
  const { damage, mark, note, undone, isRemoved, movedAs, settles } = entry;
  const played = { summary, effects, outcome, steps, gains, cause, detail, by, stateHash, was };
  return { ...played, damage, mark, note, undone, isRemoved, movedAs, settles };
}

type Versioned = Content & Pick<Entry, 'v' | 'aside'>;

/** Whether an earlier release wrote it. */
export function isOld({ v }: { v: number }): boolean {
  return v < FORMAT;
}

/** False for an entry from a newer version or a damaged one: those are kept, but never applied. */
export function isUnderstood({ v, effects }: Versioned): boolean {
  return v >= 1 && v <= FORMAT && Array.isArray(effects) && effects.every(isEffect);
}

export function takesEffect(entry: Versioned): boolean {
  return isUnderstood(entry) && !entry.undone && !entry.aside;
}

export function isEffect(effect: unknown): boolean {
  if (!Array.isArray(effect)) return false;
  const [kind, path, value] = effect as unknown[];
  if (!Array.isArray(path) || !path.every((key) => typeof key === 'string')) return false;
  if (path.length === 0) return false;
  return kind === 'set' || kind === 'drop' || (kind === 'add' && Number.isFinite(value));
}

/** The entry's cause, if it has one that can be run again. */
export function causeOf(entry: Versioned): Cause | undefined {
  const cause = isUnderstood(entry) ? entry.cause : undefined;
  const isWhole = typeof cause?.action === 'string' && isData(cause.input) && isData(cause.answers);
  return isWhole ? cause : undefined;
}

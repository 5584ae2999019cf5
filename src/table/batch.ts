/** A batch is any number of actions on any number of sheets, saved as one transaction and one undo. */
import type { Blow } from '../engine/action';
import type { Data } from '../engine/fields';
import type { Asking, Result } from '../engine/play-action';
import type { Answers, Procedure } from '../engine/questions';
import type { LogId } from '../log/ids';
import type { NewEntry } from './entries';
import { entryOf, type Circumstances, type SheetRequest } from './requests';
import type { Table } from './table';
import type { CharacterView } from './views';

/** What is to be played. Its kind and arguments are plain data, so that it can outlive a reload. */
export interface Batch<Args extends BatchArgs = BatchArgs> {
  kind: string;
  args: Args;
  script(table: TableInPlay, ...args: Args): Playing<Ending>;
}

/** A batch that is being played. Its id names its events, and the command that saves it. */
export type OpenBatch<Args extends BatchArgs = BatchArgs> = Batch<Args> & { id: string };

/** The first is the sheet or the party on whose screen the batch is played. */
export type BatchArgs = [log: LogId, ...rest: unknown[]];

/** One action on one sheet. */
export interface Move extends Circumstances {
  log: LogId;
  action: string;
  input?: Data;
  /** The app rolls for this one, whoever rolls the rest. */
  isRolledByApp?: boolean;
  /**
   * A step of the table, such as a round. It is stored for a member even where it does nothing to
   * them, because they may prove to have been alive, or short of Fate, on another device.
   */
  isForAll?: boolean;
  /** Dice that it shares with an earlier step, as all who are caught in a blast do. */
  given?: Answers;
}

export interface Played {
  /** Its view is the sheet as the steps before it left it. */
  request: SheetRequest;
  result: Result;
  /** Its name among the batch's answers. */
  step: string;
  /** Whether the app was rolling every die. */
  byApp: boolean;
}

/** A question that someone at the table must answer. */
export interface Asked extends Pick<Asking, 'question' | 'key'> {
  /** Names the step that asks. */
  step: string;
  /** Whose sheet it is about, if anyone's. */
  name?: string;
  title: string;
  /** The action so far, from which its odds are worked out. */
  progress?: { request: SheetRequest; answers: Answers };
}

/** Stops at the first open question. Once that is answered, the batch is played from its start. */
export type Playing<Value> = Generator<Asked, Value, void>;

/**
 * What a batch is played on. Its snapshots stay as they were when the batch began, and nothing is
 * saved until the batch returns its entries.
 */
export interface TableInPlay extends Table {
  /** A sheet as the steps so far have left it. */
  view(log: LogId): CharacterView | undefined;
  /** Gives nothing where the character is gone or the action is not open to them. */
  take(step: Move): Playing<Played | undefined>;
  takeAll(steps: Move[]): Playing<Played[]>;
  /** Takes a request that was made by other means, such as a past event with the dice it `kept`. */
  play(request: SheetRequest, kept?: Answers): Playing<Played>;
  /** Puts a sheet back as it is in this view, where its steps since will not be saved. */
  forget(view: CharacterView): void;
  /** For rolls and choices that are on nobody's sheet. The title is shown above each. */
  ask<Value>(title: string, procedure: Procedure<Value>): Playing<Value>;
}

export interface Ending {
  /** Names it for Undo. */
  label: string;
  entries: NewEntry[];
  /** Of an attack: the blows at those whose half was not played here. */
  blows?: { target: LogId; blow: Blow }[];
  /** What the result should say first, by whom it is about: why time stopped short, say. */
  notices?: Record<LogId, string>;
}

export interface BatchKind<Args extends BatchArgs> {
  (...args: Args): Batch<Args>;
  kind: string;
  is(batch: OpenBatch): batch is OpenBatch<Args>;
}

export type AnyKind = ((...args: never) => Batch) & { kind: string };

/**
 * `kind` is stored with a half-entered batch. The script runs again after each answer, so it must
 * roll no dice by itself.
 */
export function defineBatch<Args extends BatchArgs>(
  kind: string,
  script: Batch<Args>['script'],
): BatchKind<Args> {
  return Object.assign((...args: Args) => ({ kind, args, script }), {
    kind,
    is: (batch: OpenBatch): batch is OpenBatch<Args> => batch.kind === kind,
  });
}

export function entriesOf(played: Played[]): NewEntry[] {
  return played.map(({ request, result }) => entryOf(request, result));
}

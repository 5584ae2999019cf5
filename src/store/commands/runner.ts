/**
 * The one way that the rules are run and their results saved. A batch is any number of actions on
 * any number of sheets, saved as one transaction and one undo. A hit on a sheet is a batch of one.
 */
import type { Die } from '../../engine/dice';
import type { Data, Json } from '../../engine/fields';
import { isAnswerTo, type Answers, type Procedure } from '../../engine/questions';
import { rolling, run, type Answerer, type Asking, type Result } from '../../engine/run';
import { titleOf } from '../../log/content';
import type { Character } from '../../log/records/character';
import type { LogId } from '../../log/ids';
import { hasTurnOrder } from '../../log/records/party';
import { atOnce, type Pausable } from '../../engine/pausable';
import { commandOf, newId, type NewEntry } from '../command';
import { showProgress } from '../storage/progress';
import { saveNow } from '../storage/save';
import { inSlices } from '../../device/slices';
import { characterView, mayTake, isInCrowd, type CharacterView } from '../views';
import { entryOf, requestOn, viewAfter, type Circumstances, type SheetRequest } from './actions';

/** What is to be played. It is plain data, so that it can be played again after a reload. */
export interface Batch<Args extends BatchArgs = BatchArgs> {
  /** Also the id of the command that saves it. */
  id: string;
  kind: string;
  args: Args;
}

/** The first is the sheet or the party on whose screen the batch is played. */
type BatchArgs = [log: LogId, ...rest: unknown[]];

/** One action on one sheet. */
export interface Step extends Circumstances {
  log: LogId;
  action: string;
  input?: Data;
  /** The app rolls for this one, whoever rolls the rest. */
  isRolledByApp?: boolean;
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

/** A step that has been saved, with the character as they were before it. */
export interface Earlier {
  log: LogId;
  step: string;
  eventId?: string;
  character: Character;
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

/**
 * Stops at the first open question. Once that is answered, the batch is played from its start. A
 * long one also yields the share that is done, and may be paused there.
 */
export type Playing<Value> = Generator<Asked | number, Value, void>;

/** What a batch is played on. Nothing done here is saved until the batch returns its entries. */
export interface Table {
  /** A sheet as the steps so far have left it. */
  view(log: LogId): CharacterView | undefined;
  /** Gives nothing where the character is gone or the action is not open to them. */
  take(step: Step): Playing<Played | undefined>;
  takeAll(steps: Step[]): Playing<Played[]>;
  /** Takes a request that was made by other means, such as a past event with the dice it `kept`. */
  play(request: SheetRequest, kept?: Answers): Playing<Played>;
  /** Puts a sheet back as it is in this view, where its steps since will not be saved. */
  forget(view: CharacterView): void;
  /** For rolls and choices that are on nobody's sheet. The title is shown above each. */
  ask<Value>(title: string, procedure: Procedure<Value>): Playing<Value>;
  /** Goes back to before these steps. One that is taken again is the same event. */
  rewind(steps: Earlier[]): void;
}

export interface Ending {
  /** Names it for Undo. */
  label: string;
  entries: NewEntry[];
  /** What the result should say first, by whom it is about: why time stopped short, say. */
  notices?: Record<LogId, string>;
}

type Script<Args extends BatchArgs> = (table: Table, ...args: Args) => Playing<Ending>;

export interface BatchKind<Args extends BatchArgs> {
  (...args: Args): Batch<Args>;
  is(batch: Batch): batch is Batch<Args>;
}

const scripts = new Map<string, Script<never>>();

/**
 * `kind` is stored with a half-entered batch. The script runs inside the write queue, and again
 * after each answer, so it must roll no dice and make no step's id by itself.
 */
export function defineBatch<Args extends BatchArgs>(
  kind: string,
  script: Script<Args>,
): BatchKind<Args> {
  scripts.set(kind, script);
  return Object.assign((...args: Args) => ({ id: newId(), kind, args }), {
    is: (batch: Batch): batch is Batch<Args> => batch.kind === kind,
  });
}

/** A kind is known once the code that defines it has loaded. */
export function isKnown({ kind }: Batch): boolean {
  return scripts.has(kind);
}

export function entriesOf(played: Played[]): NewEntry[] {
  return played.map(({ request, result }) => entryOf(request, result));
}

export interface Answer {
  step: string;
  key: string;
  value: Json;
}

/** The app's dice, and whether they are used for every roll or only where a step says so. */
export interface Roller {
  die: Die;
  rollsAll: boolean;
  /** Takes the usual option of every choice, for a forecast. */
  choosesAll?: boolean;
}

export interface Waiting {
  done: false;
  asked: Asked;
  /** What the app rolled or looked up on the way, which must be given again with the answer. */
  found: Answer[];
}

export interface Finished extends Ending {
  done: true;
  played: Played[];
  answers: Answer[];
}

/** Plays a batch up to the first question that someone at the table must answer. Saves nothing. */
export function playBatch(batch: Batch, given: Answer[], roller: Roller): Waiting | Finished {
  return atOnce(playingBatch(batch, given, roller));
}

export function* playingBatch(
  batch: Batch,
  given: Answer[],
  roller: Roller,
): Pausable<Waiting | Finished> {
  const known = new Map<string, Answers>();
  const learn = ({ step, key, value }: Answer): void => {
    known.set(step, Object.assign(known.get(step) ?? {}, { [key]: value }));
  };
  given.forEach(learn);

  const found: Answer[] = [];
  const played: Played[] = [];
  const latest = new Map<LogId, Played | CharacterView>();
  const eventIds = new Map<string, string | undefined>();
  const timesNamed = new Map<string, number>();

  function note(step: string, answers: Answers): void {
    for (const [key, value] of Object.entries(answers)) {
      if (known.get(step)?.[key] === value) continue;
      found.push({ step, key, value });
      learn({ step, key, value });
    }
  }

  /** Steps are named and not numbered, so that each keeps its dice if an earlier one drops out. */
  function numbered(name: string): string {
    const times = (timesNamed.get(name) ?? 0) + 1;
    timesNamed.set(name, times);
    return times === 1 ? name : `${name}#${times}`;
  }

  function* play(
    step: string,
    request: SheetRequest,
    kept?: Answers,
    isRolledByApp = false,
  ): Playing<Played> {
    const { view, action, situation, input } = request;
    const answerer = answererFor(roller, isRolledByApp, isInCrowd(view));
    const result = run(action, situation, input, { ...kept, ...known.get(step) }, answerer);
    note(step, result.answers);
    while (!result.done) {
      const { question, key, answers } = result;
      const about = { name: view.character.name, title: titleOf(request) };
      yield { step, question, key, ...about, progress: { request, answers } };
    }
    const taken = { request, result: withoutTurnOffer(view, result), step, byApp: roller.rollsAll };
    played.push(taken);
    latest.set(view.log, taken);
    return taken;
  }

  const table: Table = {
    play: (request, kept) =>
      play(numbered(stepName(request.view.log, request.actionId)), request, kept),
    forget: (view) => void latest.set(view.log, view),
    rewind(steps) {
      for (const { log, step, eventId, character } of steps.toReversed()) {
        const view = characterView(log) as CharacterView;
        const status = view.system.status(character.sheet, view.rules.options);
        latest.set(log, { ...view, character, status });
        eventIds.set(step, eventId);
      }
    },
    view(log) {
      const last = latest.get(log);
      if (!last || !('result' in last)) return last ?? characterView(log);
      const view = viewAfter(last.request, last.result);
      latest.set(log, view);
      return view;
    },
    *take(step) {
      const view = table.view(step.log);
      if (!view?.character.present || !mayTake(view, step)) return undefined;
      const name = numbered(stepName(step.log, step.action));
      const eventId = step.eventId ?? eventIds.get(name) ?? `${batch.id}-${played.length + 1}`;
      const request = requestOn(view, step.action, step.input, { ...step, eventId });
      return yield* play(name, request, step.given, step.isRolledByApp);
    },
    *takeAll(steps) {
      const first = played.length;
      for (const step of steps) yield* table.take(step);
      return played.slice(first);
    },
    *ask(title, procedure) {
      const step = numbered(title);
      let next = procedure.next(null);
      while (!next.done) {
        const question = next.value;
        const key = numbered(`${step} ${question.name}`);
        const kept = known.get(step)?.[key];
        const value = isAnswerTo(question, kept) ? kept : answererFor(roller)(question);
        while (value === undefined) yield { step, question, key, title };
        note(step, { [key]: value });
        next = procedure.next(value);
      }
      return next.value;
    },
  };

  const script = scripts.get(batch.kind) as Script<BatchArgs>;
  const playing = script(table, ...batch.args);
  for (;;) {
    const next = playing.next();
    if (next.done) return { done: true, played, answers: [...given, ...found], ...next.value };
    if (typeof next.value !== 'number') return { done: false, asked: next.value, found };
    yield next.value;
  }
}

/** With a turn order the app knows who has acted, so it never asks. */
function withoutTurnOffer({ party }: CharacterView, result: Result): Result {
  const offers = result.verdict.offers?.filter(({ action }) => action !== 'markActed');
  return offers && hasTurnOrder(party)
    ? { ...result, verdict: { ...result.verdict, offers } }
    : result;
}

/** The name of the first step that takes this action on this sheet. */
export function stepName(log: LogId, action: string): string {
  return `${log} ${action}`;
}

function answererFor(
  { die, rollsAll, choosesAll }: Roller,
  isRolledByApp = false,
  isMook = false,
): Answerer {
  return (question) => {
    if (question.kind === 'roll') {
      return rollsAll || isRolledByApp ? rolling(die)(question) : undefined;
    }
    return choosesAll || (isMook && !question.aboutAttack) ? question.options[0]?.value : undefined;
  };
}

export interface Saved extends Finished {
  /** The batch's, and so the command's. */
  id: string;
  wasSaved: boolean;
}

/** Plays a batch and, if nothing is left to ask, saves it. For a task in the write queue. */
export async function attemptNow(
  batch: Batch,
  given: Answer[],
  roller: Roller,
): Promise<Waiting | Saved> {
  const progress = await inSlices(playingBatch(batch, given, roller), showProgress);
  if (!progress.done) return progress;
  const { id } = batch;
  const { label, entries } = progress;
  const command = { ...commandOf(label, entries), id };
  const wasSaved = entries.length === 0 || (await saveNow(command));
  return { ...progress, id, wasSaved };
}

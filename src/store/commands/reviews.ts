/** The answers to each question that a merge or a changed past can raise. */
import type { AnySheet } from '../../engine/action';
import { apply, type Effect } from '../../engine/effects';
import type { Data } from '../../engine/fields';
import { clamp, range } from '../../engine/numbers';
import { seededDie } from '../../engine/seeded';
import type { Answers } from '../../engine/questions';
import { characterShape, type Character } from '../../log/character';
import { touchesSheet } from '../../log/content';
import { branchesOf, type Copy } from '../../log/copies';
import { contentOf, isUnderstood, takesEffect, type Content } from '../../log/entry';
import { fold, shapeOf, type LogEvent } from '../../log/fold';
import { mergeValues, valuesSeen, type Clash } from '../../log/hand-edits';
import { stateHashOf } from '../../log/hash';
import type { LogId } from '../../log/ids';
import { diceOf, isStale, requestOf, wouldDiffer, type Review } from '../../log/review';
import { hasSeen, type Revision } from '../../log/revision';
import type { Moment } from '../../log/time';
import { commandOf, numbered, type NewEntry } from '../command';
import { useStore } from '../state';
import { systemOf } from '../storage/logs';
import { save } from '../storage/save';
import { readRecently } from '../storage/snapshots';
import { characterView, type CharacterView } from '../views';
import { requestOn } from './actions';
import { confirmedIn, markAfter, revision, rewritten, undoingEntries } from './history';
import { recallingEntries } from './move';
import { defineBatch, playBatch, type Batch, type Finished } from './runner';

/** The oldest open question. Answering it may settle or raise those after it. */
export interface OpenQuestion {
  review: Review;
  event: LogEvent;
  /** That event, and the later ones that are in doubt for the same cause. */
  affected: LogEvent[];
  /** All the events from that one on. */
  since: LogEvent[];
  /** The latest earlier event that its writer had not seen as it now stands. */
  cause?: LogEvent;
}

export function firstQuestion(events: LogEvent[]): OpenQuestion | undefined {
  const first = events.findIndex(({ review }) => review);
  const since = events.slice(first);
  const [event, ...later] = since.filter(({ review }) => review);
  if (!event?.review) return undefined;
  const next = later.findIndex(({ followsOn }) => !followsOn);
  const affected = [event, ...(next < 0 ? later : later.slice(0, next))];
  const cause = events
    .slice(0, first)
    .findLast(
      ({ entry }) =>
        isUnderstood(entry) && entry.effects.some(touchesSheet) && !hasSeen(event.entry, entry),
    );
  return { review: event.review, event, affected, since, cause };
}

/** One answer, ready to be previewed or saved. */
export interface Answer {
  log: LogId;
  /** Names it for Undo. */
  label: string;
  entries: NewEntry[];
}

export function giveAnswer({ label, entries }: Answer): Promise<boolean> {
  return save(label, entries);
}

/** The record that an answer would leave. Nothing is saved. */
export async function recordIfAnswered({ log, entries }: Answer): Promise<Data> {
  const held = await readRecently(log);
  const snapshot = useStore.getState().snapshots[log] ?? { reached: {}, highest: 0 };
  const { pending } = commandOf(
    '',
    entries.filter((entry) => entry.log === log),
  );
  const added = pending.map((each, index) => numbered(each, snapshot, index));
  return fold(log, systemOf(log), [...held.entries, ...added], held.start).record;
}

function answer(verb: string, { entry }: LogEvent, entries: NewEntry[]): Answer {
  return { log: entry.log, label: `${verb}: ${entry.summary}`, entries };
}

function confirming(entry: Revision, changes?: Partial<Content>): NewEntry {
  return revision(entry, { ...contentOf(entry), ...confirmedIn(entry.log), ...changes });
}

/** Lets an event that was asked about stand as it is, whether it counts or is removed. */
export function leaving(event: LogEvent): Answer {
  return answer('Keep', event, [confirming(event.entry)]);
}

export function removing(event: LogEvent): Answer {
  return answer('Remove', event, undoingEntries(event));
}

export function restoring(event: LogEvent): Answer {
  return answer('Restore', event, [confirming(event.entry, { undone: false })]);
}

/** Lets the events stand as they were played, though the sheet before them has changed. */
export function keeping({ system }: CharacterView, { event, affected }: OpenQuestion): Answer {
  const stale = affected.filter(({ review }) => review?.kind === 'stale');
  const entries = stale.map(({ entry, before }) => {
    const stateHash = stateHashOf(system, before.sheet as AnySheet);
    return confirming(entry, { stateHash, mark: markAfter(entry, 'kept') });
  });
  return answer('Keep as played', event, entries);
}

/** Gives nothing where another branch moved the event to a sheet that this device cannot change. */
export async function choosingBranch(
  event: LogEvent,
  copy: Copy,
  branch: Revision,
): Promise<Answer | undefined> {
  const entries = [revision(branch, contentOf(branch), copy.latest)];
  for (const other of branchesOf(copy).filter((each) => each !== branch)) {
    const recalling = await recallingEntries(other);
    if (!recalling) return undefined;
    entries.push(...recalling);
  }
  return answer('Choose', event, entries);
}

/** Takes one device's copy of each step that is in doubt for this cause. */
export function choosingCopies({ event, since }: OpenQuestion, device: string): Answer {
  const end = since.findIndex(({ after }) => !after.isInDoubt);
  const entries = (end < 0 ? since : since.slice(0, end)).flatMap(({ copies }) => {
    const live = copies.filter(({ standing }) => takesEffect(standing));
    const chosen = live.length > 1 && live.find(({ first }) => first.device === device);
    return chosen ? [confirming(chosen.standing)] : [];
  });
  return answer('Choose', event, entries);
}

export type ClashChoice = 'mine' | 'theirs' | 'both';

/** The edit is written again as it was merged, with the clashing values as they are chosen. */
export function settlingClash(event: LogEvent, clashes: Clash[], choice: ClashChoice): Answer {
  const effects = event.effects.flatMap((effect, index): Effect[] => {
    const clash = clashes.find((each) => each.index === index);
    if (!clash || choice === 'mine') return [effect];
    const { was, mine, theirs } = clash;
    if (choice === 'both') return [['add', effect[1], Number(mine) - Number(was)]];
    return theirs === null ? [] : [['set', effect[1], mergeValues(was, theirs, mine).value]];
  });
  const was = valuesSeen(
    shapeOf(event.entry.log, systemOf(event.entry.log)),
    event.before,
    effects,
  );
  return answer('Choose', event, [confirming(event.entry, { effects, was })]);
}

export function retiming(event: LogEvent, { standing, latest }: Copy, retimed: Moment): Answer {
  const entry = revision(standing, { ...contentOf(standing), retimed }, latest);
  return { log: event.entry.log, label: 'Say when the fight was', entries: [entry] };
}

/** An event to be played again if the sheet before it has changed. */
interface Replayable {
  entry: Revision;
  effects: Effect[];
  dice: Answers;
  /** It has a question of another kind, which is left for someone to answer. */
  isAsked: boolean;
}

const recalculateBatch = defineBatch(
  'recalculate',
  function* (table, log: LogId, first: Character, events: Replayable[]) {
    const view = characterView(log) as CharacterView;
    const { system } = view;
    const entries: NewEntry[] = [];
    let record = first;
    for (const { entry, effects, dice, isAsked } of events) {
      const { sheet } = record;
      const differs =
        !isAsked && isStale(system, entry, sheet) && wouldDiffer(system, entry, sheet);
      const past = differs && requestOf(system, entry, sheet);
      if (past) {
        const situation = { ...past.situation, tableSets: view.rules.tableSets };
        const request = { ...requestOn(view, past.actionId), ...past, situation };
        const { result } = yield* table.play(request, dice);
        entries.push(rewritten(entry, request, result, 'recalculated'));
      }
      const applied = past ? (entries.at(-1) as NewEntry).content.effects : effects;
      record = apply(characterShape(system), record, applied);
    }
    return { label: 'Recalculate', entries };
  },
);

/** Plays again, with their own dice, all the events from the question on that would now differ. */
export function recalculation({ event, since }: OpenQuestion): Batch {
  const events = since
    // A step that fell after a death may come to count, if the death does not.
    .filter(({ counts, isVoid, before }) => counts || (isVoid && (before.sheet as AnySheet).dead))
    .map(({ entry, effects, copies, review }) => ({
      entry,
      effects,
      dice: diceOf(entry, copies),
      isAsked: review !== undefined && review.kind !== 'stale',
    }));
  return recalculateBatch(event.entry.log, event.before as Character, events);
}

export interface Forecast {
  /** The sheet that it leaves, where no new roll or choice has a say in that. */
  sheet?: AnySheet;
  /** From 0 to 1. It is sampled where dice are still to be thrown. */
  chanceOfDeath: number;
}

/** Enough for a risk to the nearest few per cent, and fewer where each try is weeks long. */
const EVENTS_SAMPLED = 2000;
const [FEWEST_SAMPLES, MOST_SAMPLES] = [20, 200];

export function forecastOf({ system }: CharacterView, question: OpenQuestion): Forecast {
  const batch = recalculation(question);
  const sheetLeft = ({ entries }: Finished): AnySheet => {
    const changed = new Map(
      entries.map(({ replaces, content }) => [replaces?.[0], content.effects]),
    );
    const effects = question.since.flatMap((each) => changed.get(each.entry.id) ?? each.effects);
    return apply(characterShape(system), question.event.before as Character, effects).sheet;
  };
  const die = seededDie(1);
  const plain = playBatch(batch, [], { die, rollsAll: false });
  if (plain.done) return { sheet: sheetLeft(plain), chanceOfDeath: Number(sheetLeft(plain).dead) };

  const samples = clamp(
    Math.floor(EVENTS_SAMPLED / question.since.length),
    FEWEST_SAMPLES,
    MOST_SAMPLES,
  );
  const deaths = range(1, samples).filter(() => {
    const sample = playBatch(batch, [], { die, rollsAll: true });
    return sample.done && sheetLeft(sample).dead;
  });
  return { chanceOfDeath: deaths.length / samples };
}

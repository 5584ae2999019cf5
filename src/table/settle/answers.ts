/** Answering a doubt. An answer is ordinary revisions, after which the log is settled again. */
import { apply } from '../../engine/effects';
import type { Data } from '../../engine/fields';
import { requestOf } from '../../log/content';
import type { Copy } from '../../log/copies';
import type { Amendment, Doubt, DoubtAnswer } from '../../log/doubt';
import { contentOf, takesEffect, type Content } from '../../log/entry';
import { fold, type LogEvent } from '../../log/fold';
import { stateHashOf } from '../../log/hash';
import { systemIdOf, type LogId } from '../../log/ids';
import { characterShape, type Character } from '../../log/records/character';
import type { Revision } from '../../log/revision';
import { loadedSystem } from '../../systems/registry';
import { defineBatch, type Batch } from '../batch';
import { followedBy, pendingOf, type NewEntry } from '../entries';
import { requestOn } from '../requests';
import { markAfter, revision, rewritten } from '../revisions';
import type { Table } from '../table';
import { characterView, type CharacterView } from '../views';
import type { Meeting } from './draft';
import { settle } from './index';

export interface OpenDoubt extends Doubt {
  /** The copy that it is stored with. */
  copy: Copy;
  /** The log as it was read, and the index there of that copy's event. */
  events: LogEvent[];
  index: number;
}

/** The oldest is asked first, since its answer can settle or raise those after it. */
export function firstDoubt(events: LogEvent[]): OpenDoubt | undefined {
  const hasDoubt = ({ standing }: Copy): boolean => standing.doubt !== undefined;
  const index = events.findIndex(({ copies }) => copies.some(hasDoubt));
  const copy = events[index]?.copies.find(hasDoubt);
  return copy?.standing.doubt && { ...copy.standing.doubt, copy, events, index };
}

export function answerEntries(
  { copy: asked, events }: OpenDoubt,
  { changes }: DoubtAnswer,
): NewEntry[] {
  const all = events.flatMap(({ copies }) => copies);
  const copies = new Map(all.map((copy) => [copy.first.id, copy]));
  const own = changes.some(({ copy }) => copy === asked.first.id) ? [] : [{ copy: asked.first.id }];
  return [...own, ...changes].flatMap((change) => {
    const copy = copies.get(change.copy);
    if (!copy) return [];
    const entry = amended(copy, change);
    return { ...entry, doubt: copy === asked ? undefined : copy.standing.doubt };
  });
}

function amended({ standing, latest, revisions }: Copy, change: Amendment): NewEntry {
  const { like, place = standing.place, when = standing.when, keptOn } = change;
  const base = contentOf(revisions.find(({ id }) => id === like) ?? standing);
  const { undone = base.undone, effects = base.effects, was = base.was } = change;
  const content: Content = { ...base, undone, effects, was };
  if (keptOn === undefined) return { ...revision(standing, content, latest), place, when };
  const kept = { ...content, stateHash: keptOn, mark: markAfter(content, 'kept') };
  return { ...revision(standing, kept, latest), place, aside: undefined };
}

/** The record that an answer would leave, and whether another doubt would follow. Nothing is saved. */
export function ifAnswered(
  table: Table,
  meeting: Meeting,
  answer: NewEntry[],
): { record: Data; doubts: number } {
  const { log, start, now: time } = meeting;
  const withMore = (
    entries: Meeting['entries'],
    more: NewEntry[],
    id: string,
  ): Meeting['entries'] =>
    followedBy(table, entries, pendingOf(table, more, { id, time }), table.snapshots[log]);
  const answered = withMore(meeting.entries, answer, 'answer');
  const settled = withMore(answered, settle({ ...meeting, entries: answered }).entries, 'settled');
  const { record, doubts } = fold(log, loadedSystem(systemIdOf(log)), settled, start);
  return { record, doubts };
}

/**
 * Plays the first of these events again, whatever comes of it. Of the later ones it only gathers
 * the dice that they now lack, and leaves them to settling, which holds back any that is grave.
 */
export const playAgainBatch = defineBatch(
  'playAgain',
  function* (table, log: LogId, first: Character, events: Revision[]) {
    const view = characterView(table, log) as CharacterView;
    const { system, rules } = view;
    const entries: NewEntry[] = [];
    let record = first;
    for (const entry of events) {
      const isFirst = entry === events[0];
      const isStale = isFirst || entry.stateHash !== stateHashOf(system, record.sheet);
      const past = isStale && requestOf(system, entry, record.sheet, rules.tableSets);
      let { effects } = entry;
      if (past) {
        const request = { ...requestOn(table, view, past.actionId), ...past };
        const dice = entry.cause?.answers ?? {};
        const { result } = yield* table.play(request, dice);
        const again = rewritten(entry, request, result, 'recalculated');
        const withDice = { ...contentOf(entry), cause: again.content.cause, stateHash: undefined };
        if (isFirst) entries.push(again);
        else if (Object.keys(result.answers).some((name) => dice[name] !== result.answers[name])) {
          entries.push({ ...revision(entry, withDice), doubt: entry.doubt });
        }
        ({ effects } = again.content);
      }
      record = apply(characterShape(system), record, effects);
    }
    return { label: 'Play again', entries };
  },
);

export function playingAgain({ events, index, copy }: OpenDoubt): Batch {
  const later = events.slice(index + 1).map(({ entry }) => entry);
  const { standing } = copy;
  const before = (events[index] as LogEvent).before as Character;
  return playAgainBatch(standing.log, before, [standing, ...later.filter(takesEffect)]);
}

/** Changing the past: undoing, correcting and moving an event. */
import type { AnySheet } from '../../engine/action';
import { coerce } from '../../engine/coerce';
import { apply, type Effect } from '../../engine/effects';
import type { Data } from '../../engine/fields';
import type { Result } from '../../engine/run';
import type { System } from '../../engine/system';
import { characterShape, type Character } from '../../log/character';
import {
  causeOf,
  contentOf,
  isUnderstood,
  type Content,
  type Entry,
  type Mark,
} from '../../log/entry';
import type { LogEvent } from '../../log/fold';
import {
  contentOfResult,
  effectsByHand,
  touchesSheet,
  type ActionRequest,
} from '../../log/content';
import { kindOf, systemIdOf, type LogId } from '../../log/ids';
import { requestOf } from '../../log/review';
import { newId, type NewEntry } from '../command';
import { readEvents } from '../queries/events';
import { save } from '../storage/save';
import { useStore, type State } from '../state';
import { snapshotsOf, mayChange, type CharacterView } from '../views';

export function revision({ log, slot, place }: Entry, content: Content): NewEntry {
  return { log, slot, place, mode: 'revise', content };
}

/** An overruling stays marked as one, whatever is done to it later. */
export function markAfter(content: Content, mark: Mark): Mark {
  return content.mark === 'overruled' ? content.mark : mark;
}

export function sheetAfter(system: System, { entry, before }: LogEvent): AnySheet {
  return apply(characterShape(system), before as Character, entry.effects).sheet;
}

/** The event, ready to run again on the sheet that is now before it. */
export function requestAgain(
  view: CharacterView,
  { entry, before }: LogEvent,
): ActionRequest | undefined {
  const request = requestOf(view.system, entry, before.sheet as AnySheet);
  return (
    request && { ...request, situation: { ...request.situation, tableSets: view.rules.tableSets } }
  );
}

const BELONGING = new Set(['present', 'party', 'player', 'retired', 'group']);

/** Being created, deleted or in a party is changed where it was set, and not in the log. */
export function canBeUndone(entry: Entry): boolean {
  return isUnderstood(entry) && !entry.effects.some(([, [field = '']]) => BELONGING.has(field));
}

export function setUndone(entry: Entry, undone: boolean): Promise<boolean> {
  const content = { ...contentOf(entry), undone };
  // Only a move may leave an event both undone and marked as moved.
  if (entry.mark === 'moved') content.mark = undefined;
  return save(`${undone ? 'Remove' : 'Restore'}: ${entry.summary}`, [revision(entry, content)]);
}

function withSheetEffects(entry: Entry, effects: Effect[]): Effect[] {
  return [...effects, ...entry.effects.filter((effect) => !touchesSheet(effect))];
}

export function rewritten(
  entry: Entry,
  request: ActionRequest,
  result: Result,
  mark: Mark,
): NewEntry {
  const content = contentOfResult(request, result);
  const effects = withSheetEffects(entry, content.effects);
  return revision(entry, { ...content, effects, mark: markAfter(content, mark) });
}

/** Replaces an event with a new run of its action. */
export function rewrite(
  entry: Entry,
  request: ActionRequest,
  result: Result,
  mark: Mark,
): Promise<boolean> {
  return save(`Change: ${entry.summary}`, [rewritten(entry, request, result, mark)]);
}

/** Whether the event is values that someone typed: a hand edit, or the character's creation. */
export function isTypedIn(entry: Entry): boolean {
  return isUnderstood(entry) && !entry.cause && entry.effects.some(touchesSheet);
}

/** Corrects an event that `isTypedIn`, so that it leaves `sheet` as it is given here. */
export function retype(
  system: System,
  { entry, before }: LogEvent,
  { sheet, note }: { sheet: Data; note: string },
): Promise<boolean> {
  const effects: Effect[] = before.present
    ? effectsByHand(system, before.sheet as AnySheet, sheet)
    : [['set', ['sheet'], coerce(system.sheet, sheet)]];
  const content = {
    ...contentOf(entry),
    effects: withSheetEffects(entry, effects),
    note: note || undefined,
    mark: markAfter(entry, 'corrected'),
  };
  return save(`Change: ${entry.summary}`, [revision(entry, content)]);
}

/** A round ends for everybody, so it is nobody's to move. */
export function canBeMoved(entry: Entry): boolean {
  const cause = causeOf(entry);
  return canBeUndone(entry) && (cause ? cause.action !== 'endRound' : isTypedIn(entry));
}

/** The others who play by the same system and whom this device may change, this party's first. */
export function moveTargets(
  { log: from, character }: CharacterView,
  state: State = useStore.getState(),
): LogId[] {
  const isHere = ({ party }: Character): boolean => party === character.party;
  const foes = snapshotsOf<Character>('foe', state).filter(({ record }) => isHere(record));
  return [...snapshotsOf<Character>('sheet', state), ...foes]
    .filter(({ log }) => log !== from && systemIdOf(log) === systemIdOf(from))
    .filter(({ record }) => record.present && !record.retired && mayChange(record, state))
    .toSorted((one, other) => Number(isHere(other.record)) - Number(isHere(one.record)))
    .map(({ log }) => log);
}

/** Where a moved event lands in another character's history. */
export interface Landing {
  view: CharacterView;
  place?: number;
  /** The event on the sheet that they had at the time. Absent for a hand edit. */
  request?: ActionRequest;
}

export async function landingOf(
  from: CharacterView,
  entry: Entry,
  view: CharacterView,
): Promise<Landing> {
  const next = (await readEvents(view.log)).find((event) => event.entry.place > entry.place);
  // A character made since then takes it as their latest event.
  const then = next?.before.present ? (next.before as Character) : undefined;
  const request = requestOf(view.system, entry, (then ?? view.character).sheet);
  const place = then && entry.place;
  if (!request) return { view, place };

  const isSameTable = view.party !== undefined && view.party === from.party;
  const options = isSameTable ? request.situation.options : view.rules.options;
  const situation = { ...request.situation, options, tableSets: view.rules.tableSets };
  return { view, place, request: { ...request, situation: { ...situation, eventId: newId() } } };
}

/** A party's players can read its characters' logs, and must learn nothing of anyone else from one. */
function mayKnow(reader: CharacterView, other: CharacterView): boolean {
  if (kindOf(reader.log) === 'foe') return true;
  const { party } = reader.character;
  return kindOf(other.log) === 'sheet' && (party === '' || party === other.character.party);
}

function nameIn(reader: CharacterView, other: CharacterView): string {
  if (mayKnow(reader, other)) return other.character.name;
  return kindOf(other.log) === 'foe' ? 'a foe' : 'someone outside the party';
}

/** Moves an event that `isTypedIn`. One that the rules played is moved by `replayBatch`. */
export function move(from: CharacterView, entry: Entry, landing: Landing): Promise<boolean> {
  return save(`Move: ${entry.summary}`, movingEntries(from, entry, landing));
}

/** Takes an event off one sheet and puts it on another. `run` is its new result there. */
export function movingEntries(
  from: CharacterView,
  entry: Entry,
  { view: to, place }: Landing,
  run?: { request: ActionRequest; result: Result },
): NewEntry[] {
  const noted = (words: string, note?: string): string => (note ? `${note} · ${words}` : words);
  const content: Content = run
    ? contentOfResult(run.request, run.result)
    : { ...contentOf(entry), effects: entry.effects.filter(touchesSheet) };

  const left: Content = { ...contentOf(entry), undone: true, mark: 'moved' };
  return [
    revision(entry, { ...left, note: noted(`Moved to ${nameIn(from, to)}`, entry.note) }),
    {
      log: to.log,
      place,
      slot: run?.request.situation.eventId,
      content: {
        ...content,
        mark: markAfter(content, 'moved'),
        note: noted(`Moved from ${nameIn(to, from)}`, mayKnow(to, from) ? entry.note : ''),
      },
    },
  ];
}

/** Moving an event to the character whom it really happened to. */
import type { Result } from '../../engine/play-action';
import type { Character } from '../../log/records/character';
import { requestOf, touchesSheet, type ActionRequest } from '../../log/content';
import { contentOf, type Content } from '../../log/entry';
import type { LogEvent } from '../../log/fold';
import { kindOf, systemIdOf, type LogId } from '../../log/ids';
import { contentAgain, markAfter, revision } from '../revisions';
import type { Revision } from '../../log/revision';
import { fightOf, type Moment } from '../../log/records/time';
import type { NewEntry } from '../entries';
import type { Table } from '../table';
import { mayChange, snapshotsOf, type CharacterView } from '../views';

/** The others who play by the same system and whom this device may change, this party's first. */
export function moveTargets(
  table: Table,
  { log: from, character }: Pick<CharacterView, 'log' | 'character'>,
): LogId[] {
  const isHere = ({ party }: Character): boolean => party === character.party;
  const foes = snapshotsOf<Character>(table, 'foe').filter(({ record }) => isHere(record));
  return [...snapshotsOf<Character>(table, 'sheet'), ...foes]
    .filter(({ log }) => log !== from && systemIdOf(log) === systemIdOf(from))
    .filter(({ record }) => record.present && !record.retired && mayChange(table, record))
    .toSorted((one, other) => Number(isHere(other.record)) - Number(isHere(one.record)))
    .map(({ log }) => log);
}

/** A point in a character's past. */
export type Past = { place: number; when: Moment };

/** Where a moved event lands in another character's history. */
export interface Landing {
  view: CharacterView;
  /** Its id there. */
  event: string;
  /** Absent where it becomes their latest event. */
  past?: Past;
  /** The event on the sheet that they had at the time. Absent for a hand edit. */
  request?: ActionRequest;
}

/** The first of a character's events that came after `moved`: by round if they were in its fight. */
function indexAfter(events: LogEvent[], moved: LogEvent): number {
  const isLater = ({ copy }: LogEvent): boolean => copy.first.time > moved.copy.first.time;
  const { fight, round = 1 } = moved.when;
  const last = events.findLastIndex((event) => fight && fightOf(event) === fight);
  if (last < 0) return events.findIndex(isLater);
  return events.findIndex((event, index) => {
    if (fightOf(event) !== fight) return index > last;
    const closesRound = event.step === 'round' || event.step === 'missedTurn';
    const lead = (event.when.round ?? 1) - round;
    return lead > 0 || (lead === 0 && (closesRound || (isLater(event) && !!event.entry.cause)));
  });
}

function pastBefore(events: LogEvent[], index: number, moved: LogEvent): Past | undefined {
  const [previous, next] = [events[index - 1], events[index]];
  // A character made since then takes it as their latest event.
  if (!previous || !next?.before.present) return undefined;
  const [low, high] = [previous, next].map(({ entry }) => entry.place) as [number, number];
  const { day, fight } = (next.before as Character).clock;
  const wasThere = [previous, next].some(({ when }) => when.fight === moved.when.fight);
  const inFight = fight && { fight: fight.id, round: fight.round };
  return {
    place: low < high ? (low + high) / 2 : high - 0.5,
    when: wasThere ? { ...moved.when, day } : { day, date: moved.when.date, ...inFight },
  };
}

/** `events` are those of the character whom it is moved to. */
export function landingOf(
  from: CharacterView,
  moved: LogEvent,
  view: CharacterView,
  events: LogEvent[],
  event: string,
): Landing {
  const index = indexAfter(events, moved);
  const past = pastBefore(events, index, moved);
  const then = past ? (events[index]?.before as Character) : view.character;
  const request = requestOf(view.system, moved.entry, then.sheet, view.rules.tableSets);
  if (!request) return { view, event, past };

  const isSameTable = view.party !== undefined && view.party === from.party;
  const options = isSameTable ? request.situation.options : view.rules.options;
  const situation = { ...request.situation, options, eventId: event };
  return { view, event, past, request: { ...request, situation } };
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

/** Takes an event off one sheet and puts it on another. `run` is its new result there. */
export function movingEntries(
  from: CharacterView,
  entry: Revision,
  { view: to, event, past }: Landing,
  run?: { request: ActionRequest; result: Result },
): NewEntry[] {
  const noted = (words: string, note?: string): string => (note ? `${note} · ${words}` : words);
  const { summary, mark, effects } = entry;
  const content: Content = run
    ? contentAgain({ ...entry, effects: [] }, run.request, run.result)
    : { summary, mark, effects: effects.filter(touchesSheet) };
  const isOpen = mayKnow(to, from);

  const left: Content = { ...contentOf(entry), undone: true, mark: 'moved', movedAs: event };
  return [
    revision(entry, { ...left, note: noted(`Moved to ${nameIn(from, to)}`, entry.note) }),
    {
      log: to.log,
      event,
      ...(past && { ...past, pinned: true }),
      content: {
        ...content,
        by: isOpen ? entry.by : undefined,
        mark: markAfter(content, 'moved'),
        note: noted(`Moved from ${nameIn(to, from)}`, isOpen ? entry.note : ''),
      },
    },
  ];
}

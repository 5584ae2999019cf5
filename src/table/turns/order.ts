/** The turn order as the GM sees it, with the foes. */
import { dequal } from 'dequal/lite';
import { difference, type Effect } from '../../engine/effects';
import { weaponsOf } from '../../engine/fight';
import { kindOf, type LogId } from '../../log/ids';
import {
  hasTurnOrder,
  MOST_WEAPON_LETTERS,
  partyShape,
  type Fight,
  type Party,
} from '../../log/records/party';
import type { NewEntry } from '../entries';
import { cardsOf, foesOf } from '../foes';
import { gmEntry, gmRecord } from '../party';
import type { Table } from '../table';
import { characterView, partyRecord, type CharacterView } from '../views';
import type { Initiative } from './initiative';
import {
  hasActedIn,
  isSkipped,
  placedIn,
  placeIdOf,
  turnsIn,
  type Place,
  type Turns,
} from './shared-order';

export interface BoardPlace extends Place {
  base: number | null;
  /** Everyone who acts there. */
  views: CharacterView[];
  /** Those of them who can. */
  standing: number;
}

export type ViewOf = (log: LogId) => CharacterView | undefined;

/** Everyone on the board, in the order of the cards, with any initiative that they have. */
export function combatantsOf(
  table: Table,
  party: LogId,
  viewOf: ViewOf = (log) => characterView(table, log),
): BoardPlace[] {
  const { fight } = partyRecord(table, party) ?? {};
  const { groups, initiatives } = gmRecord(table, party);
  const sides = [
    ...cardsOf(table, party).map((log) => ({ name: undefined, logs: [log] })),
    ...groups.map(({ id, name }) => ({ name, logs: foesOf(table, party, id) })),
  ];
  return sides.flatMap(({ name, logs }): BoardPlace[] => {
    const views = logs.flatMap((log) => viewOf(log) ?? []);
    const [first] = views;
    if (!first) return [];
    const id = placeIdOf(first);
    const isMember = kindOf(first.log) === 'sheet';
    const isEntered = fight?.order.some((place) => place.id === id);
    const { base = null, value = null } =
      (isEntered && (isMember ? fight?.order : initiatives)?.find((each) => each.id === id)) || {};
    const standing = views.filter(({ status }) => !isSkipped(status)).length;
    const hasActed = !name && !!fight && hasActedIn(fight, first);
    const isOut = standing === 0;
    return [
      {
        id,
        name: name ?? first.character.name,
        initiative: value,
        base,
        views,
        standing,
        isOut,
        hasActed,
      },
    ];
  });
}

function tieBreakOf({ views: [view] }: BoardPlace): number {
  return view?.system.initiative.tieBreak(view.character.sheet, view.rules.options) ?? 0;
}

/** Puts one more into an order by its initiative, and leaves the rest as they are. */
export function inserted(order: BoardPlace[], place: BoardPlace): BoardPlace[] {
  const others = order.filter(({ id }) => id !== place.id);
  const { initiative } = place;
  const index = others.findIndex(
    (other) =>
      initiative !== null &&
      (other.initiative === null ||
        (initiative - other.initiative || tieBreakOf(place) - tieBreakOf(other)) > 0),
  );
  return index < 0 ? [...others, place] : others.toSpliced(index, 0, place);
}

/** Those who are in the order, with any initiative that a player has only just entered. */
export function orderAmong(combatants: BoardPlace[], fight: Fight): BoardPlace[] {
  const find = ({ id }: { id: string }): BoardPlace | [] =>
    combatants.find((place) => place.id === id) ?? [];
  const entered = fight.order.filter(({ position }) => position === null);
  return entered.flatMap(find).reduce(inserted, placedIn(fight).flatMap(find));
}

/** The place whose turn was last ended, or the nearest before it if that one has left the board. */
export function lastTurnAmong(order: Place[], fight: Fight): string {
  const ids = placedIn(fight).map(({ id }) => id);
  const upTo = ids.slice(0, ids.indexOf(fight.lastTurn) + 1);
  return upTo.findLast((id) => order.some((place) => place.id === id)) ?? '';
}

export interface BoardTurns extends Turns<BoardPlace> {
  order: BoardPlace[];
  /** On the board, and not yet in the order. */
  latecomers: BoardPlace[];
}

export function boardTurns(table: Table, party: LogId): BoardTurns {
  const record = partyRecord(table, party);
  const combatants = combatantsOf(table, party);
  const fight = hasTurnOrder(record) ? record?.fight : undefined;
  const order = fight ? orderAmong(combatants, fight) : [];
  const latecomers = combatants.filter((place) => !order.includes(place));
  return { ...turnsIn(order, fight ? lastTurnAmong(order, fight) : ''), order, latecomers };
}

/** The order in its shared form. A foe's place holds its position and whether it is out, no more. */
function sharedPlaces(order: BoardPlace[]): Fight['order'] {
  return order.map(({ id, base, initiative, isOut }, position) =>
    kindOf(id) === 'sheet'
      ? { id, position, base, value: initiative, isOut: false }
      : { id, position, base: null, value: null, isOut },
  );
}

/** Stores only what differs, so that undoing an earlier change to the order still takes effect. */
export function changesTo(party: Party, changes: Partial<Party>): Effect[] {
  return difference(partyShape(undefined), party, { ...party, ...changes });
}

/** The entries that make `order` the turn order of `fight`, which may be about to start. */
export function orderEntries(
  table: Table,
  party: LogId,
  fight: Fight,
  order: BoardPlace[],
  summary: string,
): NewEntry[] {
  const before = { ...(partyRecord(table, party) as Party), fight };
  const lastTurn = lastTurnAmong(order, fight);
  const effects = changesTo(before, { fight: { ...fight, lastTurn, order: sharedPlaces(order) } });
  const initiatives = order
    .filter(({ id }) => kindOf(id) !== 'sheet')
    .map(({ id, base, initiative }): Initiative & { id: string } => ({
      id,
      base,
      value: initiative,
    }));
  const isSame = dequal(initiatives, gmRecord(table, party).initiatives);
  return [
    ...(effects.length > 0 ? [{ log: party, content: { summary, effects } }] : []),
    ...(isSame ? [] : [gmEntry(party, summary, [['set', ['initiatives'], initiatives]])]),
  ];
}

export function shownFoesOf(table: Table, party: LogId): Party['shownFoes'] {
  return gmRecord(table, party)
    .groups.filter(({ shown }) => shown)
    .map(({ id, name }) => {
      const sheets = foesOf(table, party, id).flatMap(
        (log) => characterView(table, log)?.character.sheet ?? [],
      );
      const weapons = new Set(sheets.flatMap(weaponsOf).map((weapon) => weapon.name));
      return { id, name, weapons: [...weapons].join(', ').slice(0, MOST_WEAPON_LETTERS) };
    });
}

/** A group that was cleared keeps its place, marked as out, in case that is undone. */
export function keepingAbsent(fight: Fight, order: BoardPlace[]): Fight {
  const isPlaced = fight.order.every(
    ({ id, position }) => position !== null || !order.some((place) => place.id === id),
  );
  const shared = sharedPlaces(order);
  const places = fight.order.map((place) => {
    const now = shared.find(({ id }) => id === place.id);
    if (!now) return { ...place, isOut: kindOf(place.id) !== 'sheet' };
    return { ...place, isOut: now.isOut, position: isPlaced ? place.position : now.position };
  });
  return { ...fight, order: places };
}

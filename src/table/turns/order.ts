/** The turn order as the GM sees it, with the foes. */
import { dequal } from 'dequal/lite';
import { difference, under, type Effect } from '../../engine/effects';
import { kindOf, type LogId } from '../../log/ids';
import { fightField, hasTurnOrder, newFight, type Fight } from '../../log/records/party';
import type { NewEntry } from '../entries';
import { cardsOf, foesOf } from '../foes';
import { gmEntry, gmRecord } from '../party';
import type { Table } from '../table';
import { placedIn, placeIdOf, runningFight } from '../turn-facts';
import { isSkipped, turnsIn, type Place, type Turns } from '../turn-order';
import { characterView, partyRecord, type CharacterView } from '../views';

export interface BoardPlace extends Place {
  base: number | null;
  /** Everyone who acts there. */
  views: CharacterView[];
  /** Those of them who can. */
  standing: number;
}

/** The part of a place that follows from who is in it. */
export function occupiedBy(
  views: CharacterView[],
): Pick<BoardPlace, 'views' | 'standing' | 'isOut'> {
  const standing = views.filter(({ status }) => !isSkipped(status)).length;
  return { views, standing, isOut: standing === 0 };
}

/** Everyone on the board, in the order of the cards, with any initiative that they have. */
export function combatantsOf(table: Table, party: LogId): BoardPlace[] {
  const { fight } = partyRecord(table, party) ?? {};
  const { groups, initiatives } = gmRecord(table, party);
  const sides = [
    ...cardsOf(table, party).map((log) => ({ name: undefined, logs: [log] })),
    ...groups.map(({ id, name }) => ({ name, logs: foesOf(table, party, id) })),
  ];
  return sides.flatMap(({ name, logs }): BoardPlace[] => {
    const views = logs.flatMap((log) => characterView(table, log) ?? []);
    const [first] = views;
    if (!first) return [];
    const id = placeIdOf(first);
    const isMember = kindOf(first.log) === 'sheet';
    const isEntered = fight?.order.some((place) => place.id === id);
    const { base = null, value = null } =
      (isEntered && (isMember ? fight?.order : initiatives)?.find((each) => each.id === id)) || {};
    return [
      { id, name: name ?? first.character.name, initiative: value, base, ...occupiedBy(views) },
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

export interface BoardTurns extends Turns<BoardPlace> {
  /** On the board, and not yet in the order. */
  latecomers: BoardPlace[];
}

export function boardTurns(table: Table, party: LogId): BoardTurns {
  const combatants = combatantsOf(table, party);
  const fight = hasTurnOrder(partyRecord(table, party)) ? runningFight(table, party) : undefined;
  const order = fight ? orderAmong(combatants, fight) : [];
  const latecomers = combatants.filter((place) => !order.includes(place));
  return { ...turnsIn(order, fight), latecomers };
}

/**
 * The fight with this order in its shared form, where a foe's place holds only its position and
 * whether it is out. Whoever has left the board keeps a place, in case that is undone.
 */
function withOrder(fight: Fight, order: BoardPlace[]): Fight {
  const isOnBoard = ({ id }: { id: string }): boolean => order.some((place) => place.id === id);
  const placed = placedIn(fight).filter(isOnBoard);
  const isUnmoved = order.every(({ id }, index) => id === placed[index]?.id);
  const places = order.map(({ id, base, initiative, isOut }, index) => {
    const position = isUnmoved ? (placed[index]?.position ?? index) : index;
    return kindOf(id) === 'sheet'
      ? { id, position, base, value: initiative, isOut: false }
      : { id, position, base: null, value: null, isOut };
  });
  const absent = fight.order
    .filter((place) => !isOnBoard(place))
    .map((place) => ({ ...place, isOut: kindOf(place.id) !== 'sheet' }));
  return { ...fight, order: [...places, ...absent] };
}

/**
 * The entries that leave the party's fight as given, the party's own first. They hold only what
 * differs, so that undoing an earlier change still takes effect.
 */
export function fightEntries(
  table: Table,
  party: LogId,
  summary: string,
  { fight, order }: { fight: Fight; order: BoardPlace[] },
): NewEntry[] {
  const stored = partyRecord(table, party)?.fight ?? newFight(fight.id);
  const after = order.length > 0 ? withOrder(fight, order) : fight;
  const shared = under('fight', difference(fightField, stored, after));

  const { initiatives } = gmRecord(table, party);
  const secret = order.flatMap(({ id, base, initiative: value }): Effect[] => {
    const isKnown = initiatives.some((each) => dequal(each, { id, base, value }));
    return isKnown || kindOf(id) === 'sheet' ? [] : [['set', ['initiatives', id], { base, value }]];
  });
  return [
    ...(shared.length > 0 ? [{ log: party, content: { summary, effects: shared } }] : []),
    ...(secret.length > 0 ? [gmEntry(party, summary, secret)] : []),
  ];
}

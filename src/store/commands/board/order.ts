/** The turn order as the GM sees it, with the foes, and what the phones are told of it. */
import { dequal } from 'dequal/lite';
import { difference, type Effect } from '../../../engine/effects';
import { weaponsOf } from '../../../engine/fight';
import { kindOf, type LogId } from '../../../log/ids';
import {
  hasTurnOrder,
  MOST_WEAPON_LETTERS,
  partyShape,
  type Fight,
  type Party,
} from '../../../log/records/party';
import { commandOf, type NewEntry } from '../../command';
import { useStore, type State } from '../../state';
import { enqueue, save, saveNow } from '../../storage/save';
import {
  hasActedIn,
  isSkipped,
  placedIn,
  placeIdOf,
  turnsIn,
  type Place,
  type Turns,
} from '../../turn-order';
import { characterView, partyRecord, type CharacterView } from '../../views';
import type { Initiative } from '../initiative';
import { gmEntry, gmRecord } from '../parties';
import { cardsOf, foesOf } from './foes';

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
  party: LogId,
  state: State = useStore.getState(),
  viewOf: ViewOf = (log) => characterView(log, state),
): BoardPlace[] {
  const { fight } = partyRecord(party, state) ?? {};
  const { groups, initiatives } = gmRecord(party, state);
  const sides = [
    ...cardsOf(party, state).map((log) => ({ name: undefined, logs: [log] })),
    ...groups.map(({ id, name }) => ({ name, logs: foesOf(party, id, state) })),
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

export function boardTurns(party: LogId, state: State = useStore.getState()): BoardTurns {
  const record = partyRecord(party, state);
  const combatants = combatantsOf(party, state);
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
function changesTo(party: Party, changes: Partial<Party>): Effect[] {
  return difference(partyShape(undefined), party, { ...party, ...changes });
}

/** The entries that make `order` the turn order of `fight`, which may be about to start. */
export function orderEntries(
  party: LogId,
  fight: Fight,
  order: BoardPlace[],
  summary: string,
): NewEntry[] {
  const before = { ...(partyRecord(party) as Party), fight };
  const lastTurn = lastTurnAmong(order, fight);
  const effects = changesTo(before, { fight: { ...fight, lastTurn, order: sharedPlaces(order) } });
  const initiatives = order
    .filter(({ id }) => kindOf(id) !== 'sheet')
    .map(({ id, base, initiative }): Initiative & { id: string } => ({
      id,
      base,
      value: initiative,
    }));
  const isSame = dequal(initiatives, gmRecord(party).initiatives);
  return [
    ...(effects.length > 0 ? [{ log: party, content: { summary, effects } }] : []),
    ...(isSame ? [] : [gmEntry(party, summary, [['set', ['initiatives'], initiatives]])]),
  ];
}

function shownFoesOf(party: LogId): Party['shownFoes'] {
  return gmRecord(party)
    .groups.filter(({ shown }) => shown)
    .map(({ id, name }) => {
      const sheets = foesOf(party, id).flatMap((log) => characterView(log)?.character.sheet ?? []);
      const weapons = new Set(sheets.flatMap(weaponsOf).map((weapon) => weapon.name));
      return { id, name, weapons: [...weapons].join(', ').slice(0, MOST_WEAPON_LETTERS) };
    });
}

/**
 * Tells the phones what they cannot work out: where a player's own initiative falls, which foes are
 * out, and what the GM has shown. It follows from other changes, so it is not on the undo list.
 */
export function tellPhones(party: LogId): Promise<unknown> {
  return enqueue(async () => {
    const record = partyRecord(party);
    if (!record || useStore.getState().unsaved.length > 0) return;
    const { order } = boardTurns(party);
    const fight = record.fight && hasTurnOrder(record) && keepingAbsent(record.fight, order);
    const effects = changesTo(record, { shownFoes: shownFoesOf(party), ...(fight && { fight }) });
    const entry = { log: party, content: { summary: 'Turn order updated', effects } };
    if (effects.length > 0) await saveNow(commandOf(entry.content.summary, [entry], 'none'));
  });
}

/** A group that was cleared keeps its place, marked as out, in case that is undone. */
function keepingAbsent(fight: Fight, order: BoardPlace[]): Fight {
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

export function showGroup(party: LogId, id: string, shown: boolean): Promise<boolean> {
  const name = gmRecord(party).groups.find((group) => group.id === id)?.name;
  const summary = shown ? `Showed ${name} to the players` : `Hid ${name} from the players`;
  return save(summary, [gmEntry(party, summary, [['set', ['groups', id, 'shown'], shown]])]);
}

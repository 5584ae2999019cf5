/** The turn order as every device in the party can see it, and whose turn it is. */
import type { Status } from '../../engine/status';
import { murmur } from '../../log/hash';
import { kindOf, type LogId } from '../../log/ids';
import type { Fight } from '../../log/records/party';
import { hasPassed } from '../../log/records/time';
import type { Table } from '../table';
import { characterView, partyRecord, type CharacterView } from '../views';

/** One character, or one group of foes. */
export interface Place {
  id: string;
  name: string;
  initiative: number | null;
  /** Nobody there can take a turn, so it is skipped. */
  isOut: boolean;
  hasActed: boolean;
}

export const HIDDEN_FOE = 'A foe';

/** A promoted foe's log must not reach the phones, so its place goes by a hash of that. */
export function placeIdOf({ log, character }: CharacterView): string {
  return kindOf(log) === 'sheet' ? log : character.group || murmur(log);
}

export function isSkipped({ down, awake }: Status): boolean {
  return down || !awake;
}

export function hasActedIn({ id, round }: Fight, { character, status }: CharacterView): boolean {
  const when = { day: character.clock.day, date: 0, fight: id, round };
  return status.hasActed === true || hasPassed(character.clock, { when, step: 'turn' });
}

export function placedIn({ order }: Fight): Fight['order'] {
  return order
    .filter(({ position }) => position !== null)
    .toSorted((one, other) => Number(one.position) - Number(other.position));
}

export function sharedOrder(table: Table, party: LogId): Place[] {
  const { fight, shownFoes = [] } = partyRecord(table, party) ?? {};
  return (fight ? placedIn(fight) : []).flatMap(({ id, value, isOut }): Place[] => {
    if (kindOf(id) !== 'sheet') {
      const name = shownFoes.find((foes) => foes.id === id)?.name ?? HIDDEN_FOE;
      return [{ id, name, initiative: null, isOut, hasActed: false }];
    }
    const view = characterView(table, id);
    if (!view || !fight) return [];
    const { name, present, retired, party: own } = view.character;
    const isGone = !present || retired || own !== party;
    const hasActed = hasActedIn(fight, view);
    return [{ id, name, initiative: value, isOut: isGone || isSkipped(view.status), hasActed }];
  });
}

export interface Turns<Item extends Place> {
  /** Absent once everyone has had their turn, until the GM ends the round. */
  now?: Item;
  /** Who follows, which may be in the next round. */
  next?: Item;
  isLastOfRound: boolean;
  /** Those whose turn is over in this round. */
  past: Item[];
}

/**
 * It is the turn of the first who has yet to act, after the last turn that the GM ended. So a
 * player's own End my turn moves every screen on, and their Undo moves it back.
 */
export function turnsIn<Item extends Place>(places: Item[], lastTurn: string): Turns<Item> {
  const ahead = places.slice(places.findIndex(({ id }) => id === lastTurn) + 1);
  const [now, following] = ahead.filter(({ isOut, hasActed }) => !isOut && !hasActed);
  const reached = now ? places.indexOf(now) : places.length;
  return {
    now,
    next: following ?? places.find(({ isOut }) => !isOut),
    isLastOfRound: !following,
    past: places.filter(({ isOut, hasActed }, index) => !isOut && (hasActed || index < reached)),
  };
}

export function sharedTurns(table: Table, party: LogId): Turns<Place> {
  return turnsIn(sharedOrder(table, party), partyRecord(table, party)?.fight?.lastTurn ?? '');
}

export function isTurnOf(table: Table, view: CharacterView): boolean {
  return sharedTurns(table, view.character.party).now?.id === placeIdOf(view);
}

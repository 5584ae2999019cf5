/** The turn order as every device in the party can see it, and whose turn it is. */
import type { Status } from '../engine/status';
import { kindOf, type LogId } from '../log/ids';
import { momentOf, type Fight } from '../log/records/party';
import type { NewEntry } from './entries';
import type { Table } from './table';
import {
  factEntry,
  hasFact,
  placedIn,
  placeIdOf,
  placesThat,
  runningFight,
  type TurnFact,
} from './turn-facts';
import { characterView, followsGm, isInCrowd, partyRecord, type CharacterView } from './views';

/** One character, or one group of foes. */
export interface Place {
  id: string;
  name: string;
  initiative: number | null;
  /** Nobody there can take a turn, so it is skipped. */
  isOut: boolean;
}

export interface Turns<Item extends Place = Place> {
  order: Item[];
  /** Absent once everyone has had their turn, until the GM ends the round. */
  now?: Item;
  /** Who follows, which may be in the next round. */
  next?: Item;
  isLastOfRound: boolean;
  /** Those whose turn is over in this round. */
  past: Item[];
  /** Those who are holding their turn back. */
  delayed: Item[];
}

export const HIDDEN_FOE = 'A foe';

export function isSkipped({ down, awake }: Status): boolean {
  return down || !awake;
}

/** Until someone ends or delays the fight's first turn, initiatives are still being entered. */
export function isOpening(fight: Fight): boolean {
  const hasAnyone = (fact: TurnFact): boolean => placesThat(fight, fact).length > 0;
  return fight.round === 1 && !hasAnyone('ended') && !hasAnyone('delayed');
}

/**
 * A turn that has begun is finished first. After it comes the highest place that has not had its
 * turn in this round, and last of all those who have delayed.
 */
export function turnsIn<Item extends Place>(order: Item[], fight: Fight | undefined): Turns<Item> {
  if (!fight) return { order, isLastOfRound: true, past: [], delayed: [] };
  const among = (ids: string[]): Item[] =>
    ids
      .map((id) => order.find((place) => place.id === id && !place.isOut))
      .filter((place) => place !== undefined);
  const past = among(placesThat(fight, 'ended'));
  const delayed = among(placesThat(fight, 'delayed')).filter((place) => !past.includes(place));
  const begun = isOpening(fight) ? [] : among(placesThat(fight, 'begun'));
  const ready = [...new Set([...begun, ...order])].filter(
    (place) => !place.isOut && !past.includes(place) && !delayed.includes(place),
  );
  const [now, following] = [...ready, ...delayed];
  return {
    order,
    now,
    next: following ?? order.find(({ isOut }) => !isOut),
    isLastOfRound: !following,
    past,
    delayed: delayed.filter((place) => place !== now),
  };
}

function sharedOrder(table: Table, party: LogId): Place[] {
  const { fight, shownFoes = [] } = partyRecord(table, party) ?? {};
  return (fight ? placedIn(fight) : []).flatMap(({ id, value, isOut }): Place[] => {
    if (kindOf(id) !== 'sheet') {
      const name = shownFoes.find((foes) => foes.id === id)?.name ?? HIDDEN_FOE;
      return [{ id, name, initiative: null, isOut }];
    }
    const view = characterView(table, id);
    if (!view) return [];
    const { name, present, retired, party: own } = view.character;
    const isGone = !present || retired || own !== party;
    return [{ id, name, initiative: value, isOut: isGone || isSkipped(view.status) }];
  });
}

export function sharedTurns(table: Table, party: LogId): Turns {
  return turnsIn(sharedOrder(table, party), runningFight(table, party));
}

export function isTurnOf(table: Table, view: CharacterView): boolean {
  return sharedTurns(table, view.character.party).now?.id === placeIdOf(view);
}

/** Whether they have had their turn in the round that they are in, which may be of a fight of their own. */
export function hasHadTurn(table: Table, view: CharacterView): boolean {
  const fight = runningFight(table, view.character.party);
  const when = momentOf(view.character, view.party, followsGm(table, view));
  if (!fight || fight.id !== when.fight) return view.character.sheet.turnCounted;
  const hasEnded = hasFact({ ...fight, round: when.round ?? 1 }, 'ended', placeIdOf(view));
  return hasEnded || (isInCrowd(view) && view.character.sheet.turnCounted);
}

/** Tells the party's fight of a turn that was played on one sheet. A foe does not end its group's. */
export function turnEndedEntries(view: CharacterView, { step, when }: NewEntry): NewEntry[] {
  const id = view.party?.fight?.id;
  if (step !== 'turn' || !id || id !== when?.fight || isInCrowd(view)) return [];
  const round = { id, round: when.round ?? 1 };
  return [factEntry(view.character.party, 'Turn ended', round, ['ended', placeIdOf(view)])];
}

export function delayEntry(
  party: LogId,
  fight: Fight,
  place: string,
  isDelayed: boolean,
): NewEntry {
  const summary = isDelayed ? 'Turn delayed' : 'Delayed turn taken';
  return factEntry(party, summary, fight, ['delayed', place, isDelayed]);
}

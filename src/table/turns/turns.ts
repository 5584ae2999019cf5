/** Setting the turn order, and moving through it. */
import type { Effect } from '../../engine/effects';
import type { LogId } from '../../log/ids';
import { hasTurnOrder, type Fight } from '../../log/records/party';
import { defineBatch, entriesOf, type Played, type Playing, type TableInPlay } from '../batch';
import type { NewEntry } from '../entries';
import { nextName } from '../requests';
import { isInCrowd, partyRecord } from '../views';
import { fightStartEntries } from './fight';
import { initiativeFrom, rolledInitiative, typedInitiative, type Initiative } from './initiative';
import {
  boardTurns,
  combatantsOf,
  inserted,
  orderAmong,
  orderEntries,
  type BoardPlace,
} from './order';
import { endRound, takeInCrowd } from './rounds';
import { turnsIn } from './shared-order';

/** What the GM has settled by hand. */
export interface Arrangement {
  typed: Record<string, number>;
  /** The ids of the places that are in the order already, as the GM sees them. */
  sequence?: string[];
  /** The GM has moved places by hand, so a typed number does not move one again. */
  isKept?: boolean;
}

/** Rolls for everyone who has no place yet, and starts the fight if none is running. */
export const initiativeBatch = defineBatch(
  'initiative',
  function* (table, party: LogId, { typed, sequence, isKept }: Arrangement) {
    const running = partyRecord(table, party)?.fight;
    const fight: Fight = running ?? {
      id: nextName(table, party),
      round: 1,
      order: [],
      lastTurn: '',
    };
    const combatants = combatantsOf(table, party);
    const placed = orderAmong(combatants, fight);
    let order =
      sequence?.flatMap((id) => combatants.find((place) => place.id === id) ?? []) ?? placed;

    for (const place of combatants) {
      const [view] = place.views;
      const number = Object.hasOwn(typed, place.id) ? typed[place.id] : undefined;
      if (!view || (number === undefined && order.includes(place))) continue;
      const { base, value }: Initiative =
        number === undefined
          ? yield* table.ask(place.name, rolledInitiative(view))
          : typedInitiative(view, number);
      const numbered = { ...place, base, initiative: value };
      const stays = isKept && order.includes(place);
      order = stays ? order.with(order.indexOf(place), numbered) : inserted(order, numbered);
    }

    const summary = placed.length > 0 ? 'Turn order changed' : 'Initiative rolled';
    const isFirst = boardTurns(table, party).order.length === 0;
    const due = isFirst ? yield* beginTurn(table, fight, order, '') : [];
    const entries = [
      ...(running ? [] : fightStartEntries(table, party)),
      ...orderEntries(table, party, fight, order, summary),
      ...entriesOf(due),
    ];
    return { label: isFirst ? 'Roll initiative' : 'Change the turn order', entries };
  },
);

/** Plays what is due as the next turn begins, and for anyone unconscious who is skipped on the way. */
function* beginTurn(
  table: TableInPlay,
  fight: Fight,
  order: BoardPlace[],
  after: string,
): Playing<Played[]> {
  const { now } = turnsIn(order, after);
  const from = order.findIndex(({ id }) => id === after) + 1;
  const reached = order.slice(from, now ? order.indexOf(now) + 1 : undefined);
  return yield* table.takeAll(
    reached
      .filter(({ hasActed }) => !hasActed)
      .flatMap(({ views }) => views)
      .filter(({ status }) => !status.down)
      .map((view) => ({
        log: view.log,
        action: 'startTurn',
        eventId: `start:${fight.id}:${fight.round}`,
        inFight: true,
        isRolledByApp: isInCrowd(view),
      })),
  );
}

function* endTurnOf(table: TableInPlay, { views }: BoardPlace, round: number): Playing<Played[]> {
  const [first] = views;
  if (first && !isInCrowd(first))
    return yield* table.takeAll([{ log: first.log, action: 'endTurn', round }]);
  return yield* takeInCrowd(table, views, ({ log }) => [{ log, action: 'endTurn', round }]);
}

/**
 * Ends the turn of the place `ending`, begins the next, and ends the round after the last. With
 * `hasEnded`, that player has just ended it on their phone, and only the rest is left to do.
 */
export const nextTurnBatch = defineBatch(
  'nextTurn',
  function* (table, party: LogId, ending: string, hasEnded: boolean) {
    const fight = partyRecord(table, party)?.fight;
    const { now, order } = boardTurns(table, party);
    // A phone may have moved the turn on between the tap and now.
    if (!fight || (!hasEnded && (now?.id ?? '') !== ending)) return { label: '', entries: [] };
    const fresh = (): BoardPlace[] => combatantsOf(table, party, table.view);

    const played = now && !hasEnded ? yield* endTurnOf(table, now, fight.round) : [];
    const after = ending || (order.at(-1)?.id ?? '');
    const rest = orderAmong(fresh(), fight);
    played.push(...(yield* beginTurn(table, fight, rest, after)));
    if (turnsIn(rest, after).now) {
      const effects: Effect[] = [['set', ['fight', 'lastTurn'], ending]];
      // Not marked as a step of time: a log counts one turn a round, and the party's has many.
      const moved: NewEntry = { log: party, content: { summary: 'Turn ended', effects } };
      const label = hasEnded ? 'The start of a turn' : `End ${now?.name}’s turn`;
      return { label, entries: [...entriesOf(played), ...(hasEnded ? [] : [moved])] };
    }

    const closing = yield* nextRound(table, party, fight, rest);
    return { label: 'End round', entries: [...entriesOf(played), ...closing] };
  },
);

/** `past` is the places that have had their turn. End round plays it for the others. */
function* nextRound(
  table: TableInPlay,
  party: LogId,
  fight: Fight,
  past: BoardPlace[],
): Playing<NewEntry[]> {
  const acted = new Set(past.flatMap(({ views }) => views.map(({ log }) => log)));
  const played = yield* endRound(table, party, fight.round, acted);
  const next = { ...fight, round: fight.round + 1, lastTurn: '' };
  const effects: Effect[] = [
    ['set', ['fight', 'round'], next.round],
    ['set', ['fight', 'lastTurn'], ''],
  ];
  const summary = `Round ${fight.round} ended`;
  const entries = [
    ...entriesOf(played),
    { log: party, step: 'round' as const, content: { summary, effects } },
  ];
  if (!hasTurnOrder(partyRecord(table, party))) return entries;

  const places = orderAmong(combatantsOf(table, party, table.view), fight);
  const order = resorted(places.map((place) => ({ ...place, hasActed: false })));
  const due = yield* beginTurn(table, next, order, '');
  const isChanged = order.some(
    (place, index) =>
      place.initiative !== places[index]?.initiative || place.id !== places[index]?.id,
  );
  const changes = isChanged ? orderEntries(table, party, next, order, 'Turn order changed') : [];
  return [...entries, ...changes, ...entriesOf(due)];
}

/** In a system where wounds lower initiative, those whose number has changed take a new place. */
function resorted(order: BoardPlace[]): BoardPlace[] {
  return order.reduce((sorted, place) => {
    const view = place.views.find(({ status }) => !status.down);
    if (!view?.system.initiative.changesEachRound || place.base === null) return sorted;
    const { value } = initiativeFrom(view, place.base);
    return value === place.initiative ? sorted : inserted(sorted, { ...place, initiative: value });
  }, order);
}

export const endRoundBatch = defineBatch('endRound', function* (table, party: LogId) {
  const fight = partyRecord(table, party)?.fight;
  const entries = fight ? yield* nextRound(table, party, fight, boardTurns(table, party).past) : [];
  return { label: 'End round', entries };
});

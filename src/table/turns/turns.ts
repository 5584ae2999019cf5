/**
 * Moving through a fight, turn by turn. Each batch names the turn or the round that it ends, and
 * does nothing if that has passed, so two devices that both move on move on once.
 */
import type { LogId } from '../../log/ids';
import type { Fight } from '../../log/records/party';
import {
  defineBatch,
  entriesOf,
  type Ending,
  type Move,
  type Played,
  type Playing,
  type TableInPlay,
} from '../batch';
import type { NewEntry } from '../entries';
import { hasFact, inNextRound, runningFight, withFact } from '../turn-facts';
import { isOpening, turnsIn } from '../turn-order';
import { isInCrowd } from '../views';
import { initiativeFrom, leaderOf } from './initiative';
import { boardTurns, combatantsOf, fightEntries, inserted, type BoardPlace } from './order';
import { endRound, takeInCrowd } from './rounds';

/** A fight as a batch has left it so far. */
export interface Standing {
  fight: Fight;
  order: BoardPlace[];
  /** The steps that are to be saved. */
  played: Played[];
}

const NOTHING: Ending = { label: '', entries: [] };

function standingIn(table: TableInPlay, party: LogId, round: number): Standing | undefined {
  const fight = runningFight(table, party);
  if (fight?.round !== round) return undefined;
  return { fight, order: boardTurns(table, party).order, played: [] };
}

/** The same, after more steps, which may have taken someone out. */
function after(table: TableInPlay, party: LogId, before: Standing, played: Played[]): Standing {
  const order =
    before.order.length > 0 && played.length > 0
      ? refreshed(table, party, before.order)
      : before.order;
  return { ...before, order, played: [...before.played, ...played] };
}

function refreshed(table: TableInPlay, party: LogId, order: BoardPlace[]): BoardPlace[] {
  const combatants = combatantsOf(table, party, table.view);
  return order.map((place) => {
    const { views, standing, isOut } = combatants.find(({ id }) => id === place.id) ?? place;
    return { ...place, views, standing, isOut };
  });
}

function* takeAt(
  table: TableInPlay,
  { views }: BoardPlace,
  move: Omit<Move, 'log'>,
): Playing<Played[]> {
  const [first] = views;
  return first && !isInCrowd(first)
    ? yield* table.takeAll([{ ...move, log: first.log }])
    : yield* takeInCrowd(table, views, ({ log }) => [{ ...move, log }]);
}

/** Notes whose turn it is, and plays what is due as it begins. A turn begins only once. */
export function* beginTurn(
  table: TableInPlay,
  party: LogId,
  standing: Standing,
): Playing<Standing> {
  const { now } = turnsIn(standing.order, standing.fight);
  if (!now) return standing;
  let { fight } = standing;
  if (hasFact(fight, 'begun', now.id) && !isOpening(fight))
    return { ...standing, fight: withFact(fight, 'delayed', now.id, false) };

  const isNew = !hasFact(fight, 'begun', now.id);
  if (isOpening(fight)) fight = { ...fight, begun: [] };
  fight = withFact(withFact(fight, 'begun', now.id), 'delayed', now.id, false);
  const { id, round } = fight;
  const start = { action: 'startTurn', eventId: `start:${id}:${round}`, round, inFight: true };
  const played = isNew ? yield* takeAt(table, now, start) : [];
  const begun = after(table, party, { ...standing, fight }, played);
  // What ends as a turn begins can take its bearer out, and the turn then passes on.
  return played.length > 0 ? yield* beginTurn(table, party, begun) : begun;
}

/** In a system where wounds lower initiative, whoever's number has changed takes a new place. */
function resorted(order: BoardPlace[]): BoardPlace[] {
  return order.reduce((sorted, place) => {
    const { base, views, isOut } = place;
    if (isOut || base === null || !views[0]?.system.initiative.changesEachRound) return sorted;
    const { value } = initiativeFrom(leaderOf(views, base), base);
    return value === place.initiative ? sorted : inserted(sorted, { ...place, initiative: value });
  }, order);
}

function* closeRound(table: TableInPlay, party: LogId, standing: Standing): Playing<Ending> {
  const { fight } = standing;
  const ended = after(table, party, standing, yield* endRound(table, party, fight));
  const fresh = { ...ended, fight: inNextRound(fight), order: resorted(ended.order) };
  const next = yield* beginTurn(table, party, fresh);
  const noted = fightEntries(table, party, `Round ${fight.round} ended`, next).map(
    (entry): NewEntry => (entry.log === party ? { ...entry, step: 'round' } : entry),
  );
  return { label: 'End round', entries: [...entriesOf(next.played), ...noted] };
}

/** Begins the next turn or, with nobody left to act, ends the round. */
function* moveOn(
  table: TableInPlay,
  party: LogId,
  standing: Standing,
  label: string,
): Playing<Ending> {
  const next = yield* beginTurn(table, party, standing);
  if (!turnsIn(next.order, next.fight).now) return yield* closeRound(table, party, next);
  return {
    label,
    entries: [...entriesOf(next.played), ...fightEntries(table, party, 'Next turn', next)],
  };
}

/** Ends the turn of this place, or with '' the round in which nobody is left to act. */
export const nextTurnBatch = defineBatch(
  'nextTurn',
  function* (table, party: LogId, round: number, place: string) {
    const standing = standingIn(table, party, round);
    const now = standing && turnsIn(standing.order, standing.fight).now;
    if (!standing || (now?.id ?? '') !== place) return NOTHING;
    if (!now) return yield* closeRound(table, party, standing);

    const begun = yield* beginTurn(table, party, standing);
    const played = yield* takeAt(table, refreshed(table, party, [now])[0] ?? now, {
      action: 'endTurn',
      round,
    });
    const fight = withFact(begun.fight, 'ended', now.id);
    const ended = after(table, party, { ...begun, fight }, played);
    return yield* moveOn(table, party, ended, `End ${now.name}’s turn`);
  },
);

/** Whoever has not had their turn loses it, and their sheet counts it as gone. */
export const endRoundBatch = defineBatch(
  'endRound',
  function* (table, party: LogId, round: number) {
    const standing = standingIn(table, party, round);
    return standing ? yield* closeRound(table, party, standing) : NOTHING;
  },
);

/**
 * What the GM's device plays by itself when the turn has moved without Next: a player has ended or
 * delayed theirs, or whoever was up has fallen. Only a player's ending of the last turn `endsRound`,
 * since the GM could otherwise never undo a round's end.
 */
export const carryOnBatch = defineBatch(
  'carryOn',
  function* (table, party: LogId, round: number, endsRound: boolean) {
    const standing = standingIn(table, party, round);
    if (!standing || standing.order.length === 0) return NOTHING;
    const isOver = !turnsIn(standing.order, standing.fight).now;
    return isOver && !endsRound
      ? NOTHING
      : yield* moveOn(table, party, standing, 'The start of a turn');
  },
);

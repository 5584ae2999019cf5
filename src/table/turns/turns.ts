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
import { boardTurns, fightEntries, inserted, occupiedBy, type BoardPlace } from './order';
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
function after(table: TableInPlay, before: Standing, played: Played[]): Standing {
  if (played.length === 0) return before;
  return {
    ...before,
    order: refreshed(table, before.order),
    played: [...before.played, ...played],
  };
}

/** The same places, with everyone as the steps so far have left them. */
export function refreshed(table: TableInPlay, order: BoardPlace[]): BoardPlace[] {
  return order.map((place) => {
    const views = place.views.map((view) => table.view(view.log) ?? view);
    const isSame = views.every((view, index) => view === place.views[index]);
    return isSame ? place : { ...place, ...occupiedBy(views) };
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
export function* beginTurn(table: TableInPlay, standing: Standing): Playing<Standing> {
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
  const begun = after(table, { ...standing, fight }, played);
  // What ends as a turn begins can take its bearer out, and the turn then passes on.
  return played.length > 0 ? yield* beginTurn(table, begun) : begun;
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

function* inNewRound(table: TableInPlay, party: LogId, standing: Standing): Playing<Standing> {
  const { fight } = standing;
  const ended = after(table, standing, yield* endRound(table, party, fight));
  const fresh = { ...ended, fight: inNextRound(fight), order: resorted(ended.order) };
  return yield* beginTurn(table, fresh);
}

/** Begins the next turn or, with nobody left to act, ends the round. */
export function* carriedOn(
  table: TableInPlay,
  party: LogId,
  standing: Standing,
): Playing<Standing> {
  const next = yield* beginTurn(table, standing);
  return turnsIn(next.order, next.fight).now ? next : yield* inNewRound(table, party, next);
}

/** Ends the turn of the place that is up, and carries on. */
export function* afterTurn(
  table: TableInPlay,
  party: LogId,
  standing: Standing,
  now: BoardPlace,
): Playing<Standing> {
  const begun = yield* beginTurn(table, standing);
  const [place = now] = refreshed(table, [now]);
  const played = yield* takeAt(table, place, { action: 'endTurn', round: begun.fight.round });
  const fight = withFact(begun.fight, 'ended', now.id);
  return yield* carriedOn(table, party, after(table, { ...begun, fight }, played));
}

/** What is saved of a move from this round. `label` names one that stays within it. */
function saved(
  table: TableInPlay,
  party: LogId,
  round: number,
  next: Standing,
  label = '',
): Ending {
  const steps = entriesOf(next.played);
  if (next.fight.round === round) {
    return { label, entries: [...steps, ...fightEntries(table, party, 'Next turn', next)] };
  }
  const noted = fightEntries(table, party, `Round ${round} ended`, next).map((entry): NewEntry =>
    entry.log === party ? { ...entry, step: 'round' } : entry,
  );
  return { label: 'End round', entries: [...steps, ...noted] };
}

/** Ends the turn of this place, or with '' the round in which nobody is left to act. */
export const nextTurnBatch = defineBatch(
  'nextTurn',
  function* (table, party: LogId, round: number, place: string) {
    const standing = standingIn(table, party, round);
    const now = standing && turnsIn(standing.order, standing.fight).now;
    if (!standing || (now?.id ?? '') !== place) return NOTHING;
    const next = yield* now
      ? afterTurn(table, party, standing, now)
      : inNewRound(table, party, standing);
    return saved(table, party, round, next, `End ${now?.name}’s turn`);
  },
);

/** Whoever has not had their turn loses it, and their sheet counts it as gone. */
export const endRoundBatch = defineBatch(
  'endRound',
  function* (table, party: LogId, round: number) {
    const standing = standingIn(table, party, round);
    return standing
      ? saved(table, party, round, yield* inNewRound(table, party, standing))
      : NOTHING;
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
      : saved(table, party, round, yield* carriedOn(table, party, standing), 'The start of a turn');
  },
);

/** The GM's board, as far as a rehearsal taps it. */
import type { Fight } from '../../log/records/party';
import type { LogId } from '../../log/ids';
import type { Attack } from '../attacks/attack';
import { boutOf } from '../attacks/batch';
import { playAttack } from '../attacks/halves';
import type { Move, Played, Playing } from '../batch';
import { turnsIn } from '../turn-order';
import type { BoardPlace } from '../turns/order';
import { afterTurn, carriedOn, refreshed, type Standing } from '../turns/turns';
import { partyRecord, type CharacterView } from '../views';
import { outcomeOf, type DryRun } from './dry-run';

/** Each tap gives the steps that it played. */
export interface Board {
  view(log: LogId): CharacterView;
  /** Nobody is up in a round in which nobody can act. */
  turn(): { round: number; now?: BoardPlace };
  arrange(order: BoardPlace[]): Played[];
  take(move: Move): Played[];
  attack(attack: Attack): Played[];
  /** Ends the turn of this place. If they have fallen in it, or with none, it only moves on. */
  next(place?: string): Played[];
}

/** A board that saves nothing. */
export function dryBoard(table: DryRun, party: LogId): Board {
  let standing: Standing = {
    fight: partyRecord(table, party)?.fight as Fight,
    order: [],
    played: [],
  };

  function turn(): ReturnType<Board['turn']> {
    standing = { ...standing, order: refreshed(table, standing.order) };
    const { now } = turnsIn(standing.order, standing.fight);
    table.giveTurnTo(now?.views.map(({ log }) => log) ?? []);
    return { round: standing.fight.round, now };
  }

  function moveOn(playing: Playing<Standing>): Played[] {
    table.giveTurnTo([]);
    const { played, ...next } = outcomeOf(playing);
    standing = { ...next, played: [] };
    return played;
  }

  return {
    view: (log) => table.view(log) as CharacterView,
    turn,
    arrange: (order) => moveOn(carriedOn(table, party, { ...standing, order })),
    take: (move) => outcomeOf(table.takeAll([move])),
    attack(attack) {
      const bout = { ...boutOf(table, party, attack), creditOn: undefined };
      outcomeOf(playAttack(bout, attack, () => true));
      return bout.played;
    },
    next(place) {
      const { now } = turn();
      const hasEnded = now && now.id === place;
      return moveOn(
        hasEnded ? afterTurn(table, party, standing, now) : carriedOn(table, party, standing),
      );
    },
  };
}

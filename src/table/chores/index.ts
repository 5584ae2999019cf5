/** What the GM's device does by itself after a change, one thing at a time. */
import type { Entry } from '../../log/entry';
import type { LogId } from '../../log/ids';
import { answerBatch } from '../attacks/answer';
import { defineBatch, type Batch, type OpenBatch } from '../batch';
import { playBatch, type Finished, type Roller, type Waiting } from '../play-batch';
import type { Table } from '../table';
import { endsTurnIn, runningFight } from '../turn-facts';
import { boardTurns } from '../turns/order';
import { carryOnBatch } from '../turns/turns';
import { blowsToApply } from './blows';
import { upkeepEntries } from './upkeep';

const upkeepBatch = defineBatch('upkeep', function* (table, party: LogId) {
  return { label: 'Upkeep', entries: upkeepEntries(table, party) };
});

export interface Chore {
  batch: OpenBatch;
  /** Only what is due as a turn begins or a round ends can wait for someone's die. */
  progress: Waiting | Finished;
  isUndoable: boolean;
}

/**
 * Plays the first chore that is due, and gives nothing once all are done. `heard` is what the phones
 * have lately written in the party's log, and `id` names the chore's events.
 */
export function nextChore(
  table: Table,
  party: LogId,
  heard: Entry[],
  id: string,
  roller: Roller,
): Chore | undefined {
  function ifDue(given: Batch, isUndoable: boolean, dice = roller): Chore | undefined {
    const batch = { ...given, id };
    const progress = playBatch(table, batch, [], dice);
    return progress.done && progress.entries.length === 0
      ? undefined
      : { batch, progress, isUndoable };
  }

  const [posted] = blowsToApply(table, party, heard);
  if (posted) {
    const isReply = posted.aimed.some(({ blow }) => blow.isReply);
    const unattended = { ...roller, rollsAll: true, choosesAll: true };
    return ifDue(answerBatch(party, posted.id, {}), !isReply, unattended);
  }

  const upkeep = ifDue(upkeepBatch(party), false);
  const round = runningFight(table, party)?.round;
  if (upkeep || round === undefined) return upkeep;

  const endsRound = heard.some((entry) => endsTurnIn(entry, round));
  // A turn's beginning follows from another change, so only a round's end has an Undo of its own.
  return ifDue(carryOnBatch(party, round, endsRound), !boardTurns(table, party).now);
}

import { useMemo } from 'react';
import type { LogId } from '../../../log/ids';
import { turnMeant, type Turn } from '../../../store/commands/board/chores';
import { startBatch } from '../../../store/commands/runs';
import { tableNow, useStore } from '../../../store/state';
import type { Batch } from '../../../table/batch';
import { initiativeBatch } from '../../../table/turns/arrange';
import { boardTurns, type BoardTurns } from '../../../table/turns/order';
import { endRoundBatch, nextTurnBatch } from '../../../table/turns/turns';
import { notify } from '../../../ui/Toast';
import { reportTurn } from '../../../widgets/party/turn-report';

export function useTurns(party: LogId): BoardTurns {
  const state = useStore();
  return useMemo(() => boardTurns(state, party), [party, state]);
}

export async function rollInitiative(party: LogId): Promise<void> {
  const saved = await startBatch(initiativeBatch(party, { typed: {} }), 'app');
  const isUnnumbered = boardTurns(tableNow(), party).order.some(
    ({ initiative }) => initiative === null,
  );
  if (saved?.wasSaved && isUnnumbered)
    notify('Tap the order to type initiatives, or to move anyone');
}

const TOO_LATE =
  'A player had just moved on, so that tap did nothing. Tap again to move on further.';

async function moveOn(party: LogId, batchFor: (turn: Turn) => Batch): Promise<void> {
  const turn = turnMeant(party);
  const saved = turn && (await startBatch(batchFor(turn), 'mine'));
  if (saved?.entries.length === 0) notify(TOO_LATE);
  else if (saved?.wasSaved) reportTurn(party, saved);
}

export function nextTurn(party: LogId): Promise<void> {
  return moveOn(party, ({ round, place }) => nextTurnBatch(party, round, place));
}

export function endRound(party: LogId): Promise<void> {
  return moveOn(party, ({ round }) => endRoundBatch(party, round));
}

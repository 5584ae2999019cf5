import { useEffect, useMemo } from 'react';
import type { LogId } from '../../../log/ids';
import { tellPhones } from '../../../store/commands/board/order';
import { startBatch } from '../../../store/commands/runs';
import { onTurnEndedByPlayer } from '../../../store/commands/board/turns';
import { tableNow, useStore } from '../../../store/state';
import { boardTurns, type BoardTurns } from '../../../table/turns/order';
import { initiativeBatch, nextTurnBatch } from '../../../table/turns/turns';
import { notify } from '../../../ui/Toast';
import { reportTurn } from '../parts/LastRound';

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

export async function nextTurn(party: LogId, ending: string, hasEnded = false): Promise<void> {
  reportTurn(party, await startBatch(nextTurnBatch(party, ending, hasEnded), 'mine'));
}

/** While the board is open, it keeps the phones' order up to date and follows their End my turn. */
export function useOrderKeeping(party: LogId): void {
  const snapshots = useStore((state) => state.snapshots);
  useEffect(() => void tellPhones(party), [party, snapshots]);
  useEffect(() => onTurnEndedByPlayer(party, (log) => void nextTurn(party, log, true)), [party]);
}

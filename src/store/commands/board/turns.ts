/** Setting the turn order, and moving through it. */
import type { LogId } from '../../../log/ids';
import { boardTurns, type BoardPlace } from '../../../table/turns/order';
import { partyRecord } from '../../../table/views';
import { tableNow } from '../../state';
import { onChange } from '../../storage/save';

/** Calls back when the player whose turn it was ends it elsewhere. Gives the function that stops it. */
export function onTurnEndedByPlayer(party: LogId, listener: (log: LogId) => void): () => void {
  return onChange((_, entries) => {
    const { fight, gm } = partyRecord(tableNow(), party) ?? {};
    const ended = entries.filter(
      ({ step, when, device, copy }) =>
        step === 'turn' &&
        device !== gm &&
        !copy &&
        when?.fight === fight?.id &&
        when?.round === fight?.round,
    );
    if (ended.length === 0) return;
    const { order, now, past } = boardTurns(tableNow(), party);
    const isTheirs = (place?: BoardPlace): boolean => ended.some(({ log }) => log === place?.id);
    const justBefore = order
      .slice(0, now && order.indexOf(now))
      .findLast((place) => past.includes(place));
    if (justBefore && isTheirs(justBefore) && justBefore.id !== fight?.lastTurn)
      listener(justBefore.id);
  });
}

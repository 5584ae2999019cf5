/** A party's fight: its start and its end. */
import { counted } from '../../../engine/words';
import type { LogId } from '../../../log/ids';
import { closingEntries, type Call } from '../../../table/several/calls';
import { runningFight } from '../../../table/turn-facts';
import { delayEntry } from '../../../table/turn-order';
import { fightStartEntries } from '../../../table/turns/fight-start';
import { tableNow } from '../../state';
import { save } from '../../storage/save';

export function startFight(party: LogId): Promise<boolean> {
  return save('Start the fight', fightStartEntries(tableNow(), party));
}

/** Holds a turn back until the round's end or, with `isDelayed` false, takes it at once. */
export function delayTurn(party: LogId, place: string, isDelayed: boolean): Promise<boolean> {
  const fight = runningFight(tableNow(), party);
  const entries = fight ? [delayEntry(party, fight, place, isDelayed)] : [];
  return save(isDelayed ? 'Delay' : 'Act now', entries);
}

export function skipCalls(party: LogId, calls: Call[]): Promise<boolean> {
  return save(`Skip ${counted(calls.length, 'test')}`, closingEntries(party, calls));
}

import type { LogId } from '../../log/ids';
import { tableNow } from '../../store/state';
import { liveDevices, usePresence } from '../../sync/presence';
import { characterView, membersOf } from '../../table/views';

/** The members whose players can answer for themselves just now. */
export function onLivePhones(party: LogId): LogId[] {
  const table = tableNow();
  const live = liveDevices(party, usePresence.getState());
  return membersOf(table, party).filter((log) =>
    live.includes(characterView(table, log)?.character.player ?? ''),
  );
}

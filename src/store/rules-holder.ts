import type { LogId } from '../log/ids';
import { partyRecord } from '../table/views';
import { useStore } from './state';

/** The log that holds the rules and tables in force. For a party member, that is the party's. */
export function useRulesHolder(log: LogId): LogId {
  return useStore((state) => {
    const party = state.snapshots[log]?.record.party as LogId | undefined;
    return party && partyRecord(state, party) ? party : log;
  });
}

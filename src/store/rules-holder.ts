import type { LogId } from '../log/ids';
import { useStore } from './state';
import { partyRecord } from './views';

/** The log that holds the rules and tables in force. For a party member, that is the party's. */
export function useRulesHolder(log: LogId): LogId {
  return useStore((state) => {
    const party = state.snapshots[log]?.record.party as LogId | undefined;
    return party && partyRecord(party, state) ? party : log;
  });
}

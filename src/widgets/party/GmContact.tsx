import { Wifi, WifiOff } from 'lucide-react';
import type { ReactNode } from 'react';
import type { LogId } from '../../log/ids';
import type { Party } from '../../log/records/party';
import { useStore } from '../../store/state';
import { useMustScan } from '../../sync/presence';
import { useRelayStatus } from '../../sync/relay/state';
import { isAheadOfGm, useContact } from './contact';

/** How a player's device stands with the GM's, in one line. */
export function GmContact({ log, party }: { log: LogId; party: Party }): ReactNode {
  const device = useStore((state) => state.device);
  const { isLive, words } = useContact(log, party.gm);
  const isAhead = useStore((state) => isAheadOfGm(log, state));
  const relay = useRelayStatus((relays) => relays[log]);
  const mustScan = useMustScan((parties) => parties[log]);
  const isRemoved = party.devices.some(({ id, removed }) => id === device && removed);

  function describe(): string {
    if (isRemoved) return 'The GM removed this device';
    if (isLive) return 'Live with the GM';
    if (relay?.problem) return relay.problem;
    if (mustScan && !relay) return 'This browser cannot reconnect by itself. Scan the codes again.';
    if (!isAhead) return `GM: ${words.toLowerCase()}`;
    return relay?.phase === 'connected'
      ? 'Sent, but the GM has not confirmed it'
      : 'The GM lacks your latest changes';
  }

  const Icon = isLive ? Wifi : WifiOff;
  return (
    <span
      role="status"
      data-severity={isLive ? 0 : isAhead ? 2 : undefined}
      className="flex min-w-0 items-center gap-1.5 text-sm text-tone"
    >
      <Icon aria-hidden size="1.1em" className="shrink-0" />
      {describe()}
    </span>
  );
}

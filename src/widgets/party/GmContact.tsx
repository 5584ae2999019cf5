import { Wifi, WifiOff } from 'lucide-react';
import type { ReactNode } from 'react';
import type { LogId } from '../../log/ids';
import type { Party } from '../../log/party';
import { useStore } from '../../store/state';
import { useRelayStatus } from '../../sync/relay/state';
import { useContact, useHasUnsentNews } from './contact';

/** How a player's device stands with the GM's, in one line. */
export function GmContact({ log, party }: { log: LogId; party: Party }): ReactNode {
  const device = useStore((state) => state.device);
  const contact = useContact(log, party.gm);
  const hasNews = useHasUnsentNews(log, party.gm);
  const relayProblem = useRelayStatus((relays) => relays[log]?.problem);
  const isLive = contact === 'Live';
  const isRemoved = party.devices.some(({ id, removed }) => id === device && removed);

  function describe(): string {
    if (isRemoved) return 'The GM removed this device';
    if (isLive) return 'Live with the GM';
    if (relayProblem) return relayProblem;
    return hasNews ? 'You have news that the GM lacks' : `GM: ${contact.toLowerCase()}`;
  }

  const Icon = isLive ? Wifi : WifiOff;
  return (
    <span
      role="status"
      data-severity={isLive ? 0 : hasNews ? 2 : undefined}
      className="flex min-w-0 items-center gap-1.5 text-sm text-tone"
    >
      <Icon aria-hidden size="1.1em" className="shrink-0" />
      {describe()}
    </span>
  );
}

import type { ReactNode } from 'react';
import type { LogId } from '../../../log/ids';
import { useSetting } from '../../../store/settings';
import { relaySetting, useRelayStatus, type RelayStatus } from '../../../sync/relay/state';
import { Problem } from '../../../ui/Page';

const WORDS: Record<RelayStatus['phase'], (host: string) => string> = {
  connecting: (host) => `Connecting to ${host}…`,
  'catching-up': (host) => `Catching up with ${host}…`,
  connected: (host) => `Connected to ${host}`,
  down: (host) => `Nothing is getting through ${host}. Play on: the app keeps trying.`,
  retired: (host) => `No longer connected to ${host}`,
};

/** How this device stands with the relay, which says nothing of the other devices. */
export function RelayStatusLine({ party }: { party: LogId }): ReactNode {
  const { access } = useSetting(relaySetting(party));
  const { phase = 'connecting', problem } = useRelayStatus((all) => all[party]) ?? {};
  if (!access) return null;
  return (
    <>
      <p role="status" className="text-sm text-soft">
        {WORDS[phase](new URL(access.url).host)}
      </p>
      {problem && <Problem>{problem}</Problem>}
    </>
  );
}

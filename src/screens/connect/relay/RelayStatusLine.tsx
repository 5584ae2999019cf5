import type { ReactNode } from 'react';
import type { LogId } from '../../../log/ids';
import { useRelayStatus, type RelayStatus } from '../../../sync/relay/state';
import { Problem } from '../../../ui/Page';

const WORDS: Record<RelayStatus['phase'], (host: string) => string> = {
  connecting: (host) => `Connecting to ${host}…`,
  'catching-up': (host) => `Catching up with ${host}…`,
  'in-step': (host) => `In step with ${host}`,
  down: (host) => `Out of touch with ${host}. Play on: it catches up by itself.`,
  retired: (host) => `No longer in this party on ${host}`,
};

export function RelayStatusLine({ party, url }: { party: LogId; url: string }): ReactNode {
  const { phase = 'connecting', problem } = useRelayStatus((all) => all[party]) ?? {};
  const isWell = phase === 'in-step';
  return (
    <>
      <p
        role="status"
        data-severity={isWell ? 0 : undefined}
        className={isWell ? 'font-semibold text-tone' : 'font-semibold'}
      >
        {WORDS[phase](new URL(url).host)}
      </p>
      {problem && <Problem>{problem}</Problem>}
    </>
  );
}

import { useState, type ReactNode } from 'react';
import { kindOf, type LogId } from '../../log/ids';
import { useSetting } from '../../store/settings';
import { useStore } from '../../store/state';
import { partyRecord } from '../../store/views';
import { relaySetting } from '../../sync/relay/state';
import { Page } from '../../ui/Page';
import { paths } from '../../widgets/paths';
import { RelayPanel } from './relay/RelayPanel';
import { useOwnHost } from './relay/use-own-host';
import { Missing } from '../../widgets/Missing';
import { GmConnect } from './GmConnect';
import { PlayerConnect } from './PlayerConnect';

/** `log` is a party's or a character's. With neither, this device is looking for a party to join. */
export default function ConnectScreen({ log = '' }: { log?: LogId }): ReactNode {
  const [joined, setJoined] = useState<LogId>();
  const opened = useStore((state) => state.snapshots[log]?.record);
  const candidate = joined ?? (kindOf(log) === 'party' ? log : ((opened?.party as LogId) ?? ''));
  const gm = useStore((state) => partyRecord(candidate, state)?.gm);
  const isGm = useStore((state) => state.device === gm);
  const { access } = useSetting(relaySetting(candidate));
  const isServedByRelay = useOwnHost(isGm)?.addresses !== undefined;
  if (log && !opened?.present) return <Missing />;

  const party = gm === undefined ? undefined : candidate;
  const sheet = kindOf(log) === 'sheet' ? log : undefined;
  const back = sheet || (log && isGm) ? paths.of(log) : paths.home;
  // A plain http page has no camera, and that is how phones open an app that a relay serves.
  const isRelayFirst = access !== undefined || isServedByRelay || !window.isSecureContext;
  const relay = party && <RelayPanel party={party} isMainWay={isRelayFirst} />;
  return (
    <Page title="Connect" back={back}>
      {isRelayFirst && relay}
      {party && isGm ? (
        <GmConnect party={party} />
      ) : (
        <PlayerConnect sheet={sheet} party={party} onJoined={setJoined} />
      )}
      {!isRelayFirst && relay}
    </Page>
  );
}

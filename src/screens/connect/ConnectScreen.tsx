import { useState, type ReactNode } from 'react';
import { kindOf, type LogId } from '../../log/ids';
import { deviceIn, isGmOf } from '../../store/queries/devices';
import { useSetting } from '../../store/settings';
import { useStore } from '../../store/state';
import { relaySetting } from '../../sync/relay/state';
import { partyRecord } from '../../table/views';
import { Page } from '../../ui/Page';
import { Missing } from '../../widgets/Missing';
import { paths } from '../../widgets/paths';
import { GmConnect } from './GmConnect';
import { Arriving } from './Arriving';
import { PlayerConnect } from './PlayerConnect';

/** `log` is a party's or a character's. With neither, this device is looking for a party to join. */
export default function ConnectScreen({ log = '' }: { log?: LogId }): ReactNode {
  const [joined, setJoined] = useState<LogId>();
  const opened = useStore((state) => state.snapshots[log]?.record);
  const party = joined ?? (kindOf(log) === 'party' ? log : ((opened?.party as LogId) ?? ''));
  const isMember = useStore(
    (state) => !!partyRecord(state, party) && !deviceIn(party, state.device, state)?.left,
  );
  const isGm = useStore((state) => !!partyRecord(state, party) && isGmOf(party, state));
  const { access } = useSetting(relaySetting(party));
  if (log && !opened?.present && !access) return <Missing />;

  const sheet = kindOf(log) === 'sheet' ? log : undefined;
  function content(): ReactNode {
    if (isGm) return <GmConnect party={party} />;
    if (log === party && access && !isMember) return <Arriving party={party} />;
    return (
      <PlayerConnect sheet={sheet} party={isMember ? party : undefined} onJoined={setJoined} />
    );
  }
  return (
    <Page title="Connect" back={sheet || (log && isGm) ? paths.of(log) : paths.home}>
      {content()}
    </Page>
  );
}

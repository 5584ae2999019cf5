import type { ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { kindOf, type LogId } from '../../log/ids';
import { claimedAway, leaveParty } from '../../store/commands/devices';
import { deviceIn, isGmOf, playedBy } from '../../store/queries/devices';
import { readSetting, useSetting } from '../../store/settings';
import { useStore, type State } from '../../store/state';
import {
  forgetInvitation,
  relayedParties,
  relaySetting,
  useRelayStatus,
} from '../../sync/relay/state';
import { partyRecordOrDeleted } from '../../table/views';
import { Button, LinkButton } from '../../ui/Button';
import { Panel } from '../../ui/Page';
import { paths } from '../paths';
import { ClaimedAway } from './ClaimedAway';

/** Those that list this device, and those that are still on their way from a relay. */
function joinedParties(state: State): LogId[] {
  const held = Object.keys(state.snapshots).filter((log) => kindOf(log) === 'party');
  return [...new Set([...held, ...relayedParties(state)])].filter((party) => {
    const listed = deviceIn(party, state.device, state);
    const isMember = listed ? !listed.left : readSetting(relaySetting(party)).access !== undefined;
    return isMember && !isGmOf(party, state);
  });
}

/** On the home screen: the parties that this device plays in, and what has become of them. */
export default function JoinedParties(): ReactNode {
  const parties = useStore(useShallow(joinedParties));
  const claimed = useSetting(claimedAway);
  if (parties.length === 0) return null;
  return (
    <Panel title="Parties that you play in">
      {claimed.map((sheet) => (
        <ClaimedAway key={sheet} sheet={sheet} />
      ))}
      {parties.map((party) => (
        <JoinedParty key={party} party={party} />
      ))}
    </Panel>
  );
}

function JoinedParty({ party }: { party: LogId }): ReactNode {
  const record = useStore((state) => partyRecordOrDeleted(state, party));
  const listed = useStore((state) => deviceIn(party, state.device, state));
  const played = useStore((state) =>
    playedBy(party, state.device, state)
      .map((snapshot) => snapshot.record.name)
      .join(', '),
  );
  const problem = useRelayStatus((relays) => relays[party]?.problem);
  const isOver = listed && (listed.removed || !record?.present);

  function describe(): string {
    if (!listed) return problem ?? 'It has not all arrived yet.';
    if (listed.removed) return 'The GM removed this device from it.';
    if (isOver) return 'The GM deleted it. Your own characters stay on this device.';
    if (listed.isScreen) return 'This device is the table’s screen.';
    return played ? `You play ${played}.` : 'You have no character in it.';
  }

  return (
    <div className="flex flex-wrap items-center justify-between gap-2">
      <span className="min-w-0 flex-1 basis-40">
        <span className="block font-display text-xl leading-tight font-semibold">
          {record?.name || 'A party'}
        </span>{' '}
        <span className="block text-sm text-soft">{describe()}</span>
      </span>
      {!listed && (
        <Button once onClick={() => forgetInvitation(party)}>
          Forget it
        </Button>
      )}
      {isOver ? (
        <Button once onClick={() => leaveParty(party)}>
          Forget it
        </Button>
      ) : listed?.isScreen ? (
        <LinkButton to={paths.screen(party)} look="primary">
          Show it
        </LinkButton>
      ) : (
        <LinkButton to={paths.connect(party)} look={played ? 'plain' : 'primary'}>
          {played ? 'Connect' : 'Pick a character'}
        </LinkButton>
      )}
    </div>
  );
}

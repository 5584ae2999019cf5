import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { useSetting } from '../../store/settings';
import { useStore } from '../../store/state';
import { partyRecord } from '../../store/views';
import { describeFailure } from '../../input/refusal';
import { refuseIfBlocked } from '../../sync/relay/address';
import { readInvitation, type Invitation } from '../../sync/relay/invitation';
import { relaySetting, useRelayStatus } from '../../sync/relay/state';
import { Button, LinkButton } from '../../ui/Button';
import { Hint, Page, Panel, Problem } from '../../ui/Page';
import { JoinParty } from './JoinParty';
import { paths } from '../../widgets/paths';
import { PlainHttpNote } from './relay/PlainHttpNote';
import { RelayStatusLine } from './relay/RelayStatusLine';
import { useRelayAction } from './relay/use-relay-action';

function read(code: string): Invitation | string {
  try {
    const invitation = readInvitation(code);
    refuseIfBlocked(invitation.access.url);
    return invitation;
  } catch (error) {
    return describeFailure(error);
  }
}

export default function InviteScreen({ invitation: code }: { invitation: string }): ReactNode {
  const invitation = read(code);
  return (
    <Page title="Invitation" back={paths.home}>
      {typeof invitation === 'string' ? (
        <Problem>{invitation}</Problem>
      ) : (
        <Invited key={code} {...invitation} />
      )}
      <PlainHttpNote />
    </Page>
  );
}

function Invited({ party, access }: Invitation): ReactNode {
  const isAccepted = useSetting(relaySetting(party)).access?.key === access.key;
  const record = useStore((state) => partyRecord(party, state));
  const isGm = useStore((state) => state.device === record?.gm);
  const isEmpty = useRelayStatus((all) => all[party]?.phase === 'in-step') && !record;
  const { run, isBusy, problem } = useRelayAction();
  const { host } = new URL(access.url);

  const accept = (): Promise<boolean> =>
    run((client) => client.acceptInvitation({ party, access }));
  // A link alone must not make the app call a stranger, or send a party that is here to a new room.
  const acceptIfHarmless = useEffectEvent(() => {
    const isNewHere = host === location.host && !(party in useStore.getState().snapshots);
    if (isAccepted || isNewHere) void accept();
  });
  useEffect(() => acceptIfHarmless(), []);

  if (!isAccepted) {
    return (
      <Panel>
        <p>
          This keeps you in step with {record ? `“${record.name}”` : 'a party'} through the relay at{' '}
          <b>{host}</b>. Join only if it came from your GM.
        </p>
        <Button look="primary" className="min-h-13" disabled={isBusy} onClick={accept}>
          Join the party
        </Button>
        {problem && <Problem>{problem}</Problem>}
      </Panel>
    );
  }
  return (
    <>
      <RelayStatusLine party={party} url={access.url} />
      {problem && <Problem>{problem}</Problem>}
      {isEmpty && <Hint>The party is not on the relay. Ask the GM to open the app.</Hint>}
      {record && !isGm && <JoinParty party={party} />}
      {isGm && <LinkButton to={paths.board(party)}>You are the GM: go to the board</LinkButton>}
    </>
  );
}

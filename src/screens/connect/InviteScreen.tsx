import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { useSetting } from '../../store/settings';
import { useStore } from '../../store/state';
import { describeFailure } from '../../input/refusal';
import { refuseIfBlocked } from '../../sync/relay/address';
import { readInvitation, type Invitation } from '../../sync/relay/invitation';
import { relaySetting } from '../../sync/relay/state';
import { partyRecord } from '../../table/views';
import { Button } from '../../ui/Button';
import { Page, Panel, Problem } from '../../ui/Page';
import { Arriving } from './Arriving';
import { paths } from '../../widgets/paths';
import { PlainHttpNote } from './relay/PlainHttpNote';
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
  const record = useStore((state) => partyRecord(state, party));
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
          This connects you to {record ? `“${record.name}”` : 'a party'} through the server at{' '}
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
      <Arriving party={party} />
      {problem && <Problem>{problem}</Problem>}
    </>
  );
}

import type { ReactNode } from 'react';
import type { LogId } from '../../../log/ids';
import { useSetting } from '../../../store/settings';
import { useStore } from '../../../store/state';
import { partyRecord } from '../../../store/views';
import type { RelayAccess } from '../../../sync/relay/keys';
import { relaySetting } from '../../../sync/relay/state';
import { Button, ButtonRow } from '../../../ui/Button';
import { Details } from '../../../ui/Form';
import { Hint, Panel, Problem } from '../../../ui/Page';
import { notify } from '../../../ui/Toast';
import { ChooseRelay } from './ChooseRelay';
import { InvitationCard } from './InvitationCard';
import { PlainHttpNote } from './PlainHttpNote';
import { RelayStatusLine } from './RelayStatusLine';
import { useRelayAction } from './use-relay-action';

/** The relay's part of the Connect screen. A player sees it only after an invitation. */
export function RelayPanel({ party, isMainWay }: { party: LogId; isMainWay: boolean }): ReactNode {
  const { access } = useSetting(relaySetting(party));
  const isGm = useStore((state) => partyRecord(party, state)?.gm === state.device);

  if (!access && !isGm) return null;
  if (!isMainWay) {
    return (
      <Panel>
        <Details title="Use a relay: for a laptop at the table, or players at home">
          <ChooseRelay party={party} />
        </Details>
      </Panel>
    );
  }
  return (
    <Panel title="Relay">
      {access ? <RelayInUse party={party} access={access} /> : <ChooseRelay party={party} />}
      <PlainHttpNote />
    </Panel>
  );
}

function RelayInUse({ party, access }: { party: LogId; access: RelayAccess }): ReactNode {
  const { run, isBusy, problem } = useRelayAction();
  const leave = (
    <Button once disabled={isBusy} onClick={() => run((client) => client.leaveRelay(party))}>
      Stop using it
    </Button>
  );

  async function changeKey(): Promise<void> {
    const isChanged = await run((client) => client.changeKey(party));
    if (isChanged) notify('The key is changed. Give this new invitation to those who stay.');
  }

  return (
    <>
      <RelayStatusLine party={party} url={access.url} />
      {access.ownerSecret ? (
        <InvitationCard party={party} access={access}>
          <Details title="Shut a device out, or stop">
            <Hint>
              A new key shuts every device out until it opens the new invitation, and removing a
              phone makes one too. Stopping erases the party from the relay. Nothing is lost on any
              device.
            </Hint>
            <ButtonRow>
              <Button once disabled={isBusy} onClick={changeKey}>
                Change the key
              </Button>
              {leave}
            </ButtonRow>
          </Details>
        </InvitationCard>
      ) : (
        <Details title="Leave the relay">
          <Hint>You keep everything, and need an invitation to come back.</Hint>
          {leave}
        </Details>
      )}
      {problem && <Problem>{problem}</Problem>}
    </>
  );
}

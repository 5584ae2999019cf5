import { useState, type ReactNode } from 'react';
import type { LogId } from '../../../log/ids';
import { useSetting } from '../../../store/settings';
import { refuseIfBlocked, relayUrlOf } from '../../../sync/relay/address';
import { relaySetting } from '../../../sync/relay/state';
import { Button } from '../../../ui/Button';
import { Form } from '../../../ui/form/Form';
import { Details } from '../../../ui/Details';
import { TextInput } from '../../../ui/form/inputs';
import { Hint, Problem } from '../../../ui/Page';
import { notify } from '../../../ui/Toast';
import { useRelayAction } from './use-relay-action';

interface RelaySettingsProps {
  party: LogId;
  /** There is a new invitation to show. */
  onInvitation: () => void;
}

/** The GM names a relay, or changes its key, or stops using it. The screens call it a server. */
export function RelaySettings({ party, onInvitation }: RelaySettingsProps): ReactNode {
  const { access } = useSetting(relaySetting(party));
  const [address, setAddress] = useState('');
  const { run, isBusy, problem } = useRelayAction();

  async function choose(): Promise<void> {
    const isChosen = await run(({ hostParty }) => {
      const url = relayUrlOf(address);
      refuseIfBlocked(url);
      return hostParty(party, url);
    });
    if (isChosen) onInvitation();
  }

  async function changeKey(): Promise<void> {
    if (!(await run((client) => client.changeKey(party)))) return;
    notify('The old invitation no longer works');
    onInvitation();
  }

  return (
    <Details
      title={access ? 'Change the invitation or the server' : 'Use a server, for players at home'}
    >
      {access ? (
        <>
          <Hint>
            If the invitation has reached the wrong people, make a new one. The phones in your list
            stay in the party.
          </Hint>
          <Button once disabled={isBusy} onClick={changeKey}>
            Make a new invitation
          </Button>
          <Hint>
            Stopping erases the party from {new URL(access.url).host} and disconnects the phones
            that use it. Every device keeps its own copy.
          </Hint>
          <Button once disabled={isBusy} onClick={() => run((client) => client.leaveRelay(party))}>
            Stop using the server
          </Button>
        </>
      ) : (
        <Form onSubmit={choose}>
          <Hint>
            A server carries the party between devices that cannot reach each other. It cannot read
            the party, and never gets your foes or notes.
          </Hint>
          <TextInput
            required
            label="Server address"
            hint="Whoever runs the “fleshwound” command can tell you it."
            placeholder="fleshwound.example.org"
            inputMode="url"
            autoCapitalize="none"
            spellCheck={false}
            value={address}
            onChange={setAddress}
          />
          <Button type="submit" disabled={isBusy}>
            Use that server
          </Button>
        </Form>
      )}
      {problem && <Problem>{problem}</Problem>}
    </Details>
  );
}

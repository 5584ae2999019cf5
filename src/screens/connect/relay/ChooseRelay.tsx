import { useState, type ReactNode } from 'react';
import type { LogId } from '../../../log/ids';
import { appUrl, refuseIfBlocked, relayUrlOf } from '../../../sync/relay/address';
import { Button } from '../../../ui/Button';
import { Details, Form } from '../../../ui/Form';
import { TextInput } from '../../../ui/inputs';
import { Hint, Problem } from '../../../ui/Page';
import { useOwnHost } from './use-own-host';
import { useRelayAction } from './use-relay-action';

/** The GM takes the relay that served this app, or names another. */
export function ChooseRelay({ party }: { party: LogId }): ReactNode {
  const ownHost = useOwnHost();
  const [address, setAddress] = useState('');
  const { run, isBusy, problem } = useRelayAction();

  const choose = (typed: string): Promise<boolean> =>
    run(({ hostParty }) => {
      const url = relayUrlOf(typed);
      refuseIfBlocked(url);
      return hostParty(party, url);
    });

  const form = (
    <Form onSubmit={() => choose(address)}>
      <TextInput
        required
        label="Relay address"
        hint="Whoever runs the “fleshwound” command can tell you it."
        placeholder="relay.example.org"
        inputMode="url"
        autoCapitalize="none"
        spellCheck={false}
        value={address}
        onChange={setAddress}
      />
      <Button type="submit" disabled={isBusy}>
        Use that relay
      </Button>
    </Form>
  );

  return (
    <>
      <Hint>
        Players join with one scan or a link, and stay in step from anywhere that can reach it. It
        cannot read the party, and never gets your foes or notes.
      </Hint>
      {ownHost?.addresses ? (
        <>
          <Button
            look="primary"
            className="min-h-13"
            disabled={isBusy}
            onClick={() => choose(appUrl())}
          >
            Use this relay
          </Button>
          <Details title="Use another relay">{form}</Details>
        </>
      ) : (
        form
      )}
      {problem && <Problem>{problem}</Problem>}
    </>
  );
}

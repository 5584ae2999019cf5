import { useState, type ReactNode } from 'react';
import { invitingAppUrl, isLoopback, relayUrlOf } from '../../sync/relay/address';
import { invitationLink, type Invitation } from '../../sync/relay/invitation';
import { Hint, Problem } from '../../ui/Page';
import { Select } from '../../ui/form/Select';
import { paths } from '../../widgets/paths';
import { Step } from './codes/parts';
import { useIsForScreen } from './for-screen';
import { InvitationCode, InvitationLink } from './Invitation';
import { PlainHttpNote } from './relay/PlainHttpNote';
import { RelayStatusLine } from './relay/RelayStatusLine';

interface RelayInvitationProps extends Invitation {
  /** Where phones can reach the computer that served this page, if the page is open on it. */
  ownAddresses: string[];
}

export function RelayInvitation({ party, access, ownAddresses }: RelayInvitationProps): ReactNode {
  // The GM's screen may be on the laptop itself, under an address that means nothing to a phone.
  const isOnThisComputer = isLoopback(access.url) && new URL(access.url).host === location.host;
  const addresses = isOnThisComputer ? ownAddresses : [];
  const [address = addresses[0], setAddress] = useState<string>();
  const url = address ? relayUrlOf(address) : access.url;
  const isForScreen = useIsForScreen();
  const usual = invitationLink(invitingAppUrl(url), { party, access: { ...access, url } });
  const link = isForScreen ? paths.forScreen(usual) : usual;

  return (
    <div className="columns-min-72 gap-4">
      <Step
        title={
          isForScreen ? 'Open this on the screen' : 'Players scan this with their phone’s camera'
        }
      >
        <InvitationCode link={link} />
      </Step>
      <div className="flex min-w-0 flex-col gap-2.5">
        <RelayStatusLine party={party} />
        {isLoopback(url) ? (
          <Problem>
            Only this computer can open this invitation. For phones, join a network, run “fleshwound
            --host” and reload.
          </Problem>
        ) : (
          <Hint>
            {isForScreen
              ? 'It then shows the party by itself.'
              : 'Each then picks a character, and appears on your board.'}{' '}
            Anyone who has the invitation can join, so give it only to your players.
          </Hint>
        )}
        {addresses.length > 1 && (
          <Select
            label="This computer’s address"
            hint="Try another if phones cannot open it."
            options={addresses.map((each) => [each, each])}
            value={address}
            onChange={setAddress}
          />
        )}
        <InvitationLink link={link} />
        <PlainHttpNote />
      </div>
    </div>
  );
}

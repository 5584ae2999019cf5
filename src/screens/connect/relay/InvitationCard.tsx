import encodeQR from 'qr';
import { useMemo, useState, type ReactNode } from 'react';
import { canCopy, copy } from '../../../device/share';
import { invitingAppUrl, isLoopback, relayUrlOf } from '../../../sync/relay/address';
import { invitationLink, type Invitation } from '../../../sync/relay/invitation';
import { Button } from '../../../ui/Button';
import { Framed } from '../../../ui/inputs';
import { Hint, Problem } from '../../../ui/Page';
import { notify } from '../../../ui/Toast';
import { useOwnHost } from './use-own-host';

/** `children` go beside the code, under the link. */
export function InvitationCard(props: Invitation & { children: ReactNode }): ReactNode {
  const { party, access, children } = props;
  // The GM's screen may be on the laptop itself, under an address that means nothing to a phone.
  const isOnThisComputer = isLoopback(access.url) && new URL(access.url).host === location.host;
  const ownHost = useOwnHost(isOnThisComputer);
  const [chosen, choose] = useState<string>();
  if (!ownHost) return null;

  const { addresses = [] } = ownHost;
  const address = chosen ?? addresses[0];
  const url = address ? relayUrlOf(address) : access.url;
  const link = invitationLink(invitingAppUrl(url), { party, access: { ...access, url } });
  const copyLink = (): Promise<void> =>
    copy(link).then(
      () => notify('Copied'),
      () => notify('The browser refused. Select the link and copy it.'),
    );

  return (
    <div className="columns-min-72 gap-4">
      <LinkCode link={link} />
      <div className="flex min-w-0 flex-col gap-2.5">
        {isLoopback(url) ? (
          <Problem>
            Only this computer can open this invitation. For phones, join a network, run “fleshwound
            --host” and reload.
          </Problem>
        ) : (
          <Hint>
            Players point their phone’s own camera at this. It holds the party’s key, so give it
            only to them.
          </Hint>
        )}
        {addresses.length > 1 && (
          <Framed label="This computer’s address" hint="Try another if phones cannot open it.">
            {(control) => (
              <select {...control} value={address} onChange={(event) => choose(event.target.value)}>
                {addresses.map((each) => (
                  <option key={each}>{each}</option>
                ))}
              </select>
            )}
          </Framed>
        )}
        <Framed label="Invitation link">
          {(control) => (
            <input {...control} readOnly value={link} onFocus={(event) => event.target.select()} />
          )}
        </Framed>
        {canCopy() && <Button onClick={copyLink}>Copy the link</Button>}
        {children}
      </div>
    </div>
  );
}

function LinkCode({ link }: { link: string }): ReactNode {
  const picture = useMemo(() => encodeQR(link, 'data-url', { ecc: 'low', border: 4 }), [link]);
  return (
    <img
      src={picture}
      alt="Invitation, as a code to scan"
      className="mx-auto aspect-square w-[min(100%,360px,80dvh)] rounded-lg [image-rendering:pixelated]"
    />
  );
}

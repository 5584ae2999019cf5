import encodeQR from 'qr';
import { useMemo, type ReactNode } from 'react';
import { canCopy, copy } from '../../device/share';
import { Button } from '../../ui/Button';
import { Framed } from '../../ui/inputs';
import { notify } from '../../ui/Toast';

export function InvitationCode({ link }: { link: string }): ReactNode {
  const picture = useMemo(() => encodeQR(link, 'data-url', { ecc: 'low', border: 4 }), [link]);
  return (
    <img
      src={picture}
      alt="Invitation, as a code to scan"
      className="mx-auto aspect-square w-[min(100%,360px,80dvh)] rounded-lg [image-rendering:pixelated]"
    />
  );
}

export function InvitationLink({ link }: { link: string }): ReactNode {
  const copyLink = (): Promise<void> =>
    copy(link).then(
      () => notify('Copied'),
      () => notify('The browser refused. Select the link and copy it.'),
    );
  return (
    <>
      <Framed label="Invitation link">
        {(control) => (
          <input {...control} readOnly value={link} onFocus={(event) => event.target.select()} />
        )}
      </Framed>
      {canCopy() && <Button onClick={copyLink}>Copy the link</Button>}
    </>
  );
}

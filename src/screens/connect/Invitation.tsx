import encodeQR from 'qr';
import { useMemo, type ReactNode } from 'react';
import { Framed } from '../../ui/form/inputs';
import { CopyButton } from '../../widgets/CopyButton';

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
  return (
    <>
      <Framed label="Invitation link">
        {(control) => (
          <input {...control} readOnly value={link} onFocus={(event) => event.target.select()} />
        )}
      </Framed>
      <CopyButton text={() => link}>Copy the link</CopyButton>
    </>
  );
}

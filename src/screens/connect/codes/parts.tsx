/** The pieces that the GM's and the player's Connect screens share. */
import { useEffect, useRef, type ReactNode } from 'react';
import { fitsInCode } from '../../../sync/codes/frames';
import { useLinkProblem } from '../../../sync/link/links';
import { Problem } from '../../../ui/Page';
import type { Report } from './inbox';
import { useOutgoing, type PacketSource } from './outbox';
import { QrCode } from './QrCode';

export function Step({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div className="flex min-w-0 flex-col gap-2">
      <h2 className="font-display text-xl leading-tight font-semibold">{title}</h2>
      {children}
    </div>
  );
}

export function PacketCode({ label, ...source }: PacketSource & { label: string }): ReactNode {
  const { messages: [message, ...more] = [], problem } = useOutgoing(source);
  if (!message) return problem && <Problem>{problem}</Problem>;
  if (more.length === 0 && fitsInCode(message.length)) return <QrCode {...{ label, message }} />;
  return <Problem>This is too much for a code. Use a live link or a file, this once.</Problem>;
}

/** What came of the last code. It scrolls into view, as the code may have been pasted far below. */
export function Outcome({ report }: { report?: Report }): ReactNode {
  const { problem: linkProblem } = useLinkProblem();
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (report) element.current?.scrollIntoView({ block: 'nearest' });
  }, [report]);

  return (
    <div ref={element}>
      <p role="status" data-severity={0} className="font-semibold text-tone">
        {!report?.isProblem && report?.text}
      </p>
      {report?.isProblem && <Problem>{report.text}</Problem>}
      {linkProblem && <Problem>{linkProblem}</Problem>}
    </div>
  );
}

import { clsx } from 'clsx';
import { CircleHelp, Skull } from 'lucide-react';
import type { ReactNode } from 'react';
import type { CharacterView } from '../../table/views';

interface HeadlineProps {
  view: Pick<CharacterView, 'status' | 'doubts'>;
  /** "Acute injury" in place of "Acute". */
  isFull?: boolean;
  className?: string;
}

/** How a character is, in a word or two and in its colour. */
export function Headline({
  view: { status, doubts },
  isFull,
  className,
}: HeadlineProps): ReactNode {
  return (
    <span
      data-severity={status.severity}
      className={clsx('min-w-0 font-display font-semibold text-tone', className)}
    >
      {doubts > 0 && <InDoubt />}
      {status.dead && <Skull aria-hidden size="0.85em" className="mr-1 inline align-[-0.08em]" />}
      {isFull ? status.headline : status.brief}
    </span>
  );
}

export const IN_DOUBT = 'a question is open';

/** Marks a status that may change once someone answers a question in the character's log. */
export function InDoubt(): ReactNode {
  return (
    <CircleHelp
      role="img"
      aria-label={`(${IN_DOUBT})`}
      size="0.85em"
      className="mr-1 inline align-[-0.08em] text-accent"
    />
  );
}

import { Skull } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Status, Tag } from '../../engine/status';
import { Chip } from '../Chip';
import { hasPenalty, penaltiesInWords } from './penalties';

/** The conditions in force, and then only what is wrong: one who can act at no penalty needs no line to say so. */
export function Troubles({
  status,
  tags = status.conditions,
}: {
  status: Status;
  tags?: Tag[];
}): ReactNode {
  return (
    <>
      <ul
        aria-label="Conditions"
        className="flex flex-wrap gap-1 empty:hidden [&_span]:px-2 [&_span]:py-px [&_span]:text-[0.8125rem]"
      >
        {tags.map((tag, index) => (
          <li key={index} className="flex max-w-full">
            <Chip {...tag} />
          </li>
        ))}
      </ul>
      {!status.dead && <Hindrances status={status} />}
    </>
  );
}

function Hindrances({ status }: { status: Status }): ReactNode {
  const { readiness, deathClock, danger } = status;

  const isOnChip = status.conditions.some(({ id }) => id === readiness.id);
  return (
    <div className="flex flex-wrap gap-x-2.5 text-[0.8125rem] leading-tight font-semibold *:min-w-0 empty:hidden">
      {hasPenalty(status) && <p>{penaltiesInWords(status)}</p>}
      {readiness.severity !== undefined && !isOnChip && (
        <p data-severity={readiness.severity} className="text-tone">
          {readiness.label}
        </p>
      )}
      {deathClock && (
        <p data-severity={4} className="text-tone">
          {deathClock.text}
        </p>
      )}
      {danger && (
        <p data-severity={4} className="text-tone">
          <Skull aria-hidden size="1.1em" className="inline align-[-0.2em]" /> {danger}
        </p>
      )}
    </div>
  );
}

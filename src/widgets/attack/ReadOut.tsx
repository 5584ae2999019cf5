import type { ReactNode } from 'react';
import { systemIdOf, type LogId } from '../../log/ids';
import { useSystem } from '../../store/views';
import type { Aimed } from '../../table/attacks/halves';

/** Hits whose target is not on this device, large enough to be read out across the table. */
export function ReadOut({ home, blows }: { home: LogId; blows: Aimed[] }): ReactNode {
  const { attacks } = useSystem(systemIdOf(home));
  const lines = blows.flatMap(({ blow }) =>
    blow.hits.map((hit) => attacks.hitInWords(hit, blow.threat)),
  );
  if (lines.length === 0) return null;
  return (
    <ol aria-label="Hits to read out" className="flex flex-col gap-2 rounded-2xl bg-control p-3">
      {lines.map((line, index) => (
        <li key={index} className="font-display text-3xl leading-none font-semibold">
          {line}
        </li>
      ))}
    </ol>
  );
}

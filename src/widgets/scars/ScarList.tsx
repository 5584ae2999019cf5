import type { ReactNode } from 'react';
import type { Scar } from '../../table/scars';
import { Hint } from '../../ui/Page';
import { storyOf } from './story';

export const UNMARKED = 'No scars yet.';

export function ScarList({ scars }: { scars: Scar[] }): ReactNode {
  if (scars.length === 0) return <Hint>{UNMARKED}</Hint>;
  return (
    <ol aria-label="Scars" className="flex flex-col gap-[0.6em]">
      {scars.map((scar, index) => (
        <li
          key={index}
          data-severity={scar.severity}
          className="break-inside-avoid border-l-2 border-tone pl-[0.6em] leading-tight"
        >
          <span className="block text-sm font-semibold text-tone">{scar.harm}</span> {storyOf(scar)}
        </li>
      ))}
    </ol>
  );
}

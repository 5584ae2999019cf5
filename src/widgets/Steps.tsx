import type { ReactNode } from 'react';
import type { Step } from '../engine/status';

/** Working, line by line. */
export function Steps({ steps }: { steps: Step[] }): ReactNode {
  if (steps.length === 0) return null;
  return (
    <ul>
      {steps.map(({ label, value }, index) => (
        <li
          key={index}
          className="flex flex-wrap justify-between gap-x-3 border-t border-line/30 py-1.5 text-[0.9375rem]"
        >
          <span className={value ? 'min-w-0 flex-1 basis-32 text-soft' : 'min-w-0'}>{label}</span>{' '}
          {value && <span className="ml-auto min-w-0 text-right font-semibold">{value}</span>}
        </li>
      ))}
    </ul>
  );
}

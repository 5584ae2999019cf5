import type { ReactNode } from 'react';
import type { Step } from '../engine/status';
import { Glossed } from './Glossed';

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
          <span className={value ? 'min-w-0 flex-1 basis-32 text-soft' : 'min-w-0'}>
            <Glossed>{label}</Glossed>
          </span>{' '}
          {value && (
            <span className="ml-auto min-w-0 text-right font-semibold">
              <Glossed>{value}</Glossed>
            </span>
          )}
        </li>
      ))}
    </ul>
  );
}

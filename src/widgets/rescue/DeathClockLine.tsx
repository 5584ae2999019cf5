import { type ReactNode } from 'react';
import type { CharacterView } from '../../table/views';
import { Hope } from './Hope';

/** How long they have, and the chance that whoever can help is in time. */
export function DeathClockLine({ view }: { view: CharacterView }): ReactNode {
  const { deathClock } = view.status;
  if (!deathClock) return null;
  return (
    <p data-severity={4} className="leading-snug">
      <strong className="font-semibold text-tone">{deathClock.text}</strong>

      <Hope view={view} />
    </p>
  );
}

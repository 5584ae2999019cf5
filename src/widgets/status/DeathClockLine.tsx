import type { ReactNode } from 'react';
import { chanceWithin, oddsOf } from '../../engine/odds';
import { percent } from '../../engine/words';
import { requestOn } from '../../store/commands/actions';
import type { CharacterView } from '../../store/views';
import { describeInput, startingInput } from '../pad/inputs';

/** How long they have, and the chance that the medic at hand is in time. */
export function DeathClockLine({ view }: { view: CharacterView }): ReactNode {
  const { deathClock } = view.status;
  if (!deathClock) return null;
  return (
    <p data-severity={5} className="leading-snug">
      <strong className="font-semibold text-tone">{deathClock.text}</strong>
      {deathClock.rescue && (
        <span className="text-sm text-soft"> · {rescueInWords(view, deathClock.rescue)}</span>
      )}
    </p>
  );
}

function rescueInWords(view: CharacterView, rescue: { action: string; tries: number }): string {
  const { action, situation } = requestOn(view, rescue.action, {}, { eventId: 'forecast' });
  const input = startingInput(view, action);
  const chance = percent(chanceWithin(rescue.tries, oddsOf(action, situation, input)));
  const [helper] = describeInput(action.input, input).split(' · ');
  return `${chance} to be saved in time${helper ? `, at ${helper}` : ''}`;
}

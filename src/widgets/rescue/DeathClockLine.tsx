import type { ReactNode } from 'react';
import { percent } from '../../engine/words';
import { kindOf } from '../../log/ids';
import { useCompanions } from '../../store/medics';
import { rescuesOf } from '../../store/queries/rescues';
import { lifeSavers } from '../../table/medics';
import type { CharacterView } from '../../table/views';
import { describeInput } from '../pad/inputs';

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

/** The chance that whoever can help someone who is dying is in time. */
function Hope({ view }: { view: CharacterView }): ReactNode {
  useCompanions(view);
  const hope = hopeInWords(view);
  return hope && <span className="text-sm text-soft"> · {hope}</span>;
}

function hopeInWords(view: CharacterView): string | undefined {
  const [best] = rescuesOf(view);
  if (!best) {
    const isAlone = !view.party || kindOf(view.log) === 'foe';
    return isAlone || lifeSavers(view).length === 0
      ? undefined
      : 'Nobody in the party can help now';
  }
  if (best.chanceInTime === undefined) return undefined;
  const [skill] = best.numbers ? describeInput(best.role.shape, best.numbers).split(' · ') : [];
  const who = [best.rescuer && `by ${best.rescuer.name}`, skill && `at ${skill}`];
  return [
    `${percent(best.chanceInTime)} ${best.words.hope ?? 'to be saved in time'}`,
    who.filter(Boolean).join(' '),
  ]
    .filter(Boolean)
    .join(', ');
}

import type { ReactNode } from 'react';
import { percent } from '../../engine/words';
import { useCompanions } from '../../store/medics';
import { nextRescueOf } from '../../store/queries/rescues';
import { lifeSavers } from '../../table/medics';
import type { CharacterView } from '../../table/views';
import { Button } from '../../ui/Button';
import { openAction } from '../pad/open-action';

/** For a dying character's card: the best rescuer's try or, with none, the treatment itself. */
export function RescueButton({ view }: { view: CharacterView }): ReactNode {
  return view.status.deathClock && <Offer view={view} />;
}

function Offer({ view }: { view: CharacterView }): ReactNode {
  useCompanions(view);
  const { log, system, character } = view;
  const rescue = nextRescueOf(view);
  const prompt = rescue?.prompt ?? lifeSavers(view)[0];
  if (!prompt) return null;
  return (
    <Button
      once
      look={rescue ? 'primary' : 'plain'}
      className="basis-full"
      onClick={() => openAction(log, prompt, { caption: character.name })}
    >
      {system.recovery.rescues[prompt.action]?.label}
      {rescue ? ` · ${rescue.rescuer?.name} · ${percent(rescue.chance)}` : ' · someone else'}
    </Button>
  );
}

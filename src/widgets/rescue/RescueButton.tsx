import type { ReactNode } from 'react';
import { percent } from '../../engine/words';
import { useCompanions } from '../../store/medics';
import { nextRescueOf } from '../../store/queries/rescues';
import { lifeSavers } from '../../table/medics';
import type { CharacterView } from '../../table/views';
import { PromptButton } from '../pad/PromptButton';

/** For a dying character's card: the best rescuer's try or, with none, the treatment itself. */
export function RescueButton({ view }: { view: CharacterView }): ReactNode {
  return view.status.deathClock && <Offer view={view} />;
}

function Offer({ view }: { view: CharacterView }): ReactNode {
  useCompanions(view);

  const rescue = nextRescueOf(view);
  const prompt = rescue?.prompt ?? lifeSavers(view)[0];
  if (!prompt) return null;
  return (
    <PromptButton {...{ view, prompt }} look={rescue ? 'primary' : 'plain'} className="basis-full">
      {view.system.recovery.rescues[prompt.action]?.label}
      {rescue ? ` · ${rescue.rescuer?.name} · ${percent(rescue.chance)}` : ' · someone else'}
    </PromptButton>
  );
}

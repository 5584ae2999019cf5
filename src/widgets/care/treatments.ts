import type { Downtime } from '../../engine/downtime/span';
import type { Prompt } from '../../engine/status';
import { tendedBy } from '../../store/medics';
import type { CharacterView } from '../../table/views';
import { actionsOn } from '../pad/Prompts';

/** All that a patient is prompted for or may do to recover, with their carer's numbers filled in. */
export function treatmentsOf(view: CharacterView, { plan }: Downtime): Prompt[] {
  const { prompts } = view.status;
  const others = actionsOn(view, 'recovery')
    .filter(({ action }) => !prompts.some((prompt) => prompt.action === action))
    .map((prompt): Prompt => ({ ...prompt, menu: 'recovery' }));
  return [...prompts, ...others].map((prompt) => tendedBy(view, plan, prompt));
}

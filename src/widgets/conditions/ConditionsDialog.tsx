import type { ReactNode } from 'react';
import type { Prompt } from '../../engine/status';
import type { CharacterView } from '../../table/views';
import { Dialog } from '../../ui/Dialog';
import { Chip } from '../Chip';
import { openAction } from '../pad/open-action';
import { ConditionChoices } from './ConditionChoices';
import { Removal } from './Removal';

interface ConditionsDialogProps {
  view: CharacterView;
  onUsed?: () => void;
  onClose: () => void;
}

/** One tap gives a condition or removes one. */
export default function ConditionsDialog(props: ConditionsDialogProps): ReactNode {
  const { view, onUsed, onClose } = props;

  function finish(): void {
    onClose();
    onUsed?.();
  }

  function give(prompt: Prompt): void {
    finish();
    openAction(view.log, prompt, { dice: 'mine' });
  }

  return (
    <Dialog title={`Conditions: ${view.character.name}`} onClose={onClose}>
      <ConditionChoices views={[view]} onGive={give}>
        <InForce view={view} onTaken={finish} />
      </ConditionChoices>
    </Dialog>
  );
}

function InForce({ view, onTaken }: { view: CharacterView; onTaken: () => void }): ReactNode {
  const removable = view.status.conditions.filter(({ end }) => end);
  if (removable.length === 0) return null;
  return (
    <ul
      aria-label="In force"
      className="flex flex-col gap-1.5 border-b border-line/30 pb-3 text-sm"
    >
      {removable.map((condition, index) => (
        <li key={index} className="flex flex-wrap items-center justify-end gap-1.5">
          <span className="min-w-0 grow">
            <Chip {...condition} />
          </span>
          <Removal {...{ view, condition, onTaken }} />
        </li>
      ))}
    </ul>
  );
}

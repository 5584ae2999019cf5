import { Plus } from 'lucide-react';
import { lazy, type ReactNode } from 'react';
import type { CharacterView } from '../../table/views';
import type { ButtonProps } from '../../ui/Button';
import { DialogButton } from '../../ui/DialogButton';

const ConditionsDialog = lazy(() => import('./ConditionsDialog'));

interface ConditionButtonProps extends Pick<ButtonProps, 'look' | 'className'> {
  view: CharacterView;
  /** Called once a condition is given or removed, for a dialog that this button is in. */
  onUsed?: () => void;
}

/** Opens the list of conditions to give and to remove. */
export function ConditionButton({ view, onUsed, ...button }: ConditionButtonProps): ReactNode {
  return (
    <DialogButton
      {...button}
      aria-label={`Add condition to ${view.character.name}`}
      dialog={(onClose) => <ConditionsDialog {...{ view, onUsed, onClose }} />}
    >
      <span className="flex items-center gap-0.5">
        <Plus aria-hidden size="1em" strokeWidth={2.5} /> Condition
      </span>
    </DialogButton>
  );
}

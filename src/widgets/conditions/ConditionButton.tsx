import { Plus } from 'lucide-react';
import { lazy, Suspense, useState, type ComponentProps, type ReactNode } from 'react';
import type { CharacterView } from '../../table/views';
import { Button } from '../../ui/Button';

const ConditionsDialog = lazy(() => import('./ConditionsDialog'));

interface ConditionButtonProps extends Pick<ComponentProps<typeof Button>, 'look' | 'className'> {
  view: CharacterView;
  /** Called once a condition is given or removed, for a dialog that this button is in. */
  onUsed?: () => void;
}

/** Opens the list of conditions to give and to remove. */
export function ConditionButton({ view, onUsed, ...button }: ConditionButtonProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button
        {...button}
        aria-haspopup="dialog"
        aria-label={`Add condition to ${view.character.name}`}
        onClick={() => setOpen(true)}
      >
        <span className="flex items-center gap-0.5">
          <Plus aria-hidden size="1em" strokeWidth={2.5} /> Condition
        </span>
      </Button>
      <Suspense>
        {isOpen && <ConditionsDialog view={view} onUsed={onUsed} onClose={() => setOpen(false)} />}
      </Suspense>
    </>
  );
}

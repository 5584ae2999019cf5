import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import type { Data } from '../../engine/fields';
import { PRESETS_NOTE } from '../../engine/fight';
import { kindOf } from '../../log/ids';
import { rulesLogOf } from '../../store/commands/characters';
import type { CharacterView } from '../../table/views';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Hint } from '../../ui/Page';
import { Chip } from '../Chip';
import { NamedCondition } from './NamedCondition';
import { PromptButton, takePrompt } from './PromptButton';
import { Removal } from './Removal';
import { useConditions } from './offers';

const MOST_COUNT = 99;

interface ConditionsDialogProps {
  view: CharacterView;
  onUsed?: () => void;
  onClose: () => void;
}

/** One tap gives a condition or removes one. */
export default function ConditionsDialog(props: ConditionsDialogProps): ReactNode {
  const { view, onUsed, onClose } = props;
  const { system, character } = view;
  const [count, setCount] = useState<number>();
  const [isNaming, setNaming] = useState(false);
  const { own, traits } = useConditions(
    system,
    rulesLogOf(view),
    kindOf(view.log) !== 'foe',
    count,
  );

  function finish(): void {
    onClose();
    onUsed?.();
  }

  function giveNamed(input: Data): void {
    finish();
    takePrompt(view, { action: 'addTrait', input });
  }

  // In a portal, so that it takes no styles from the card that opened it.
  return createPortal(
    <Dialog holdsWork={isNaming} title={`Conditions: ${character.name}`} onClose={onClose}>
      {isNaming ? (
        <NamedCondition system={system} onGive={giveNamed} />
      ) : (
        <>
          <InForce view={view} onTaken={finish} />
          <CountPicker count={count} onChange={setCount} />
          <div
            role="group"
            aria-label="Add a condition"
            className="columns-min-22 gap-1.5 text-sm *:px-1"
          >
            {own.map((prompt, index) => (
              <PromptButton key={index} view={view} prompt={prompt} onTaken={finish} />
            ))}
          </div>
          <div role="group" aria-label="Presets" className="columns-min-32 gap-1.5 text-sm *:px-1">
            {traits.map((prompt, index) => (
              <PromptButton key={index} view={view} prompt={prompt} onTaken={finish} />
            ))}
            <Button
              once
              look="quiet"
              className="border-dashed border-line!"
              onClick={() => setNaming(true)}
            >
              Name your own
            </Button>
          </div>
          {traits.length > 0 && <Hint>{PRESETS_NOTE}</Hint>}
        </>
      )}
    </Dialog>,
    document.body,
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

interface CountPickerProps {
  count: number | undefined;
  onChange: (count: number | undefined) => void;
}

export function CountPicker({ count, onChange }: CountPickerProps): ReactNode {
  const highest = Math.max(4, count ?? 0);
  return (
    <div role="group" aria-label="How many turns, rounds or stacks">
      <p aria-hidden className="mb-1 text-sm text-soft">
        How many turns, rounds or stacks
      </p>
      <div className="flex flex-wrap gap-1 text-sm *:grow *:px-0">
        {[undefined, 1, 2, 3, highest].map((option, place) => (
          <Button key={place} aria-pressed={option === count} onClick={() => onChange(option)}>
            {option ?? 'Usual'}
          </Button>
        ))}
        <Button
          aria-label="One more"
          onClick={() => onChange(Math.min(MOST_COUNT, Math.max(count ?? 0, 4) + 1))}
        >
          <Plus aria-hidden size="1.2em" />
        </Button>
      </div>
    </div>
  );
}

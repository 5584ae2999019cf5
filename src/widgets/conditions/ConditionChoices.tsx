import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { PRESETS_NOTE } from '../../engine/fight';
import type { Prompt } from '../../engine/status';
import { kindOf } from '../../log/ids';
import { rulesLogOf } from '../../store/commands/characters';
import { mayTake, type CharacterView } from '../../table/views';
import { Button } from '../../ui/Button';
import { DialogButton } from '../../ui/DialogButton';
import { Hint } from '../../ui/Page';
import { ButtonGroup } from '../../ui/Segmented';
import { PromptWords } from '../pad/PromptButton';
import { NamedCondition } from './NamedCondition';
import { useConditions } from './offers';

const MOST_COUNT = 99;

interface ConditionChoicesProps {
  /** Who is to gain it. They play by the same rules. */
  views: [CharacterView, ...CharacterView[]];
  onGive: (prompt: Prompt) => void;

  /** Above the choices: what is in force already. */
  children: ReactNode;
}

/** The conditions that can be given, to one or to several, and a form for any other. */
export function ConditionChoices({
  views,
  onGive,

  children,
}: ConditionChoicesProps): ReactNode {
  const [first] = views;
  const [count, setCount] = useState<number>();

  const isForPlayer = views.some(({ log }) => kindOf(log) !== 'foe');
  const { own, traits } = useConditions(first.system, rulesLogOf(first), isForPlayer, count);
  const buttonFor = (prompt: Prompt, index: number): ReactNode => (
    <Button
      key={index}
      once
      disabled={!views.some((view) => mayTake(view, prompt))}
      onClick={() => onGive(prompt)}
    >
      <PromptWords {...prompt} />
    </Button>
  );

  return (
    <>
      {children}
      <CountPicker count={count} onChange={setCount} />
      <div
        role="group"
        aria-label="Add a condition"
        className="columns-min-22 gap-1.5 text-sm *:px-1"
      >
        {own.map(buttonFor)}
      </div>
      <div
        role="group"
        aria-label="Presets"
        className="columns-min-32 gap-1.5 text-sm *:px-1 **:first-letter:uppercase"
      >
        {traits.map(buttonFor)}
        <DialogButton
          once
          look="quiet"
          className="border-dashed border-line!"
          dialog={(onClose) => <NamedCondition system={first.system} {...{ onGive, onClose }} />}
        >
          Name your own
        </DialogButton>
      </div>
      {traits.length > 0 && <Hint>{PRESETS_NOTE}</Hint>}
    </>
  );
}

interface CountPickerProps {
  count: number | undefined;
  onChange: (count: number | undefined) => void;
}

function CountPicker({ count, onChange }: CountPickerProps): ReactNode {
  const highest = Math.max(4, count ?? 0);
  return (
    <ButtonGroup showLabel label="How many turns, rounds or stacks">
      {[undefined, 1, 2, 3, highest].map((option, place) => (
        <Button
          key={place}
          className="px-0! text-sm"
          aria-pressed={option === count}
          onClick={() => onChange(option)}
        >
          {option ?? 'Usual'}
        </Button>
      ))}
      <Button
        aria-label="One more"
        className="px-0!"
        onClick={() => onChange(Math.min(MOST_COUNT, Math.max(count ?? 0, 4) + 1))}
      >
        <Plus aria-hidden size="1.2em" />
      </Button>
    </ButtonGroup>
  );
}

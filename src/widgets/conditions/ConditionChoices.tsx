import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Data } from '../../engine/fields';
import { PRESETS_NOTE } from '../../engine/fight';
import type { Prompt } from '../../engine/status';
import { kindOf } from '../../log/ids';
import { rulesLogOf } from '../../store/commands/characters';
import { mayTake, type CharacterView } from '../../table/views';
import { Button } from '../../ui/Button';
import { Hint } from '../../ui/Page';
import { PromptWords } from '../pad/PromptButton';
import { NamedCondition } from './NamedCondition';
import { useConditions } from './offers';

const MOST_COUNT = 99;

interface ConditionChoicesProps {
  /** Who is to gain it. They play by the same rules. */
  views: [CharacterView, ...CharacterView[]];
  onGive: (prompt: Prompt) => void;
  onNaming?: () => void;
  /** Above the choices: what is in force already. */
  children: ReactNode;
}

/** The conditions that can be given, to one or to several, and a form for any other. */
export function ConditionChoices({
  views,
  onGive,
  onNaming,
  children,
}: ConditionChoicesProps): ReactNode {
  const [first] = views;
  const [count, setCount] = useState<number>();
  const [isNaming, setNaming] = useState(false);
  const isForPlayer = views.some(({ log }) => kindOf(log) !== 'foe');
  const { own, traits } = useConditions(first.system, rulesLogOf(first), isForPlayer, count);
  if (isNaming) {
    const give = (input: Data): void =>
      onGive({ label: input.name as string, action: 'addTrait', input });
    return <NamedCondition system={first.system} onGive={give} />;
  }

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

  function name(): void {
    setNaming(true);
    onNaming?.();
  }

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
      <div role="group" aria-label="Presets" className="columns-min-32 gap-1.5 text-sm *:px-1">
        {traits.map(buttonFor)}
        <Button once look="quiet" className="border-dashed border-line!" onClick={name}>
          Name your own
        </Button>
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

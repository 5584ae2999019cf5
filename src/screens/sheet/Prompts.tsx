import { Dices } from 'lucide-react';
import type { ReactNode } from 'react';
import { isOpenTo } from '../../engine/action';
import type { Prompt } from '../../engine/status';
import type { LogId } from '../../log/ids';
import type { CharacterView } from '../../store/views';
import { Button } from '../../ui/Button';
import { openDeed } from '../hit/open-deed';

/** Rolls and decisions that are waiting. They never block the next hit. */
export function Prompts({ log, prompts }: { log: LogId; prompts: Prompt[] }): ReactNode {
  if (prompts.length === 0) return null;
  return (
    <div role="group" aria-label="Waiting" className="flex flex-wrap gap-1.5 text-sm">
      {prompts.map((prompt, index) => (
        <Button
          key={index}
          once
          className="flex-wrap gap-y-0 border-accent/60!"
          onClick={() => openDeed(log, prompt)}
        >
          <Dices aria-hidden size="1.1em" className="text-accent" />
          {prompt.label}{' '}
          {prompt.detail && <span className="font-normal text-soft">{prompt.detail}</span>}
        </Button>
      ))}
    </div>
  );
}

/** The actions of one menu that apply to this character now. */
export function actionsOn(
  { system, character, rules }: CharacterView,
  menu: 'sheet' | 'recovery',
): Prompt[] {
  return Object.entries(system.actions)
    .filter(
      ([, action]) => action.menu === menu && isOpenTo(action, character.sheet, rules.options),
    )
    .map(([action, { label }]) => ({ action, label }));
}

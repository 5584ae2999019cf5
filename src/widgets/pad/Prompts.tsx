import type { ReactNode } from 'react';
import { isOpenTo } from '../../engine/action';
import type { Prompt } from '../../engine/status';
import type { LogId } from '../../log/ids';
import type { CharacterView } from '../../table/views';
import { Button } from '../../ui/Button';
import { openAction } from './open-action';

/** Rolls and decisions that are waiting. They never block the next hit. */
export function Prompts({ log, prompts }: { log: LogId; prompts: Prompt[] }): ReactNode {
  if (prompts.length === 0) return null;
  return (
    <div role="group" aria-label="Waiting" className="columns-min-40 gap-1.5 text-sm">
      {prompts.map((prompt, index) => (
        <Button
          key={index}
          once
          className="border-accent/60! py-0.5!"
          onClick={() => openAction(log, prompt)}
        >
          <PromptWords prompt={prompt} />
        </Button>
      ))}
    </div>
  );
}

export function PromptWords({ prompt: { label, detail } }: { prompt: Prompt }): ReactNode {
  return (
    <span className="min-w-0">
      {label} {detail && <span className="block text-xs font-normal text-soft">{detail}</span>}
    </span>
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

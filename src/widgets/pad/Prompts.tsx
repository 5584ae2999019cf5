import type { ReactNode } from 'react';
import { isOpenTo } from '../../engine/action';
import type { Prompt } from '../../engine/status';
import type { CharacterView } from '../../table/views';
import { PromptButton } from './PromptButton';

/** Rolls and decisions that are waiting. They never block the next hit. */
export function Prompts({ view, prompts }: { view: CharacterView; prompts: Prompt[] }): ReactNode {
  if (prompts.length === 0) return null;
  return (
    <div role="group" aria-label="Waiting" className="columns-min-40 gap-1.5 text-sm">
      {prompts.map((prompt, index) => (
        <PromptButton
          key={index}
          view={view}
          prompt={prompt}
          className="border-accent/60! py-0.5!"
        />
      ))}
    </div>
  );
}

export const OVERRULE: Prompt = { label: 'Overrule the death', action: 'overrule' };

/** What has to be seen to now. The others wait in a menu. */
export function urgent(prompts: Prompt[]): Prompt[] {
  return prompts.filter(({ menu }) => !menu);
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

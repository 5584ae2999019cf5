import type { ComponentProps, ReactNode } from 'react';
import type { Prompt } from '../../engine/status';
import { mayTake, type CharacterView } from '../../table/views';
import { Button } from '../../ui/Button';
import { openAction } from '../pad/open-action';

/** Plays a prompt whose input is complete. Any die that it needs is asked for. */
export function takePrompt(view: CharacterView, prompt: Pick<Prompt, 'action' | 'input'>): void {
  openAction(view.log, prompt, { dice: 'mine', caption: view.character.name });
}

interface PromptButtonProps extends Pick<ComponentProps<typeof Button>, 'look' | 'aria-label'> {
  view: CharacterView;
  prompt: Prompt;
  onTaken?: () => void;
}

export function PromptButton({ view, prompt, onTaken, ...button }: PromptButtonProps): ReactNode {
  function take(): void {
    onTaken?.();
    takePrompt(view, prompt);
  }

  return (
    <Button {...button} once disabled={!mayTake(view, prompt)} onClick={take}>
      <PromptLabel prompt={prompt} />
    </Button>
  );
}

export function PromptLabel({ prompt }: { prompt: Prompt }): ReactNode {
  return (
    <span className="min-w-0">
      {prompt.label}{' '}
      {prompt.detail && (
        <span className="block text-xs font-normal opacity-80 first-letter:uppercase">
          {prompt.detail}
        </span>
      )}
    </span>
  );
}

import type { ReactNode } from 'react';
import type { Prompt } from '../../engine/status';
import { mayTake, type CharacterView } from '../../table/views';
import { Button, type ButtonProps } from '../../ui/Button';
import { openAction, type ActionOptions } from './open-action';

interface PromptButtonProps extends Omit<ButtonProps, 'onClick'> {
  view: CharacterView;
  prompt: Prompt;
  options?: ActionOptions;
  /** For a dialog that this button is in, to make way. */
  onTaken?: () => void;
}

/** Opens an action on a character's sheet. With no children, it shows the prompt's own words. */
export function PromptButton(props: PromptButtonProps): ReactNode {
  const { view, prompt, options, onTaken, children, ...button } = props;
  function take(): void {
    onTaken?.();
    openAction(view.log, prompt, options);
  }
  return (
    <Button {...button} once disabled={!mayTake(view, prompt)} onClick={take}>
      {children ?? <PromptWords {...prompt} />}
    </Button>
  );
}

export function PromptWords({ label, detail }: Pick<Prompt, 'label' | 'detail'>): ReactNode {
  return (
    <span className="min-w-0">
      {label} {detail && <span className="block text-xs font-normal opacity-80">{detail}</span>}
    </span>
  );
}

import type { ReactNode } from 'react';
import { mayTake, type CharacterView } from '../../table/views';
import { Button, type ButtonProps } from '../../ui/Button';
import { notify } from '../../ui/Toast';
import { openAction } from '../pad/open-action';

const HEAL_NOW = { action: 'healNow' };

export function canBeHealed(view: CharacterView): boolean {
  return mayTake(view, HEAL_NOW);
}

interface HealButtonProps extends Pick<ButtonProps, 'look' | 'className'> {
  view: CharacterView;
  /** Called as the pad opens, for a dialog that this button is in. */
  onUsed?: () => void;
}

/** Opens the pad for Heal now. */
export function HealButton({ view, onUsed, ...button }: HealButtonProps): ReactNode {
  const { name } = view.character;

  function heal(): void {
    if (!canBeHealed(view)) return notify(`${name} has nothing to heal`);
    onUsed?.();
    openAction(view.log, HEAL_NOW);
  }

  return (
    <Button {...button} once aria-label={`Heal ${name}`} onClick={heal}>
      <span>Heal</span>
    </Button>
  );
}

import type { ReactNode } from 'react';
import { weaponsOf } from '../../../engine/fight';
import { openRun } from '../../../store/commands/runs';
import { tableNow, useStore } from '../../../store/state';
import { allAttackBatch, attackersIn } from '../../../table/attacks/all-attack';
import { weaponAttack } from '../../../table/attacks/attack';
import { foesOf } from '../../../table/foes';
import { isTurnOf } from '../../../table/turn-order';
import { membersOf, type CharacterView } from '../../../table/views';
import { Button } from '../../../ui/Button';
import { whoAnswer } from '../../../widgets/pad/open-attack';
import { takeAim } from '../parts/overlay';

/** `view` is any foe of the group. A lone foe has only their weapons. */
export function AllAttackButton({ view }: { view: CharacterView }): ReactNode {
  const { party, group, sheet } = view.character;
  const isUp = useStore((state) => isTurnOf(state, view));
  const isMob = useStore((state) => foesOf(state, party, group).length > 1);
  const [usual] = weaponsOf(sheet);
  if (!isMob || !usual) return null;

  const open = (): void => {
    const [first = view] = attackersIn(tableNow(), view);
    const [weapon = usual] = weaponsOf(first.character.sheet);
    takeAim(undefined);
    openRun(
      allAttackBatch(party, {
        ...weaponAttack(first, weapon, []),
        sentTo: whoAnswer(membersOf(tableNow(), party)),
      }),
    );
  };

  return (
    <Button
      once
      look={isUp ? 'primary' : 'quiet'}
      aria-haspopup="dialog"
      aria-keyshortcuts={isUp ? 'S' : undefined}
      className={isUp ? undefined : 'border! border-accent/70! text-accent!'}
      onClick={open}
    >
      All attack
    </Button>
  );
}

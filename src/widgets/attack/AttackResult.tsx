import type { ReactNode } from 'react';
import { fairDie } from '../../device/dice';
import { systemIdOf } from '../../log/ids';
import type { Saved } from '../../store/commands/attempt';
import { closeRun, openRun } from '../../store/commands/runs';
import { tableNow } from '../../store/state';
import { useSystem } from '../../store/views';
import { attackAgain } from '../../table/attacks/again';
import { strayAttack } from '../../table/attacks/attack';
import { attackBatch, type AttackBatch } from '../../table/attacks/batch';
import { characterView } from '../../table/views';
import { Button } from '../../ui/Button';

import { Exchange } from './Exchange';

export function AttackResult({ batch, saved }: { batch: AttackBatch; saved: Saved }): ReactNode {
  const [home, attack] = batch.args;
  const system = useSystem(systemIdOf(home));
  const again = attackAgain(tableNow(), system, attack, fairDie);
  const strays = saved.played.find(({ result }) => result.verdict.strays)?.result.verdict.strays;
  const attacker = characterView(tableNow(), attack.attacker ?? '');
  const by = [attacker?.character.name, attack.weapon?.name].filter(Boolean).join(' · ');

  function goOn(next: typeof attack): void {
    closeRun(saved.id);
    openRun(attackBatch(home, next));
  }

  return (
    <Exchange {...{ saved, home, by }} onHitAgain={again && (() => goOn(again))}>
      {strays && (
        <Button once onClick={() => goOn(strayAttack(attack, strays, []))}>
          Whom does it catch?
        </Button>
      )}
    </Exchange>
  );
}

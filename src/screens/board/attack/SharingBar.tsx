import type { ReactNode } from 'react';
import { counted } from '../../../engine/words';
import { openRun } from '../../../store/commands/runs';
import { tableNow } from '../../../store/state';
import { allAttackBatch } from '../../../table/attacks/all-attack';
import { targetLogs, type Attack } from '../../../table/attacks/attack';
import type { LogId } from '../../../log/ids';
import { characterView } from '../../../table/views';
import { Button } from '../../../ui/Button';
import { takeAim } from '../parts/overlay';
import { TopBar } from './TopBar';

/** Stands in for the dialog of All attack while its targets are tapped on the board. */
export function SharingBar({ party, attack }: { party: LogId; attack: Attack }): ReactNode {
  const names = targetLogs(attack).flatMap(
    (log) => characterView(tableNow(), log)?.character.name ?? [],
  );

  function finish(): void {
    takeAim(undefined);
    openRun(allAttackBatch(party, attack));
  }

  return (
    <TopBar
      heading="All attack: tap the cards to share it out"
      detail={names.length > 0 ? `In turn: ${names.join(', ')}` : 'With none, each picks at random'}
    >
      <Button once look="primary" onClick={finish}>
        {names.length > 0 ? `Attack ${counted(names.length, 'target')}` : 'Attack at random'}
      </Button>
    </TopBar>
  );
}

import type { ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import type { Run } from '../../store/commands/runs';
import { tableNow, useStore } from '../../store/state';
import type { AnswerBatch } from '../../table/attacks/answer';
import { partyOf } from '../../table/attacks/batch';
import { waitingBlows } from '../../table/attacks/post';
import { RunDialog, RunOver } from '../runs/RunDialog';
import { Exchange } from './Exchange';
import { Incoming } from './Incoming';

/** The target's half of a blow from another device: on their own phone, or on the board for them. */
export default function AnswerDialog({ run, batch }: { run: Run; batch: AnswerBatch }): ReactNode {
  const [home, id, { also = [] }] = batch.args;
  const { saved, hasPad, dice, retake } = run;
  const stillWaiting = useStore(
    useShallow((table) => waitingBlows(table, partyOf(table, home)).map((each) => each.id)),
  );
  const isOnPad = hasPad && dice === undefined;
  const isTaken = isOnPad ? !stillWaiting.includes(id) : saved?.entries.length === 0 && !retake;

  const blows = waitingBlows(tableNow(), partyOf(tableNow(), home)).filter((each) =>
    [id, ...also].includes(each.id),
  );
  if (isTaken) return <RunOver run={run} line="That attack has been settled on another device" />;

  const { attacker, weapon } = saved?.played[0]?.request.by ?? {};
  return (
    <RunDialog
      run={run}
      title="Incoming attack"
      pad={blows.length > 0 && <Incoming batch={batch} blows={blows} />}
      result={
        saved && (
          <Exchange saved={saved} home={home} by={[attacker, weapon].filter(Boolean).join(' · ')} />
        )
      }
    />
  );
}

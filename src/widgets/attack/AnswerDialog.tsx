import type { ReactNode } from 'react';
import type { Run } from '../../store/commands/runs';
import { tableNow, useStore } from '../../store/state';
import type { AnswerBatch } from '../../table/attacks/answer';
import { partyOf } from '../../table/attacks/batch';
import { waitingBlows } from '../../table/attacks/post';
import { partyRecord } from '../../table/views';
import { RunDialog, RunOver } from '../runs/RunDialog';
import { Exchange } from './Exchange';
import { Incoming } from './Incoming';

/** The target's half of a blow from another device: on their own phone, or on the board for them. */
export default function AnswerDialog({ run, batch }: { run: Run; batch: AnswerBatch }): ReactNode {
  const [home, id, { also = [] }] = batch.args;
  const { saved, hasPad, dice, retake } = run;
  const party = partyOf(tableNow(), home);
  const posted = useStore((table) => partyRecord(table, party)?.blows);
  const blows = waitingBlows(tableNow(), party).filter((each) => [id, ...also].includes(each.id));
  const isOnPad = hasPad && dice === undefined;
  const isTaken = isOnPad
    ? !blows.some((each) => each.id === id)
    : saved?.entries.length === 0 && !retake;
  if (!posted?.some((each) => each.id === id))
    return <RunOver run={run} line="That attack has been taken back" />;
  if (isTaken) return <RunOver run={run} line="That attack has been settled on another device" />;

  const credits = saved?.played.flatMap(({ request }) => request.by ?? []) ?? [];
  const all = (part: 'attacker' | 'weapon'): string =>
    [...new Set(credits.flatMap((by) => by[part] ?? []))].join(', ');
  const by = [all('attacker'), all('weapon')].filter(Boolean).join(' · ');
  return (
    <RunDialog
      run={run}
      title="Incoming attack"
      pad={blows.length > 0 && <Incoming batch={batch} blows={blows} />}
      result={saved && <Exchange saved={saved} home={home} by={by} />}
    />
  );
}

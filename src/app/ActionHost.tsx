import { lazy, Suspense, type ReactNode } from 'react';
import { kindOf } from '../log/ids';
import { useRuns, type Run } from '../store/commands/runs';
import { actionBatch } from '../table/single-action';
import { attackBatch } from '../table/attacks/batch';
import type { AnswerBatch } from '../table/attacks/answer';
import { AttackDialog } from '../widgets/attack/AttackDialog';
import { ActionDialog } from '../widgets/runs/ActionDialog';

const AnswerDialog = lazy(() => import('../widgets/attack/AnswerDialog'));
const ReplayDialog = lazy(() => import('../widgets/runs/ReplayDialog'));
const StepsDialog = lazy(() => import('../widgets/runs/StepsDialog'));
const TimeDialog = lazy(() => import('../widgets/care/TimeDialog'));

/** Shows the batches that are open on a sheet, over any screen. A board shows its party's. */
export function ActionHost(): ReactNode {
  return useRuns(({ runs }) => runs).map((run) => (
    <Suspense key={run.batch.id}>{dialogFor(run)}</Suspense>
  ));
}

function dialogFor(run: Run): ReactNode {
  const { batch } = run;
  // The GM's chores may need a roll while the board is closed.
  if (kindOf(batch.args[0]) === 'party' && batch.kind !== 'carryOn') return null;
  if (batch.kind === 'time') return <TimeDialog run={run} />;
  if (attackBatch.is(batch)) return <AttackDialog run={run} batch={batch} />;
  if (batch.kind === 'answer') return <AnswerDialog run={run} batch={batch as AnswerBatch} />;
  if (batch.kind === 'replay') return <ReplayDialog run={run} />;
  return actionBatch.is(batch) ? (
    <ActionDialog run={run} batch={batch} />
  ) : (
    <StepsDialog run={run} />
  );
}

import { useEffect, type ReactNode } from 'react';
import type { LogId } from '../../log/ids';
import { attackBatch } from '../../table/attacks/batch';
import { useRuns, type Run } from '../../store/commands/runs';
import TimeDialog from '../../widgets/care/TimeDialog';
import StepsDialog from '../../widgets/runs/StepsDialog';
import { timeBatch } from '../../table/time/pass';
import { carryOnBatch } from '../../table/turns/turns';
import { resumeRuns } from '../../widgets/runs/resume';
import { allAttackBatch } from '../../table/attacks/all-attack';
import { AllAttackDialog } from './attack/AllAttackDialog';
import { answerBatch } from '../../table/attacks/answer';
import AnswerDialog from '../../widgets/attack/AnswerDialog';
import { AttackDialog } from '../../widgets/attack/AttackDialog';
import { AttackTargets } from './attack/AttackTargets';
import { SharingBar } from './attack/SharingBar';
import { AimingBar } from './attack/WeaponButtons';
import { closeOverlay, useOverlay } from './parts/overlay';

export function Overlays({ party }: { party: LogId }): ReactNode {
  const { panel, aiming } = useOverlay();
  const { runs } = useRuns();

  // It is drawn once the foes have been read, which a batch from before a reload needs.
  useEffect(() => {
    void resumeRuns(party);
    return closeOverlay;
  }, [party]);

  return (
    <>
      {aiming?.shared ? (
        <SharingBar party={party} attack={aiming.shared} />
      ) : (
        aiming && <AimingBar aiming={aiming} />
      )}
      {panel}
      {runs
        .filter(({ batch }) => batch.args[0] === party && !carryOnBatch.is(batch))
        .map(dialogFor)}
    </>
  );
}

function dialogFor(run: Run): ReactNode {
  const { batch } = run;
  if (attackBatch.is(batch))
    return <AttackDialog key={batch.id} run={run} batch={batch} Aside={AttackTargets} />;
  if (allAttackBatch.is(batch)) return <AllAttackDialog key={batch.id} run={run} batch={batch} />;
  if (answerBatch.is(batch)) return <AnswerDialog key={batch.id} run={run} batch={batch} />;
  if (timeBatch.is(batch)) return <TimeDialog key={batch.id} run={run} onDone={closeOverlay} />;
  return <StepsDialog key={batch.id} run={run} />;
}

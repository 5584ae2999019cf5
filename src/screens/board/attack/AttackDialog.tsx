import type { Target } from '../../../table/attacks/attack';
import type { AttackBatch } from '../../../table/attacks/batch';
import { useEffect, type ReactNode } from 'react';
import type { Run } from '../../../store/commands/open-runs';
import { closeRun, holdsWork } from '../../../store/commands/runs';
import { useCharacter } from '../../../store/views';
import { Dialog } from '../../../ui/Dialog';
import { remember } from '../../../widgets/pad/inputs';
import { noteAttack } from '../../../widgets/pad/recent';
import { Tray } from '../../../widgets/tray/Tray';
import { AttackPad } from './AttackPad';
import { AttackResult } from './AttackResult';

/** Takes an attack from its pad, through its questions, to its result. */
export function AttackDialog({ run, batch }: { run: Run; batch: AttackBatch }): ReactNode {
  const [, attack] = batch.args;
  const { saved, tray } = run;
  const view = useCharacter((attack.targets[0] as Target).log);
  const isGone = !view?.character.present;
  useEffect(() => {
    if (isGone) closeRun(batch.id);
  }, [isGone, batch.id]);
  useEffect(() => {
    const first = saved?.played.find(({ request }) => request.actionId === 'hit')?.request;
    // A weapon has a button of its own.
    if (!first || attack.weapon) return;
    remember(first.view, first.action, first.input);
    noteAttack(first.view.log, first.action, first.input);
  }, [saved, attack]);
  if (isGone || !(saved || tray || run.hasPad)) return null;

  return (
    <Dialog
      bare
      wide={!saved && !tray}
      holdsWork={holdsWork(run)}
      title={view.system.actions.hit.label}
      onClose={() => closeRun(batch.id)}
    >
      {saved && <AttackResult batch={batch} saved={saved} />}
      <Tray run={run} />
      {!saved && !tray && <AttackPad batch={batch} />}
    </Dialog>
  );
}

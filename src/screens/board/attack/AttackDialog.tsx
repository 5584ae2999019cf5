import { useEffect, useMemo, type ReactNode } from 'react';
import { isData, type Data } from '../../../engine/fields';
import type { LogId } from '../../../log/ids';
import type { Attack } from '../../../store/commands/board/attacks';
import type { Batch } from '../../../store/commands/runner';
import { closeRun, editRun, submitRun, type Run } from '../../../store/commands/runs';
import { requestOn } from '../../../store/commands/actions';
import { gmRecord } from '../../../store/commands/parties';
import { useStore } from '../../../store/state';
import { useCharacter, type CharacterView } from '../../../store/views';
import { Dialog } from '../../../ui/Dialog';
import { remember } from '../../../widgets/pad/inputs';
import { Pad } from '../../../widgets/pad/Pad';
import { noteAttack, recentAttacks } from '../../../widgets/pad/recent';
import { RunQuestion } from '../../../widgets/pad/RunQuestion';
import { AttackResult } from './AttackResult';
import { AttackTargets } from './AttackTargets';

export type AttackBatch = Batch<[party: LogId, attack: Attack]>;

/** The hit pad, beside who is hit and where. One hit, a burst and a blast differ only in that list. */
export function AttackDialog({ run, batch }: { run: Run; batch: AttackBatch }): ReactNode {
  const [party, attack] = batch.args;
  const { saved, asked } = run;
  const view = useCharacter(attack.hits[0]?.log ?? party);
  useEffect(() => {
    const first = saved?.played[0]?.request;
    if (!first) return;
    remember(first.view, first.action, first.input);
    noteAttack(first.view.log, first.action, first.input);
  }, [saved]);
  if (!view?.character.present) return null;

  return (
    <Dialog
      bare
      wide={!saved && !asked}
      title={view.system.actions.hit.label}
      onClose={() => closeRun(batch.id)}
    >
      {saved && <AttackResult saved={saved} />}
      <RunQuestion run={run} />
      {!saved && !asked && <AttackPad batch={batch} view={view} />}
    </Dialog>
  );
}

/** `view` is the first target, whose odds the pad shows. */
function AttackPad({ batch, view }: { batch: AttackBatch; view: CharacterView }): ReactNode {
  const [party, attack] = batch.args;
  const { input, hits, startsFight } = attack;
  const showAttack = (changed: Attack): void => editRun(batch, party, changed);
  const close = (): void => closeRun(batch.id);
  const saved = useStore((state) => gmRecord(party, state).attacks);
  const inFight = Boolean(view.party?.fight) || startsFight;
  const request = useMemo(
    () => requestOn(view, 'hit', input, { eventId: 'forecast', inFight }),
    [view, input, inFight],
  );
  const presets = saved.map(({ name, input: kept }) => ({
    label: name,
    input: isData(kept) ? kept : {},
  }));

  // The pad has a location of its own, which is the first hit's.
  function type(typed: Data): void {
    const location = typeof typed.location === 'string' ? typed.location : undefined;
    const placed = hits.map((hit, index) =>
      index === 0 && hit.location !== location ? { ...hit, location, rolled: undefined } : hit,
    );
    showAttack({ ...attack, input: typed, hits: placed });
  }

  const { name } = view.character;
  return (
    <div className="grid grid-cols-1 gap-x-5 gap-y-2 md:tall:grid-cols-[21rem_minmax(0,1fr)]">
      <AttackTargets
        party={party}
        attack={attack}
        view={view}
        onChange={showAttack}
        onClose={close}
      />
      <Pad
        view={view}
        request={request}
        presets={[...presets, ...recentAttacks(view.log)]}
        caption={
          hits.length > 1
            ? `${name} · first of ${hits.length} hits`
            : `${name} · ${view.status.brief}`
        }
        isFirstOfSeveral={hits.length > 1}
        onInput={type}
        onSubmit={(dice) => submitRun(batch.id, dice)}
        onClose={close}
      />
    </div>
  );
}

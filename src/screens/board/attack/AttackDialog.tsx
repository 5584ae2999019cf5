import { useMemo, useState, type ReactNode } from 'react';
import { isData, type Data } from '../../../engine/fields';
import type { LogId } from '../../../log/ids';
import { attackBatch, type Attack } from '../../../store/commands/board/attacks';
import type { Saved } from '../../../store/commands/runner';
import { requestOn } from '../../../store/commands/actions';
import { gmRecord } from '../../../store/commands/parties';
import { useStore } from '../../../store/state';
import { useCharacter, type CharacterView } from '../../../store/views';
import { Dialog } from '../../../ui/Dialog';
import { remember } from '../../../widgets/pad/inputs';
import { Pad, type WhoseDice } from '../../../widgets/pad/Pad';
import { noteAttack, recentAttacks } from '../../../widgets/pad/recent';
import { AttackResult } from './AttackResult';
import { AttackTargets } from './AttackTargets';
import { closeOverlay, forgetAttack, showAttack } from '../parts/overlay';
import { useBatch } from '../parts/use-batch';

const NO_ANSWERS = {};

interface AttackProps {
  party: LogId;
  attack: Attack;
}

/** The hit pad, beside who is hit and where. One hit, a burst and a blast differ only in that list. */
export function AttackDialog({ party, attack }: AttackProps): ReactNode {
  const view = useCharacter(attack.hits[0]?.log ?? party);
  const [result, setResult] = useState<Saved>();
  const batch = useBatch((saved) => {
    setResult(saved);
    forgetAttack();
    if (!view) return;
    remember(view, view.system.actions.hit, attack.input);
    noteAttack(view.log, view.system.actions.hit, attack.input);
  });
  if (!view?.character.present) return null;

  const submit = (dice: WhoseDice): Promise<void> =>
    batch.start(() => attackBatch(party, attack), dice);
  return (
    <Dialog
      bare
      wide={!result && !batch.question}
      title={view.system.actions.hit.label}
      onClose={closeOverlay}
    >
      {result ? (
        <AttackResult party={party} saved={result} onAgain={() => setResult(undefined)} />
      ) : (
        (batch.question ?? <AttackPad {...{ party, attack, view }} onSubmit={submit} />)
      )}
    </Dialog>
  );
}

interface AttackPadProps extends AttackProps {
  /** The first target, whose odds the pad shows. */
  view: CharacterView;
  onSubmit: (dice: WhoseDice) => Promise<void>;
}

function AttackPad({ party, attack, view, onSubmit }: AttackPadProps): ReactNode {
  const { input, hits, startsFight } = attack;
  const [isBusy, setBusy] = useState(false);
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

  function submit(dice: WhoseDice): void {
    if (isBusy) return;
    setBusy(true);
    void onSubmit(dice).finally(() => setBusy(false));
  }

  const { name } = view.character;
  return (
    <div className="grid grid-cols-1 gap-x-5 gap-y-2 md:tall:grid-cols-[21rem_minmax(0,1fr)]">
      <AttackTargets party={party} attack={attack} view={view} />
      <Pad
        view={view}
        request={request}
        answers={NO_ANSWERS}
        presets={[...presets, ...recentAttacks(view.log)]}
        caption={
          hits.length > 1
            ? `${name} · first of ${hits.length} hits`
            : `${name} · ${view.status.brief}`
        }
        isFirstOfSeveral={hits.length > 1}
        onInput={type}
        onSubmit={submit}
        onClose={closeOverlay}
      />
    </div>
  );
}

import { memo, useEffect, type ComponentType, type ReactNode } from 'react';
import { shallow } from 'zustand/shallow';
import { afterPaint } from '../../device/after-paint';
import type { Run } from '../../store/commands/runs';
import { useCharacter } from '../../store/views';
import type { AttackBatch } from '../../table/attacks/batch';
import type { CharacterView } from '../../table/views';
import { remember } from '../pad/inputs';
import { noteAttack } from '../pad/recent';
import { RunDialog, RunOver } from '../runs/RunDialog';
import { AttackResult } from './AttackResult';
import { HitPad, type HitAsideProps } from './HitPad';
import { sentInWords } from './ReadOut';
import { WeaponPad } from './WeaponPad';

interface AttackDialogProps {
  run: Run;
  batch: AttackBatch;
  /** On a board, who is hit and where, beside damage that is typed. */
  Aside?: ComponentType<HitAsideProps>;
}

/** Takes a typed hit or a weapon's attack from its pad, through its dice, to its result. */
export function AttackDialog({ run, batch, Aside }: AttackDialogProps): ReactNode {
  const [home, attack] = batch.args;
  const { saved } = run;
  const view = useCharacter(attack.attacker ?? attack.targets[0]?.log ?? home);
  const isGone = !view?.character.present;
  // A typed hit that was sent to a phone has no result yet.
  const sentTo = saved && !attack.attacker && attack.sentTo?.length ? view?.character : undefined;

  useEffect(() => {
    const first = saved?.played.find(({ request }) => request.actionId === 'hit')?.request;
    // A weapon has a button of its own.
    if (!first || attack.weapon) return;
    afterPaint(() => {
      remember(first.view, first.action, first.input);
      noteAttack(first.view.log, first.action, first.input);
    });
  }, [saved, attack]);
  if (isGone || sentTo) return <RunOver run={run} line={sentTo && sentInWords(sentTo)} />;

  return (
    <RunDialog
      run={run}
      title={attack.attacker ? `Attack with ${attack.weapon?.name}` : view.system.actions.hit.label}
      isPadWide={Aside !== undefined}
      pad={<AttackPad {...{ batch, view, Aside }} isSubmitted={run.dice !== undefined} />}
      result={saved && <AttackResult batch={batch} saved={saved} />}
    />
  );
}

interface AttackPadProps extends Omit<AttackDialogProps, 'run'> {
  /** The attacker or, with none, the first who is hit. */
  view: CharacterView;
  /** It then stays only until a question or the result takes its place. */
  isSubmitted: boolean;
}

/** A hit changes the sheet just before its result replaces the pad, which need not redraw for it. */
function needsNoRedraw(before: AttackPadProps, now: AttackPadProps): boolean {
  return now.isSubmitted || shallow(before, now);
}

const AttackPad = memo(function AttackPad({ batch, view, Aside }: AttackPadProps): ReactNode {
  return batch.args[1].attacker ? (
    <WeaponPad batch={batch} attacker={view} />
  ) : (
    <HitPad batch={batch} first={view} Aside={Aside} />
  );
}, needsNoRedraw);

import { Send } from 'lucide-react';
import { useMemo, useState, type ComponentType, type ReactNode } from 'react';
import { isNeeded, type Data } from '../../engine/fields';
import { diceName } from '../../engine/dice';
import { titleOf } from '../../log/content';
import type { LogId } from '../../log/ids';
import { closeRun, editRun, submitRun, type WhoseDice } from '../../store/commands/runs';
import { tableNow } from '../../store/state';
import {
  changedAttack,
  inputOfAll,
  isUnplaced,
  targetLogs,
  type Attack,
  type Target,
} from '../../table/attacks/attack';
import type { AttackBatch } from '../../table/attacks/batch';
import { placeNotes, requestOfHit } from '../../table/attacks/typed-hit';
import { characterView, isOnAPhone, isRunHere, type CharacterView } from '../../table/views';
import { Button } from '../../ui/Button';
import { Hint } from '../../ui/Page';
import { useLibrary } from '../library/use-library';
import { Pad } from '../pad/Pad';
import { weaponPreset } from '../pad/Presets';
import { recentAttacks, type Preset } from '../pad/recent';
import { Stakes } from '../pad/Stakes';
import { AttackStakes } from './AttackStakes';
import { isReacting, Reactions } from './Reactions';

export interface HitAsideProps {
  party: LogId;
  attack: Attack;
  /** The target of the hit that is on the pad, and that hit's input. */
  view: CharacterView;
  input: Data;
  selected?: number;
  onSelect: (index: number | undefined) => void;
  onChange: (attack: Attack) => void;
  onClose: () => void;
}

interface HitPadProps {
  batch: AttackBatch;
  first: CharacterView;
  Aside?: ComponentType<HitAsideProps>;
}

/**
 * Damage that is typed. One hit, a burst and a blast differ only in their list of targets. The pad
 * sets every hit at once, or the one that is selected in that list.
 */
export function HitPad({ batch, first, Aside }: HitPadProps): ReactNode {
  const [home, attack] = batch.args;
  const { targets, weapon } = attack;
  const [picked, select] = useState<number>();
  const isSeveral = targets.length > 1;
  const selected = isSeveral && picked !== undefined && targets[picked] ? picked : undefined;
  const isAll = isSeveral && selected === undefined;
  const target = targets[selected ?? 0] as Target;
  const view = characterView(tableNow(), target.log) ?? first;
  const request = useMemo(
    () => view && requestOfHit(tableNow(), attack, target),
    [view, attack, target],
  );
  const saved = useLibrary(home, 'weapons')
    .filter(({ isPrivate }) => isPrivate)
    .map((weapon) => weaponPreset(view, weapon));
  const edit = (changed: Attack): void => editRun(batch, home, changed);
  const close = (): void => closeRun(batch.id);

  function change(changes: Partial<Data>, preset?: Preset): void {
    const changed = changedAttack(attack, changes, selected);
    edit(preset && selected === undefined ? { ...changed, weapon: preset.weapon } : changed);
  }

  const needed = Object.entries(request.action.input.fields)
    .filter(([name, field]) => isNeeded(field) && !(name in attack.input))
    .map(([name]) => name);
  const untyped = targets.findIndex(({ own }) => needed.some((name) => !(name in own)));

  /** A hit whose damage was never typed is put on the pad, which then asks for it. */
  function submit(dice: WhoseDice): void {
    if (untyped >= 0 && isSeveral) select(untyped);
    else void submitRun(batch.id, dice);
  }

  function send(): void {
    edit({ ...attack, sentTo: [view.log] });
    void submitRun(batch.id, 'app');
  }

  const isPlaced = !isUnplaced(view.system, attack, target);
  const isPlain = !isSeveral && isPlaced && !isReacting(attack);
  const maySend =
    isRunHere(tableNow(), view.log) && isOnAPhone(view) && targetLogs(attack).length === 1;

  function titleFor(): string {
    if (isPlaced && !isAll) return titleOf(request);
    const victims = targetLogs(attack).length;
    const what = weapon?.name ?? (isAll ? 'Hits' : 'Hit');
    return `${what} on ${isAll && victims > 1 ? `${victims} targets` : view.character.name}`;
  }

  function captionFor(): string | undefined {
    const { name } = view.character;
    if (isAll) return `Setting all ${targets.length} hits`;
    if (selected !== undefined) return `${name} · hit ${selected + 1} of ${targets.length}`;
    if (Aside) return `${name} · ${view.status.brief}`;
    const dice = view.system.locationRoll?.dice;
    return dice && target.rolled ? `Location ${diceName(dice)}: ${target.rolled}` : undefined;
  }

  return (
    <Pad
      key={selected}
      view={view}
      request={isAll ? { ...request, input: inputOfAll(tableNow(), attack) } : request}
      presets={[...saved, ...recentAttacks(view.log)]}
      title={titleFor()}
      caption={captionFor()}
      stakes={
        isPlain ? <Stakes request={request} /> : <AttackStakes attack={attack} log={target.log} />
      }
      needsDice={!isPlain}
      aside={
        Aside && (
          <Aside
            {...{ attack, view, selected }}
            party={home}
            input={request.input}
            onSelect={select}
            onChange={edit}
            onClose={close}
          />
        )
      }
      more={(showsRare) =>
        (showsRare || isReacting(attack)) && <Reactions attack={attack} onChange={edit} />
      }
      onChange={change}
      onSubmit={submit}
      onClose={close}
    >
      {placeNotes(tableNow(), attack, target).map((note) => (
        <Hint key={note}>{note}</Hint>
      ))}
      {maySend && untyped < 0 && (
        <Button once onClick={send}>
          <Send aria-hidden size="1.1em" /> Send for the player to roll
        </Button>
      )}
    </Pad>
  );
}

import {
  changedAttack,
  inputOfAll,
  isUnplaced,
  type Attack,
  type Target,
} from '../../../table/attacks/attack';
import type { AttackBatch } from '../../../table/attacks/batch';
import { placeNotes, requestOfHit } from '../../../table/attacks/odds';
import { useMemo, useState, type ReactNode } from 'react';
import { isData, isNeeded, type Data } from '../../../engine/fields';
import { titleOf } from '../../../log/content';
import type { WhoseDice } from '../../../store/commands/open-runs';
import { closeRun, editRun, submitRun } from '../../../store/commands/runs';
import { tableNow, useStore } from '../../../store/state';
import { useCharacter } from '../../../store/views';
import { gmRecord } from '../../../table/party';
import { characterView, type CharacterView } from '../../../table/views';
import { Hint } from '../../../ui/Page';
import { Pad } from '../../../widgets/pad/Pad';
import { weaponPreset } from '../../../widgets/pad/Presets';
import { recentAttacks, type Preset } from '../../../widgets/pad/recent';
import { AttackStakes } from './AttackStakes';
import { AttackTargets } from './AttackTargets';
import { rollFields, withRolls } from './roll-fields';

/** The inputs of a hit that are still typed where the attack is rolled. */
const TARGETS_SIDE = ['shield', 'cover', 'pulled', 'defence', 'calledShot'];

/**
 * The hit pad, beside who is hit and where. One hit, a burst and a blast differ only in that list.
 * The pad sets every hit at once, or the one that is selected in the list.
 */
export function AttackPad({ batch }: { batch: AttackBatch }): ReactNode {
  const [party, attack] = batch.args;
  const { targets: hits, weapon, attacker, mode } = attack;
  const [picked, select] = useState<number>();
  const selected = hits.length > 1 && picked !== undefined && hits[picked] ? picked : undefined;
  const isAll = hits.length > 1 && selected === undefined;
  const hit = hits[selected ?? 0] as Target;
  const view = useCharacter(hit.log) as CharacterView;
  const saved = useStore((state) => gmRecord(state, party).attacks);
  const request = useMemo(() => view && requestOfHit(tableNow(), attack, hit), [view, attack, hit]);
  const settled = mode
    ? Object.keys(request.input).filter((name) => !TARGETS_SIDE.includes(name))
    : [];
  const edit = (changed: Attack): void => editRun(batch, party, changed);
  const close = (): void => closeRun(batch.id);

  function change(changes: Partial<Data>, preset?: Preset): void {
    const changed = changedAttack(attack, changes, selected);
    edit(preset && selected === undefined ? { ...changed, weapon: preset.weapon } : changed);
  }

  /** A hit whose damage was never typed is put on the pad, which then asks for it. */
  function submit(dice: WhoseDice): void {
    const needed = Object.entries(request.action.input.fields)
      .filter(
        ([name, field]) =>
          isNeeded(field) && !settled.includes(name) && !attacker && !(name in attack.input),
      )
      .map(([name]) => name);
    const untyped = hits.findIndex(({ own }) => needed.some((name) => !(name in own)));
    if (untyped >= 0 && hits.length > 1) select(untyped);
    else void submitRun(batch.id, dice);
  }

  const presets = saved.map(({ id, name, input }) =>
    weaponPreset(view, { ...(isData(input) && input), id, name }),
  );
  const isPlaced = !isUnplaced(view.system, attack, hit) && settled.length === 0;

  function titleFor(): string {
    const targets = new Set(hits.map(({ log }) => log)).size;
    if (!attacker && isPlaced && !isAll) return titleOf(request);
    const what = weapon?.name ?? (isAll ? 'Hits' : 'Hit');
    return `${what} on ${isAll && targets > 1 ? `${targets} targets` : view.character.name}`;
  }

  return (
    <Pad
      key={selected}
      view={view}
      request={isAll ? { ...request, input: inputOfAll(tableNow(), attack) } : request}
      presets={attacker ? undefined : [...presets, ...recentAttacks(view.log)]}
      caption={captionFor(attack, view, selected)}
      within={{
        title: titleFor(),
        ...rollFields(attack),
        onChange: (values) => edit(withRolls(attack, values)),
        hides: ['location', ...settled],
        stakes: <AttackStakes {...{ attack, request }} />,
        needsDice: hits.length > 1 || !isPlaced || Boolean(mode) || hit.log in attack.reactions,
        aside: (
          <AttackTargets
            {...{ party, attack, view, selected, settled }}
            input={request.input}
            onSelect={select}
            onChange={edit}
            onClose={close}
          />
        ),
      }}
      onChange={change}
      onSubmit={submit}
      onClose={close}
    >
      {placeNotes(tableNow(), attack, hit).map((note) => (
        <Hint key={note}>{note}</Hint>
      ))}
    </Pad>
  );
}

function captionFor(
  { targets: hits, attacker }: Attack,
  view: CharacterView,
  selected?: number,
): string {
  const { name } = view.character;
  const by = characterView(tableNow(), attacker ?? '')?.character.name;
  if (hits.length === 1) return by ? `By ${by}` : `${name} · ${view.status.brief}`;
  if (selected === undefined) return `Setting all ${hits.length} hits`;
  return `${name} · hit ${selected + 1} of ${hits.length}`;
}

import { useState, type ReactNode } from 'react';
import { fairDie } from '../../../device/dice';
import type { Data } from '../../../engine/fields';
import { nameField } from '../../../log/records/character';
import type { LogId } from '../../../log/ids';
import {
  changedAttack,
  isUnplaced,
  MOST_HITS_IN_BURST,
  rolledTarget,
  targetAt,
  wieldersLike,
} from '../../../table/attacks/attack';
import { startFight } from '../../../store/commands/board/fight';
import { promote } from '../../../store/commands/board/foes';
import { saveAsWeapon } from '../../../store/commands/board/weapons';
import { tableNow } from '../../../store/state';
import { numberOf } from '../../../table/foes';
import { isOnAPhone, characterView, isInCrowd, type CharacterView } from '../../../table/views';
import { Button, ButtonRow } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { Form } from '../../../ui/Form';
import { INPUT_LOOK, Switch, TextInput } from '../../../ui/inputs';
import { go } from '../../../ui/navigation';
import { Chips } from '../../../widgets/Chip';
import { ConditionButton } from '../../../widgets/conditions/ConditionButton';
import { HealButton, canBeHealed } from '../../../widgets/conditions/HealButton';
import { attackersPart, describeInput } from '../../../widgets/pad/inputs';
import SendToPlayer from '../../../widgets/party/SendToPlayer';
import { paths } from '../../../widgets/paths';
import { BodyChart } from '../../../widgets/status/BodyChart';
import { Prompts } from '../../../widgets/pad/Prompts';
import { HitList, type HitListProps } from './HitList';

interface AttackTargetsProps extends HitListProps {
  party: LogId;
  /** The target of the hit that is on the pad, and that hit's input. */
  view: CharacterView;
  input: Data;
  onClose: () => void;
}

export function AttackTargets(props: AttackTargetsProps): ReactNode {
  const { party, attack, view, input, selected, onChange, onClose } = props;
  const { targets: hits, attacker, mode } = attack;
  const { log, system, status } = view;
  const [isNaming, setNaming] = useState(false);
  const isOneTarget = hits.every((hit) => hit.log === log);
  const aimed = selected ?? hits.length - 1;
  const isPlaced = hits.every((hit) => !isUnplaced(system, attack, hit));
  const another = (): void =>
    onChange({
      ...attack,
      targets: [...hits, isPlaced ? rolledTarget(log, system, fairDie) : targetAt(log)],
    });

  function afterSending(): void {
    onClose();
    if (attack.startsFight && !view.party?.fight) void startFight(party);
  }

  function openSheet(): void {
    go(paths.sheet(log));
    onClose();
  }

  return (
    <div className="flex min-h-0 min-w-0 grow flex-col gap-2">
      {isOneTarget && hits.length <= 3 && (
        <div className="hidden grow md:tall:flex">
          <BodyChart
            status={status}
            lit={hits[aimed]?.own.location as string | undefined}
            onHit={(location) => location && onChange(changedAttack(attack, { location }, aimed))}
          />
        </div>
      )}
      {isOneTarget && isInCrowd(view) && (
        <>
          <Chips tags={status.conditions} />
          <Prompts log={log} prompts={status.prompts.filter(({ menu }) => !menu)} />
        </>
      )}
      <AttackerPicker attack={attack} onChange={onChange} />
      <HitList {...props} />
      <ButtonRow className="gap-1! text-sm *:px-1">
        {isOneTarget && !mode && (
          <Button disabled={hits.length >= MOST_HITS_IN_BURST} onClick={another}>
            Add a hit
          </Button>
        )}
        {!attacker && <Button onClick={() => setNaming(true)}>Save attack</Button>}
        {isOneTarget && <Button onClick={openSheet}>Full sheet</Button>}
        {isOneTarget && isInCrowd(view) && (
          <Button once onClick={() => promote(view).then(onClose)}>
            Promote
          </Button>
        )}
        {isOneTarget && isInCrowd(view) && (
          <>
            <ConditionButton view={view} onUsed={onClose} />
            {canBeHealed(view) && <HealButton view={view} onUsed={onClose} />}
          </>
        )}
      </ButtonRow>
      {hits.length === 1 && isPlaced && !mode && isOnAPhone(view) && (
        <SendToPlayer view={view} input={input} onSend={afterSending} />
      )}
      {!view.party?.fight && (
        <Switch
          label="Starts a fight"
          value={attack.startsFight}
          onChange={(startsFight) => onChange({ ...attack, startsFight })}
        />
      )}
      {isNaming && (
        <SaveAttack party={party} view={view} input={input} onClose={() => setNaming(false)} />
      )}
    </div>
  );
}

/** Which foe of a group attacks, since each has a penalty of its own. */
function AttackerPicker({
  attack,
  onChange,
}: Pick<HitListProps, 'attack' | 'onChange'>): ReactNode {
  const view = characterView(tableNow(), attack.attacker ?? '');
  const wielders = view ? wieldersLike(tableNow(), view) : [];
  if (wielders.length < 2) return null;
  return (
    <label className="flex items-center justify-between gap-2 text-sm font-semibold">
      Attacker
      <select
        className={`${INPUT_LOOK} w-48! px-1!`}
        value={attack.attacker}
        onChange={({ target }) => onChange({ ...attack, attacker: target.value })}
      >
        {wielders
          .toSorted((one, other) => numberOf(one.log) - numberOf(other.log))
          .map(({ log, character, status }) => (
            <option key={log} value={log}>
              {character.name} · {status.brief}
            </option>
          ))}
      </select>
    </label>
  );
}

interface SaveAttackProps {
  party: LogId;
  view: CharacterView;
  input: Data;
  onClose: () => void;
}

function SaveAttack({ party, view, input, onClose }: SaveAttackProps): ReactNode {
  const [name, setName] = useState('');
  const keep = (): Promise<void> =>
    saveAsWeapon(party, view.system, name.trim(), input).then(onClose);
  return (
    <Dialog title="Save this attack" onClose={onClose}>
      <Form onSubmit={keep}>
        <TextInput
          required
          label="Name"
          hint={describeInput(view.system.actions.hit.input, attackersPart(view.system, input))}
          maxLength={nameField.maxLength}
          value={name}
          onChange={setName}
        />
        <Button type="submit" look="primary">
          Save
        </Button>
      </Form>
    </Dialog>
  );
}

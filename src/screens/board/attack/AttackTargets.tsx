import { Dices, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { fairDie } from '../../../device/dice';
import type { Data } from '../../../engine/fields';
import { nameField } from '../../../log/character';
import type { LogId } from '../../../log/ids';
import {
  MOST_HITS_IN_BURST,
  hitAt,
  inputFor,
  rolledHit,
  type Attack,
  type Hit,
} from '../../../store/commands/board/attacks';
import { startFight } from '../../../store/commands/board/fight';
import { promote } from '../../../store/commands/board/foes';
import { savePreset } from '../../../store/commands/parties';
import { characterView, type CharacterView, isInCrowd } from '../../../store/views';
import { Button, ButtonRow } from '../../../ui/Button';
import { Chips } from '../../../widgets/Chip';
import { ConditionButton } from '../../../widgets/conditions/ConditionButton';
import { HealButton, canBeHealed } from '../../../widgets/conditions/HealButton';
import { Dialog } from '../../../ui/Dialog';
import { Form } from '../../../ui/Form';
import { INPUT_LOOK, Switch, TextInput } from '../../../ui/inputs';
import { go } from '../../../ui/navigation';
import SendToPlayer from '../../../widgets/party/SendToPlayer';
import { describeInput } from '../../../widgets/pad/inputs';
import { paths } from '../../../widgets/paths';
import { BodyChart } from '../../../widgets/status/BodyChart';
import { Prompts } from '../../../widgets/status/Prompts';

interface AttackTargetsProps {
  party: LogId;
  attack: Attack;
  /** The first target. */
  view: CharacterView;
  onChange: (attack: Attack) => void;
  onClose: () => void;
}

export function AttackTargets(props: AttackTargetsProps): ReactNode {
  const { party, attack, view, onChange, onClose } = props;
  const { hits, input } = attack;
  const { log, system, status } = view;
  const [isNaming, setNaming] = useState(false);
  const isOnAPhone = !['', view.party?.gm].includes(view.character.player);
  const isOneTarget = hits.every((hit) => hit.log === log);

  function setHits(next: Hit[]): void {
    const [first] = next;
    if (first)
      onChange({
        ...attack,
        hits: next,
        input: first === hits[0] ? input : inputFor(first, input),
      });
  }

  function afterSending(): void {
    onClose();
    if (attack.startsFight && !view.party?.fight) void startFight(party);
  }

  function openSheet(): void {
    go(paths.sheet(log));
    onClose();
  }

  return (
    <div className="flex min-w-0 flex-col gap-2">
      {isOneTarget && (
        <div className="hidden grow md:tall:flex">
          <BodyChart
            status={status}
            onHit={(location) => location && setHits(hits.with(-1, hitAt(log, location)))}
          />
        </div>
      )}
      {isOneTarget && isInCrowd(view) && (
        <>
          <Chips tags={status.conditions} />
          <Prompts log={log} prompts={status.prompts.filter(({ menu }) => !menu)} />
        </>
      )}
      <ol
        aria-label="Hits"
        className="-m-1 flex max-h-[26rem] flex-col gap-1.5 overflow-y-auto p-1 empty:hidden"
      >
        {(hits.length > 1 || status.regions.length > 0) &&
          hits.map((hit, index) => (
            <HitRow
              key={index}
              hit={hit}
              label={
                isOneTarget && hits.length > 1
                  ? `Hit ${index + 1}`
                  : (characterView(hit.log)?.character.name ?? '')
              }
              view={view}
              onChange={(changed) => setHits(hits.with(index, changed))}
              onRemove={hits.length > 1 ? () => setHits(hits.toSpliced(index, 1)) : undefined}
            />
          ))}
      </ol>
      <ButtonRow className="gap-1! text-sm *:px-1">
        {isOneTarget && (
          <Button
            disabled={hits.length >= MOST_HITS_IN_BURST}
            onClick={() => setHits([...hits, rolledHit(log, system, fairDie)])}
          >
            Add a hit
          </Button>
        )}
        {isOneTarget && isInCrowd(view) && (
          <>
            <ConditionButton view={view} onUsed={onClose} />
            {canBeHealed(view) && <HealButton view={view} onUsed={onClose} />}
          </>
        )}
        <Button onClick={() => setNaming(true)}>Save attack</Button>
        {isOneTarget && <Button onClick={openSheet}>Full sheet</Button>}
        {isOneTarget && isInCrowd(view) && (
          <Button once onClick={() => promote(view).then(onClose)}>
            Promote
          </Button>
        )}
      </ButtonRow>
      {hits.length === 1 && isOnAPhone && (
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

interface HitRowProps {
  hit: Hit;
  label: string;
  view: CharacterView;
  onChange: (hit: Hit) => void;
  onRemove?: () => void;
}

function HitRow({ hit, label, view, onChange, onRemove }: HitRowProps): ReactNode {
  const { system, status } = view;
  const { location } = system.actions.hit.input.fields;
  const rollsFor = (id: string): string | undefined =>
    status.regions.find((region) => region.id === id)?.rolls;
  return (
    <li className="flex flex-wrap items-center gap-1.5 text-sm">
      <span className="min-w-0 flex-1 basis-10 leading-tight font-semibold">{label}</span>
      {location?.kind === 'choice' && (
        <select
          aria-label={`Location for ${label}`}
          className={`${INPUT_LOOK} w-40! px-1.5!`}
          value={hit.location ?? location.initial}
          onChange={(event) => onChange(hitAt(hit.log, event.target.value))}
        >
          {Object.entries(location.options).map(([id, name]) => (
            <option key={id} value={id}>
              {[name, rollsFor(id)].filter(Boolean).join(' · ')}
            </option>
          ))}
        </select>
      )}
      {system.locationRoll && (
        <Button
          className="gap-0.5! px-1!"
          onClick={() => onChange(rolledHit(hit.log, system, fairDie))}
        >
          <Dices aria-hidden size="1.2em" />
          <span className="sr-only">Roll the location for {label}</span> {hit.rolled}
        </Button>
      )}
      {onRemove && (
        <Button look="quiet" aria-label={`Remove ${label}`} className="-mx-1.5" onClick={onRemove}>
          <X aria-hidden size="1.2em" />
        </Button>
      )}
    </li>
  );
}

interface SaveAttackProps {
  party: LogId;
  view: CharacterView;
  input: Data;
  onClose: () => void;
}

function SaveAttack({
  party,
  view,
  input: { location, ...input },
  onClose,
}: SaveAttackProps): ReactNode {
  const [name, setName] = useState('');
  const keep = (): Promise<void> =>
    savePreset(party, 'attacks', { name: name.trim(), input }).then(onClose);
  return (
    <Dialog title="Save this attack" onClose={onClose}>
      <Form onSubmit={keep}>
        <TextInput
          required
          label="Name"
          hint={describeInput(view.system.actions.hit.input, input)}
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

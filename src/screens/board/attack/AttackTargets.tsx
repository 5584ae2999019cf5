import type { ReactNode } from 'react';
import { fairDie } from '../../../device/dice';
import {
  changedAttack,
  isUnplaced,
  MOST_HITS_IN_BURST,
  rolledTarget,
  targetAt,
} from '../../../table/attacks/attack';
import { promote } from '../../../store/commands/board/foes';
import { isInCrowd } from '../../../table/views';
import { DialogButton } from '../../../ui/DialogButton';
import { keepOrTell } from '../../../widgets/library/changes';
import { Button, ButtonRow } from '../../../ui/Button';
import { Switch } from '../../../ui/form/inputs';
import { go } from '../../../ui/navigation';
import { TextDialog } from '../../../ui/form/TextDialog';
import { Chips } from '../../../widgets/Chip';
import { ConditionButton } from '../../../widgets/conditions/ConditionButton';
import { HealButton, canBeHealed } from '../../../widgets/conditions/HealButton';
import { attackersPart, describeInput } from '../../../widgets/pad/inputs';
import { paths } from '../../../widgets/paths';
import { BodyChart } from '../../../widgets/status/BodyChart';
import { Prompts, urgent } from '../../../widgets/pad/Prompts';
import type { HitAsideProps } from '../../../widgets/attack/HitPad';
import { HitList } from './HitList';

/** Beside typed damage: who is hit and where, and what else can be done to them. */
export function AttackTargets(props: HitAsideProps): ReactNode {
  const { party, attack, view, input, selected, onChange, onClose } = props;
  const { targets: hits } = attack;
  const { log, system, status } = view;

  const isOneTarget = hits.every((hit) => hit.log === log);
  const aimed = selected ?? hits.length - 1;
  const isPlaced = hits.every((hit) => !isUnplaced(system, attack, hit));
  const another = (): void =>
    onChange({
      ...attack,
      targets: [...hits, isPlaced ? rolledTarget(log, system, fairDie) : targetAt(log)],
    });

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
          <Prompts view={view} prompts={urgent(status.prompts)} />
        </>
      )}
      <HitList {...props} />
      <ButtonRow className="gap-1! text-sm *:px-1">
        {isOneTarget && (
          <Button disabled={hits.length >= MOST_HITS_IN_BURST} onClick={another}>
            Add a hit
          </Button>
        )}
        <DialogButton
          dialog={(close) => (
            <TextDialog
              title="Save this attack"
              hint={describeInput(system.actions.hit.input, attackersPart(system, input))}
              onSave={(name) => keepOrTell(party, 'weapons', { ...input, name, isPrivate: true })}
              onClose={close}
            />
          )}
        >
          Save attack
        </DialogButton>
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
      {!view.party?.fight && (
        <Switch
          label="Starts a fight"
          value={attack.startsFight}
          onChange={(startsFight) => onChange({ ...attack, startsFight })}
        />
      )}
    </div>
  );
}

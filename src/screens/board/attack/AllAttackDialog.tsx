import { useMemo, useState, type ReactNode } from 'react';
import { weaponsOf } from '../../../engine/fight';
import { isUp } from '../../../engine/status';
import { counted } from '../../../engine/words';
import { closeRun, editRun, submitRun, type Run } from '../../../store/commands/runs';
import { tableNow } from '../../../store/state';
import { useCharacter } from '../../../store/views';
import { attackersIn, type AllAttackBatch } from '../../../table/attacks/all-attack';
import {
  targetLogs,
  weaponAttack,
  withTargetToggled,
  type Attack,
} from '../../../table/attacks/attack';
import { viewsOf } from '../../../table/medics';
import { gmRecord, seatedMembers } from '../../../table/party';
import type { CharacterView } from '../../../table/views';
import { DialogHeader } from '../../../ui/Dialog';
import { Hint } from '../../../ui/Page';
import { ButtonGroup } from '../../../ui/Segmented';
import { AttackStakes } from '../../../widgets/attack/AttackStakes';
import { Manner, needsLocation } from '../../../widgets/attack/Manner';
import { Option } from '../../../widgets/attack/Option';
import { RollButtons } from '../../../widgets/pad/PadKeys';
import { RunDialog } from '../../../widgets/runs/RunDialog';
import { takeAim } from '../parts/overlay';
import { AllAttackResult } from './AllAttackResult';

export function AllAttackDialog({ run, batch }: { run: Run; batch: AllAttackBatch }): ReactNode {
  const [party, { attacker = '' }] = batch.args;
  const model = useCharacter(attacker);
  const { saved } = run;
  const name =
    gmRecord(tableNow(), party).groups.find(({ id }) => id === model?.character.group)?.name ??
    'Foes';
  return (
    <RunDialog
      run={run}
      title="All attack"
      pad={model && <Orders {...{ batch, model, name }} />}
      result={saved && <AllAttackResult saved={saved} name={name} />}
    />
  );
}

interface OrdersProps {
  batch: AllAttackBatch;
  /** Any foe of the group. */
  model: CharacterView;
  name: string;
}

function Orders({ batch, model, name }: OrdersProps): ReactNode {
  const [party, attack] = batch.args;
  const [showsRare, setShowsRare] = useState(false);
  const edit = (changed: Attack): void => editRun(batch, party, changed);
  const table = tableNow();
  const weapons = weaponsOf(model.character.sheet);
  const members = viewsOf(table, seatedMembers(table, party)).filter(({ status }) => isUp(status));
  const chosen = targetLogs(attack);
  const attackers = attackersIn(table, model).length;

  function tapCards(): void {
    closeRun(batch.id);
    takeAim(attack.weapon && { attacker: model.log, weapon: attack.weapon, shared: attack });
  }

  function lacking(): string | undefined {
    if (attackers === 0) return 'None of them can attack.';
    if (members.length === 0) return 'No character is up.';
    return needsLocation(attack) && !attack.input.location ? 'Say where it is aimed.' : undefined;
  }
  const lack = lacking();
  const atAnyone = useMemo(() => ({ ...attack, targets: [] }), [attack]);

  return (
    <>
      <DialogHeader
        title={`${name}: ${counted(attackers, 'attack')}`}
        detail={
          attack.weapon &&
          `${attack.weapon.name} · ${model.system.attacks.describe(attack.weapon, model.rules.options)}`
        }
        onClose={() => closeRun(batch.id)}
      />
      {weapons.length > 1 && (
        <ButtonGroup label="Weapon">
          {weapons.map((weapon) => (
            <Option
              key={weapon.id}
              label={weapon.name}
              isOn={weapon.id === attack.weapon?.id}
              onClick={() =>
                edit({ ...weaponAttack(model, weapon, chosen), sentTo: attack.sentTo })
              }
            />
          ))}
        </ButtonGroup>
      )}
      <ButtonGroup showLabel label="Targets">
        <Option label="At random" isOn={chosen.length === 0} onClick={() => edit(atAnyone)} />
        {members.map(({ log, character, status }) => (
          <Option
            key={log}
            label={character.name}
            detail={status.brief}
            isOn={chosen.includes(log)}
            onClick={() => edit(withTargetToggled(attack, log))}
          />
        ))}
        <Option once label="Tap cards" detail="on the board" onClick={tapCards} />
      </ButtonGroup>
      <Manner
        {...{ attack, showsRare }}
        attacker={model}
        onShowRare={setShowsRare}
        onChange={edit}
      />
      {(lack || attack.mode === undefined) && (
        <Hint>{lack ?? 'With no attack roll, each of them hits.'}</Hint>
      )}
      {!lack && attack.mode !== undefined && <AttackStakes attack={atAnyone} />}
      <div className="sticky bottom-0 -mb-2 bg-panel py-2">
        <RollButtons
          disabled={lack !== undefined}
          onSubmit={(dice) => void submitRun(batch.id, dice)}
        />
      </div>
    </>
  );
}

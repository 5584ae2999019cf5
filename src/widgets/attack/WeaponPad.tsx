import { Pencil } from 'lucide-react';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { integer, isNeeded, type Json } from '../../engine/fields';
import type { Weapon } from '../../engine/fight';
import { itemShape } from '../../engine/system';
import { kindOf } from '../../log/ids';
import { closeRun, editRun, submitRun, type WhoseDice } from '../../store/commands/runs';
import { tableNow } from '../../store/state';
import {
  changedAttack,
  inputOfAll,
  targetLogs,
  weaponsPart,
  type Attack,
} from '../../table/attacks/attack';
import type { AttackBatch } from '../../table/attacks/batch';
import { isAnsweredHere, isFollowUp, weaponState, whyNotAttack } from '../../table/attacks/options';
import { isLostToSight } from '../../table/attacks/targets';
import type { CharacterView } from '../../table/views';
import { CloseButton, DialogHeading } from '../../ui/Dialog';
import { takeFocus } from '../../ui/focus';
import { Hint, Problem } from '../../ui/Page';
import { controlsOf, type Control } from '../pad/inputs';
import { PadControls } from '../pad/PadControls';
import { NumberKeys, RollButtons } from '../pad/PadKeys';
import { PadLayout } from '../pad/PadLayout';
import { useTyping } from '../pad/use-typing';
import { Aiming } from './Aiming';
import { AttackStakes } from './AttackStakes';
import { Manner, needsLocation } from './Manner';
import { Obstacles } from './Obstacles';
import { isReacting, Reactions } from './Reactions';

const ItemDialog = lazy(async () => ({ default: (await import('../form/ItemDialog')).ItemDialog }));

const MODIFIER = integer('Modifier', { min: -99, max: 99, hint: 'For whatever has no chip.' });

/**
 * The inputs of the hit that neither the weapon nor the attack roll settles: a shield, say, or the
 * successes in a game whose attacks the app does not roll. Only those that must be given stand out.
 */
function openControls(attack: Attack, attacker: CharacterView): Control[] {
  const { system } = attacker;
  const { hit } = system.actions;
  const brought = weaponsPart(attacker, attack);
  const ofWeapon = itemShape(system, 'weapons').fields;
  const input = {
    ...hit.input.initial,
    ...brought,
    ...attack.input,
    ...inputOfAll(tableNow(), attack),
  };
  const isPlayedHere = targetLogs(attack).some((log) => isAnsweredHere(tableNow(), attack, log));
  const isUnrolled = attack.mode === undefined;
  const controls = controlsOf(hit.input, input).flatMap((control): Control[] => {
    const { key, field, path } = control;
    if (isUnrolled && field.rolled && key in ofWeapon) return [control];
    // With no attack roll the damage is often rolled at the table, and can be typed over.
    if (isUnrolled && isNeeded(field)) return [{ ...control, rare: key in brought }];
    if (key === 'location' || (path[0] as string) in ofWeapon || key in brought) return [];
    if (system.attacks.targetsPart?.includes(key))
      return isPlayedHere ? [{ ...control, rare: false }] : [];
    if (!isUnrolled && (field.rolled || isNeeded(field))) return [];
    return [{ ...control, rare: true }];
  });
  const modifier = { key: '±', path: [], field: MODIFIER, value: attack.modifier, rare: true };
  return isUnrolled ? controls : [modifier, ...controls];
}

/** An attack with a weapon in hand: whom, how, and the odds. Its own numbers are one line. */
export function WeaponPad(props: { batch: AttackBatch; attacker: CharacterView }): ReactNode {
  const { batch, attacker } = props;
  const [home, attack] = batch.args;
  const weapon = attack.weapon as Weapon;
  const { system, rules, character } = attacker;
  const [showsRare, setShowsRare] = useState(false);
  const [isEditing, setEditing] = useState(false);
  const [isOverruled, setOverruled] = useState(false);
  const edit = (changed: Attack): void => editRun(batch, home, changed);
  const close = (): void => closeRun(batch.id);

  function change({ field, path: [name = ''] }: Control, value: Json): void {
    if (field === MODIFIER) edit({ ...attack, modifier: value as number });
    else edit(changedAttack(attack, { [name]: value }));
  }

  const controls = openControls(attack, attacker);
  const typing = useTyping(controls, () => [], change);
  const { active, faulty } = typing;
  const state = isFollowUp(attacker, attack) ? {} : weaponState(attacker, weapon);
  const whyNot = isOverruled ? undefined : whyNotAttack(attacker);
  const isOnBoard = kindOf(home) === 'party';
  const logs = targetLogs(attack);

  function lacking(): string | undefined {
    if (faulty) return `${faulty.control.field.label}: ${faulty.problem}`;
    if (isOnBoard && logs.length === 0) return 'Pick a target.';
    if (logs.some((log) => isLostToSight(attacker, log)))
      return 'Your target has gone. Pick another.';
    return needsLocation(attack) && !attack.input.location ? 'Say where it is aimed.' : undefined;
  }
  const lack = lacking();
  const isBlocked = Boolean(lack ?? state.problem ?? whyNot);

  function submit(dice: WhoseDice): void {
    if (!isBlocked) void submitRun(batch.id, dice);
  }

  const heading = (
    <>
      <div
        ref={takeFocus}
        tabIndex={-1}
        className="min-w-0 flex-1 basis-22"
        // The keypad takes Enter, but it is there only while a number is being typed.
        onKeyDown={({ key, target, currentTarget }) => {
          if (key === 'Enter' && target === currentTarget && !active && !isBlocked) submit('app');
        }}
      >
        {isOnBoard && <Hint>By {character.name}</Hint>}
        <DialogHeading>{weapon.name}</DialogHeading>
      </div>
      <CloseButton onClose={close} />
      <button
        type="button"
        aria-haspopup="dialog"
        className="-my-2 flex min-h-11 w-full items-center gap-2 text-left text-sm leading-tight text-soft"
        onClick={() => setEditing(true)}
      >
        <span className="sr-only">Change its numbers: </span>
        {[system.attacks.describe(weapon, rules.options), state.shots].filter(Boolean).join(' · ')}
        <Pencil aria-hidden size="1em" className="shrink-0" />
      </button>
    </>
  );
  const aiming = <Aiming {...{ attack, attacker, isOnBoard, showsRare }} onChange={edit} />;

  function stakes(): ReactNode {
    if (lack) return faulty && !faulty.isEmpty ? <Problem>{lack}</Problem> : <Hint>{lack}</Hint>;
    return !state.problem && <AttackStakes attack={attack} log={logs[0]} />;
  }

  return (
    <PadLayout
      fillsScreen
      heading={heading}
      aside={isOnBoard && aiming}
      stakes={stakes()}
      keys={
        <>
          <NumberKeys typing={typing} onChange={change} onEnter={() => submit('app')} />
          <RollButtons disabled={isBlocked} onSubmit={submit} />
        </>
      }
    >
      <Obstacles {...{ attacker, state, whyNot }} onOverrule={() => setOverruled(true)} />
      {!isOnBoard && aiming}
      <Manner {...{ attack, attacker, showsRare }} onShowRare={setShowsRare} onChange={edit} />
      <PadControls
        view={attacker}
        action="hit"
        {...{ controls, showsRare }}
        active={active?.key}
        textOf={typing.faceOf}
        onActivate={(key) => typing.activate(key === active?.key ? '' : key)}
        onChange={change}
      />
      {active?.field.hint && <Hint>{active.field.hint}</Hint>}
      {(showsRare || isReacting(attack) || (isOnBoard && logs.length === 1)) && (
        <Reactions attack={attack} onChange={edit} />
      )}
      <Suspense>
        {isEditing && (
          <ItemDialog
            system={system}
            kind="weapons"
            title={`${weapon.name}, for this attack`}
            item={weapon}
            onSave={(changed) => {
              edit({ ...attack, weapon: changed });
              setEditing(false);
            }}
            onClose={() => setEditing(false)}
          />
        )}
      </Suspense>
    </PadLayout>
  );
}

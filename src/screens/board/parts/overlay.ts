/** The one dialog that is open on the board. Cards open it from here, and so need no callbacks. */
import { openingTargets, targetAt, typedAttack, weaponAttack } from '../../../table/attacks/attack';
import { attackBatch } from '../../../table/attacks/batch';
import { create } from 'zustand';
import { fairDie } from '../../../device/dice';
import type { Data } from '../../../engine/fields';
import type { Weapon } from '../../../engine/fight';
import type { LogId } from '../../../log/ids';
import { openRun } from '../../../store/commands/runs';
import { tableNow } from '../../../store/state';
import { characterView, type CharacterView } from '../../../table/views';
import { openingInput } from '../../../widgets/pad/inputs';

export type Panel =
  | 'menu'
  | 'members'
  | 'newCharacter'
  | 'notes'
  | 'party'
  | 'presets'
  | 'addFoes'
  | 'area'
  | 'order'
  | 'endFight'
  | 'playOut'
  | 'downtime';

/** A weapon that has been tapped, and waits for its target. */
export interface Aiming {
  attacker: LogId;
  weapon: Weapon;
}

export const useOverlay = create<{ panel?: Panel; aiming?: Aiming }>(() => ({}));

/** A weapon stays in hand only while its targets are being picked. */
export function openPanel(panel: Panel | undefined): void {
  useOverlay.setState(({ aiming }) => ({ panel, aiming: panel === 'area' ? aiming : undefined }));
}

export function closeOverlay(): void {
  openPanel(undefined);
}

export function takeAim(aiming: Aiming | undefined): void {
  useOverlay.setState({ aiming });
}

/** Opens the pad on these targets, with the weapon that was tapped if there is one. */
export function attackOn(targets: CharacterView[], given: Data = {}, location?: string): void {
  const [first] = targets;
  if (!first) return;
  const { aiming } = useOverlay.getState();
  const attacker = aiming && characterView(tableNow(), aiming.attacker);
  const attack = attacker
    ? weaponAttack(
        attacker,
        aiming.weapon,
        targets.map(({ log }) => log),
      )
    : typedAttack(
        location ? [targetAt(first.log, location)] : openingTargets(targets, fairDie),
        openingInput(first, first.system.actions.hit, given),
      );
  closeOverlay();
  openRun(attackBatch(first.character.party, attack));
}

/** With no location, the app rolls one. */
export function aimAt(log: LogId, location?: string): void {
  const view = characterView(tableNow(), log);
  if (view) attackOn([view], {}, location);
}

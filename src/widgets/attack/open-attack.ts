/** Opening the one attack dialog, on a board or on a sheet. `home` is the log of that screen. */
import { fairDie } from '../../device/dice';
import type { Data } from '../../engine/fields';
import type { Weapon } from '../../engine/fight';
import type { LogId } from '../../log/ids';
import { openRun } from '../../store/commands/runs';
import { openingTargets, targetAt, typedAttack, weaponAttack } from '../../table/attacks/attack';
import { attackBatch } from '../../table/attacks/batch';
import type { CharacterView } from '../../table/views';
import { openingInput } from '../pad/inputs';

/** For damage that is typed. With no location among what is `given`, the app rolls one for each. */
export function openHit(home: LogId, victims: CharacterView[], given: Data = {}): void {
  const [first] = victims;
  if (!first) return;
  const { location, ...input } = openingInput(first, first.system.actions.hit, given);
  const targets = location
    ? victims.map(({ log }) => targetAt(log, location as string))
    : openingTargets(victims, fairDie);
  openRun(attackBatch(home, typedAttack(targets, input)));
}

export function openWeapon(
  home: LogId,
  attacker: CharacterView,
  weapon: Weapon,
  targets: LogId[],
): void {
  openRun(attackBatch(home, weaponAttack(attacker, weapon, targets)));
}

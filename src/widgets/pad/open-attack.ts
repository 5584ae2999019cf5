/** Opening the one attack dialog, on a board or on a sheet. `home` is the log of that screen. */
import { fairDie } from '../../device/dice';
import type { Data } from '../../engine/fields';
import type { Weapon } from '../../engine/fight';
import type { LogId } from '../../log/ids';
import { openRun } from '../../store/commands/runs';
import { tableNow } from '../../store/state';
import { liveDevices } from '../../sync/presence';
import {
  openingTargets,
  targetAt,
  typedAttack,
  weaponAttack,
  type Attack,
} from '../../table/attacks/attack';
import { attackBatch } from '../../table/attacks/batch';
import { GM_PICKS } from '../../table/attacks/targets';
import { characterView, isRunHere, type CharacterView } from '../../table/views';
import { openingInput } from './inputs';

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
  const attack = weaponAttack(attacker, weapon, []);
  openRun(attackBatch(home, aimedAt(attack, attacker, targets)));
}

/** Those who are played on a phone that is live, and so answer an attack themselves. */
export function whoAnswer(targets: LogId[]): LogId[] {
  return targets.filter((log) => {
    const character = characterView(tableNow(), log)?.character;
    return character && liveDevices(character.party).includes(character.player);
  });
}

/** On a phone, an attack that names nobody is for the GM to place. */
export function aimedAt(attack: Attack, attacker: CharacterView, chosen: LogId[]): Attack {
  const isOnPhone = attacker.party !== undefined && !isRunHere(tableNow(), attacker.log);
  const named = chosen.filter((log) => log !== GM_PICKS);
  const isLeftToGm = isOnPhone && (named.length === 0 || chosen.at(-1) === GM_PICKS);
  const logs = isLeftToGm ? [GM_PICKS] : named;
  return { ...attack, targets: logs.map((log) => targetAt(log)), sentTo: whoAnswer(logs) };
}

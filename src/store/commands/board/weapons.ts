/** Setting up an attack with a weapon, and keeping a typed attack as one. */
import { whatIsSet } from '../../../engine/action';
import { coerce } from '../../../engine/coerce';
import type { Die } from '../../../engine/dice';
import type { Data, GroupField } from '../../../engine/fields';
import type { Weapon } from '../../../engine/fight';
import type { Prompt } from '../../../engine/status';
import { itemShape, type System } from '../../../engine/system';
import type { LogId } from '../../../log/ids';
import { foesOf } from '../../../table/foes';
import { characterView, isInCrowd, mayTake, type CharacterView } from '../../../table/views';
import { tableNow } from '../../state';
import { savePreset } from '../parties';
import { hitAt, rolledHit, type Attack } from './attacks';

/** The attack rolls that can be made with a weapon, the usual one first. */
export function modesOf({ attacker = '', weapon }: Pick<Attack, 'attacker' | 'weapon'>): Prompt[] {
  const view = characterView(tableNow(), attacker);
  const modes =
    weapon && view?.system.attacks.modes?.(weapon, view.character.sheet, view.rules.options);
  return view && modes ? modes.filter((mode) => mayTake(view, mode)) : [];
}

/** Someone's attack with a weapon, as it stands before anything is changed on the pad. */
export function weaponAttack(
  attacker: CharacterView,
  weapon: Weapon,
  targets: LogId[],
  die: Die,
): Attack {
  const { log, system, character, rules } = attacker;
  const armed = { attacker: log, weapon };
  const [mode] = modesOf(armed);
  // Where the attack roll is what gives the location, one without that roll needs another.
  const needsPlacing = system.locationRoll?.readOffAttack && !mode;
  const input = system.attacks.hitWith(weapon, character.sheet, rules.options);
  return {
    ...armed,
    mode,
    input: whatIsSet(system.actions.hit, input),
    hits: targets.map((each) => (needsPlacing ? rolledHit(each, system, die) : hitAt(each))),
    startsFight: true,
  };
}

/** Hands the attack to another foe of the group, whose Strength may differ. */
export function withAttacker(attack: Attack, attacker: LogId): Attack {
  const inputBy = (log = ''): Data => {
    const { system, character, rules } = characterView(tableNow(), log) as CharacterView;
    return system.attacks.hitWith(attack.weapon as Weapon, character.sheet, rules.options);
  };
  const before = inputBy(attack.attacker);
  const differences = Object.entries(inputBy(attacker)).filter(
    ([name, value]) => value !== before[name],
  );
  const mayRoll = modesOf({ ...attack, attacker }).length > 0;
  const input = { ...attack.input, ...Object.fromEntries(differences) };
  return { ...attack, attacker, input, mode: mayRoll ? attack.mode : undefined };
}

/** Who could make this attack: the attacker or, in a group, any who are up. The fittest is first. */
export function wieldersLike(view: CharacterView): CharacterView[] {
  const { party, group } = view.character;
  if (!isInCrowd(view)) return [view];
  const hindrance = ({ status }: CharacterView): number =>
    Math.max(status.readiness.severity ?? 0, status.severity);
  return foesOf(tableNow(), party, group)
    .flatMap((log) => characterView(tableNow(), log) ?? [])
    .filter(({ status }) => !status.down)
    .toSorted((one, other) => hindrance(one) - hindrance(other));
}

/** Keeps what a weapon has, and so nothing that belongs to one shot, such as cover or Fury. */
export function saveAsWeapon(
  party: LogId,
  system: System,
  name: string,
  hit: Data,
): Promise<boolean> {
  const input = coerce(itemShape(system, 'weapons') as GroupField, hit);
  return savePreset(party, 'attacks', { name, input });
}

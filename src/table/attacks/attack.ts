/** An attack as it is set up on the pad, before any die is rolled. */
import { inputFrom, whatIsSet } from '../../engine/action';
import { throwDice, type Die } from '../../engine/dice';
import { mapValues, withChanges, type Data } from '../../engine/fields';
import type { Weapon } from '../../engine/fight';
import type { System } from '../../engine/system';
import type { LogId } from '../../log/ids';
import { foesOf } from '../foes';
import type { Table } from '../table';
import { characterView, isInCrowd, type CharacterView } from '../views';
import { hasAttacked } from './attacked';

export const MOST_HITS_IN_BURST = 20;

export type Target = {
  log: LogId;
  /** What has been set for this one alone: the location, and perhaps cover or the damage. */
  own: Data;
  /** The location roll, where the app made it. */
  rolled?: number;
};

export type Attack = {
  attacker?: LogId;
  /** With no attacker, it only lends its name to a hit that is typed. */
  weapon?: Weapon;
  /** Without one there is no attack roll, and each of the targets is hit once. */
  mode?: string;
  /** The chips that someone has turned on or off. The rest are as the app lights them. */
  chips: Record<string, boolean>;
  /** For whatever has no chip. */
  modifier: number;
  /** The inputs of `hit` that have been set for every hit. */
  input: Data;
  /** One who is listed twice in an attack with no roll is hit twice. */
  targets: Target[];
  /** By target. One that is not here is asked for, but a typed hit is simply taken. */
  reactions: Record<LogId, string>;
  /** The members who answer it on their own phones. */
  sentTo?: LogId[];
  /** On a board with no fight running, whether it starts one. */
  startsFight: boolean;
};

export function targetAt(log: LogId, location?: string): Target {
  return { log, own: location ? { location } : {} };
}

export function rolledTarget(log: LogId, { locationRoll }: System, die: Die): Target {
  if (!locationRoll) return targetAt(log);
  const rolled = throwDice(locationRoll.dice, die);
  return { ...targetAt(log, locationRoll.locate(rolled)), rolled };
}

/** A hit on each, rolled for. A lone one is left to rules that read its location off the attack. */
export function openingTargets(views: CharacterView[], die: Die): Target[] {
  return views.map(({ log, system }) =>
    system.locationRoll?.readOff && views.length === 1
      ? targetAt(log)
      : rolledTarget(log, system, die),
  );
}

export function typedAttack(targets: Target[], input: Data = {}): Attack {
  return { chips: {}, modifier: 0, input, targets, reactions: {}, startsFight: true };
}

/** In the weapon's usual mode, where it has any. */
export function weaponAttack(attacker: CharacterView, weapon: Weapon, targets: LogId[]): Attack {
  const { log, system, character, rules } = attacker;
  const [usual] = system.attacks.modes?.(weapon, character.sheet, rules.options) ?? [];
  return {
    ...typedAttack(targets.map((each) => targetAt(each))),
    attacker: log,
    weapon,
    mode: usual?.id,
  };
}

/** A blast that missed, on those whom it catches. `mode` is what the miss gave as `strays`. */
export function strayAttack(attack: Attack, mode: string, caught: LogId[]): Attack {
  const { attacker, weapon } = attack;
  return { ...typedAttack(caught.map((log) => targetAt(log))), attacker, weapon, mode };
}

export function targetLogs({ targets }: Attack): LogId[] {
  return [...new Set(targets.map(({ log }) => log))];
}

export function withTargetToggled(attack: Attack, log: LogId): Attack {
  const others = attack.targets.filter((target) => target.log !== log);
  const wasAmong = others.length < attack.targets.length;
  return { ...attack, targets: wasAmong ? others : [...others, targetAt(log)] };
}

/**
 * Who could make this attack: the attacker or, in a group, any who are up. The fittest of those who
 * have yet to attack is first.
 */
export function wieldersLike(table: Table, view: CharacterView): CharacterView[] {
  const { party, group } = view.character;
  if (!isInCrowd(view)) return [view];
  const hindrance = ({ status }: CharacterView): number =>
    Math.max(status.readiness.severity ?? 0, status.severity);
  const isSpent = (each: CharacterView): number => Number(hasAttacked(table, each));
  return foesOf(table, party, group)
    .flatMap((log) => characterView(table, log) ?? [])
    .filter(({ status }) => !status.down)
    .toSorted((one, other) => isSpent(one) - isSpent(other) || hindrance(one) - hindrance(other));
}

/** What the weapon and its wielder bring to each hit. */
export function weaponsPart(attacker: CharacterView | undefined, { weapon }: Attack): Data {
  if (!attacker || !weapon) return {};
  const { system, character, rules } = attacker;
  return whatIsSet(
    system.actions.hit,
    system.attacks.hitWith(weapon, character.sheet, rules.options),
  );
}

/**
 * What people have set for a hit on this target. A location that the app rolled is nobody's pick,
 * so it gives way to an attack roll that is typed.
 */
export function typedPart(system: System, { input }: Attack, { own, rolled }: Target): Data {
  const typed = { ...input, ...own };
  const readOff = system.locationRoll?.readOff;
  const givesWay = rolled !== undefined && readOff && typed[readOff];
  return givesWay ? withChanges(typed, { location: input.location }) : typed;
}

/** Whether nothing says where this hit lands. A typed one then lands where the rules put it. */
export function lacksLocation({ locationRoll }: System, attack: Attack, hit: Data): boolean {
  if (!locationRoll || hit.location) return false;
  const { readOff } = locationRoll;
  return readOff ? attack.attacker !== undefined && !hit[readOff] : true;
}

/** Whether this hit's location is left to the dice. */
export function isUnplaced(system: System, attack: Attack, target: Target): boolean {
  return lacksLocation(system, attack, typedPart(system, attack, target));
}

/** The whole input of one hit, as the pad shows it, before the dice have their say. */
export function inputOfHit(
  table: Table,
  view: CharacterView,
  attack: Attack,
  target: Target,
): Data {
  const { system, character } = view;
  const attacker = attack.attacker ? characterView(table, attack.attacker) : undefined;
  const set = { ...weaponsPart(attacker, attack), ...typedPart(system, attack, target) };
  return inputFrom(system.actions.hit, character.sheet, set);
}

/** The first hit's input, with a switch such as Shield on only if it is on for every hit. */
export function inputOfAll(table: Table, attack: Attack): Data {
  const [first = {}, ...others] = attack.targets.flatMap((target) => {
    const view = characterView(table, target.log);
    return view ? [inputOfHit(table, view, attack, target)] : [];
  });
  return mapValues(first, (value, name) =>
    value === true ? others.every((other) => other[name]) : value,
  );
}

/** Takes changes on the pad for one target or, with none selected, for all. `undefined` unsets. */
export function changedAttack(attack: Attack, changes: Partial<Data>, selected?: number): Attack {
  const change = (target: Target, made: Partial<Data>): Target => ({
    log: target.log,
    own: withChanges(target.own, made),
    rolled: 'location' in made ? undefined : target.rolled,
  });
  if (selected !== undefined) {
    const targets = attack.targets.map((each, index) =>
      index === selected ? change(each, changes) : each,
    );
    return { ...attack, targets };
  }
  const unset = mapValues(changes, () => undefined);
  const targets = attack.targets.map((each) => change(each, unset));
  return { ...attack, input: withChanges(attack.input, changes), targets };
}

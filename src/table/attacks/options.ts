/** What can be chosen for an attack, and what stands in its way. */
import type { AnySheet } from '../../engine/action';
import type { Chip, Mode, Reaction, WeaponState } from '../../engine/attacks';
import type { Weapon } from '../../engine/fight';
import type { LogId } from '../../log/ids';
import type { Table } from '../table';
import { characterView, isInCrowd, mayTake, type CharacterView } from '../views';
import { targetLogs, type Attack } from './attack';
import { sheetInSight } from './targets';

/** Gives a sheet as it stands: on the table, or in the middle of a batch. */
export type Viewer = (log: LogId) => CharacterView | undefined;

function viewerOf(table: Table): Viewer {
  return (log) => (log ? characterView(table, log) : undefined);
}

function allModes(attacker: CharacterView | undefined, { weapon }: Attack): Mode[] {
  if (!attacker || !weapon) return [];
  const { system, character, rules } = attacker;
  return system.attacks.modes?.(weapon, character.sheet, rules.options) ?? [];
}

/** The usual one is first. */
export function modesOf(table: Table, attack: Attack): Mode[] {
  const attacker = viewerOf(table)(attack.attacker ?? '');
  return allModes(attacker, attack).filter(
    (mode) => !mode.hidden && attacker && mayTake(attacker, mode),
  );
}

/** The one that was chosen or, where a change to the weapon has ruled that out, the usual one. */
export function modeOf(attacker: CharacterView | undefined, attack: Attack): Mode | undefined {
  const modes = attack.mode === undefined ? [] : allModes(attacker, attack);
  return modes.find(({ id }) => id === attack.mode) ?? modes[0];
}

/** Whether it only finishes an earlier attack, as a stray grenade does, and so needs nothing to hand. */
export function isFollowUp(attacker: CharacterView, attack: Attack): boolean {
  return modeOf(attacker, attack)?.hidden === true;
}

/** The app lights a chip that holds for every target, unless someone has said otherwise. */
export function chipsOn(
  attacker: CharacterView,
  attack: Attack,
  targets: (AnySheet | undefined)[],
): Chip[] {
  const { weapon, chips: tapped } = attack;
  const { system, character } = attacker;
  const [chips = [], ...others] = (targets.length > 0 ? targets : [undefined]).map(
    (target) => (weapon && system.attacks.chips?.(weapon, character.sheet, target)) ?? [],
  );
  const chosenGroups = new Set(chips.filter(({ id }) => tapped[id]).map(({ group }) => group));
  return chips.map((chip, index) => {
    const holds = chip.isLit === true && others.every((each) => each[index]?.isLit);
    const isDisplaced = chip.group !== undefined && chosenGroups.has(chip.group);
    return { ...chip, isLit: tapped[chip.id] ?? (holds && !isDisplaced) };
  });
}

/** As much of a target's sheet as this device knows. */
export function sheetSeen(view: Viewer, attacker: CharacterView, log: LogId): AnySheet | undefined {
  return (log ? view(log)?.character.sheet : undefined) ?? sheetInSight(attacker, log);
}

export function chipsOf(table: Table, attack: Attack): Chip[] {
  const view = viewerOf(table);
  const attacker = view(attack.attacker ?? '');
  if (!attacker || attack.mode === undefined || isFollowUp(attacker, attack)) return [];
  return chipsOn(
    attacker,
    attack,
    targetLogs(attack).map((log) => sheetSeen(view, attacker, log)),
  );
}

/** Turns a chip on or off. Turning one on puts out the others of its group. */
export function withChip(table: Table, attack: Attack, id: string): Attack {
  const chips = chipsOf(table, attack);
  const { group, isLit } = chips.find((chip) => chip.id === id) ?? {};
  const rivals = new Set(
    chips.filter((chip) => group && chip.group === group).map((chip) => chip.id),
  );
  const kept = Object.entries(attack.chips).filter(([other, isOn]) => !isOn || !rivals.has(other));
  return { ...attack, chips: { ...Object.fromEntries(kept), [id]: !isLit } };
}

/** How this target could meet the attack, the best first. Empty where they can only take it. */
export function reactionsOf(table: Table, attack: Attack, log: LogId): Reaction[] {
  const view = viewerOf(table);
  const [attacker, target] = [view(attack.attacker ?? ''), view(log)];
  if (!target) return [];
  const { attacks } = target.system;
  const lit = chipsOf(table, attack)
    .filter(({ isLit }) => isLit)
    .map(({ id }) => id);
  const threat =
    attacker && attack.weapon && attack.mode !== undefined
      ? attacks.threatOf?.(attack.weapon, attacker.character.sheet, lit)
      : undefined;
  return attacks.reactions?.({ hits: [{}], threat }, target.character.sheet) ?? [];
}

/** Of the weapon as it is on the sheet now. Foes in a group count nothing. */
export function weaponState(view: CharacterView, { id }: Weapon): WeaponState {
  const held = (view.character.sheet.weapons as Weapon[]).find((weapon) => weapon.id === id);
  return (held && !isInCrowd(view) ? view.system.attacks.state?.(held) : undefined) ?? {};
}

/** Why the rules would not let them attack just now. The table may still allow it. */
export function whyNotAttack({
  system,
  character,
  rules,
  status,
}: CharacterView): string | undefined {
  if (!status.awake || status.down) return status.readiness.label;
  return system.attacks.whyNot?.(character.sheet, rules.options);
}

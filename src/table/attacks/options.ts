/** What can be chosen for an attack, and what stands in its way. */
import type { Chip, Mode, Reaction, WeaponState } from '../../engine/attacks';
import type { Data } from '../../engine/fields';
import type { Weapon } from '../../engine/fight';
import type { LogId } from '../../log/ids';
import type { Table } from '../table';
import { characterView, isInCrowd, mayChange, mayTake, type CharacterView } from '../views';
import { targetLogs, type Attack } from './attack';
import { NOBODY, sheetInSight } from './targets';

/** Gives a sheet as it stands: on the table, or in the middle of a batch. */
export type Viewer = (log: LogId) => CharacterView | undefined;

export function attackerOf(table: Table, { attacker = '' }: Attack): CharacterView | undefined {
  return characterView(table, attacker);
}

function allModes(attacker: CharacterView | undefined, { weapon }: Attack): Mode[] {
  if (!attacker || !weapon) return [];
  const { system, character, rules } = attacker;
  return system.attacks.modes?.(weapon, character.sheet, rules.options) ?? [];
}

/** The usual one is first. */
export function modesOf(table: Table, attack: Attack): Mode[] {
  const attacker = attackerOf(table, attack);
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
  targets: LogId[],
  view: Viewer,
): Chip[] {
  const { weapon, chips: tapped } = attack;
  const { system, character } = attacker;
  const [chips = [], ...others] = (targets.length > 0 ? targets : [NOBODY]).map((log) => {
    const seen = view(log)?.character.sheet ?? sheetInSight(attacker, log);
    return (weapon && system.attacks.chips?.(weapon, character.sheet, seen)) ?? [];
  });
  const chosenGroups = new Set(chips.filter(({ id }) => tapped[id]).map(({ group }) => group));
  return chips.map((chip, index) => {
    const holds = chip.isLit === true && others.every((each) => each[index]?.isLit);
    const isDisplaced = chip.group !== undefined && chosenGroups.has(chip.group);
    return { ...chip, isLit: tapped[chip.id] ?? (holds && !isDisplaced) };
  });
}

export function chipsOf(table: Table, attack: Attack): Chip[] {
  const attacker = attackerOf(table, attack);
  if (!attacker || attack.mode === undefined || isFollowUp(attacker, attack)) return [];
  return chipsOn(attacker, attack, targetLogs(attack), (log) => characterView(table, log));
}

/** As much of the blow's threat as is known before the roll. */
export function threatOf(
  attacker: CharacterView,
  { weapon }: Attack,
  chips: Chip[],
): Data | undefined {
  const lit = chips.filter(({ isLit }) => isLit).map(({ id }) => id);
  return weapon && attacker.system.attacks.threatOf?.(weapon, attacker.character.sheet, lit);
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
  const [attacker, target] = [attackerOf(table, attack), characterView(table, log)];
  const isRolled = attacker && attack.mode !== undefined;
  const threat = isRolled ? threatOf(attacker, attack, chipsOf(table, attack)) : undefined;
  return target?.system.attacks.reactions?.({ hits: [{}], threat }, target.character.sheet) ?? [];
}

/** Whether this device plays that target's half. */
export function isAnsweredHere(table: Table, { sentTo }: Attack, log: LogId): boolean {
  const view = characterView(table, log);
  return view !== undefined && mayChange(table, view.character) && !sentTo?.includes(log);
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

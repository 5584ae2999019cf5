/** Sets the foes of an encounter against the party as it stands now. */
import type { Attacker } from '../../table/deadliness/attack';
import { weaponsOf } from '../../engine/fight';
import type { System } from '../../engine/system';
import { foeSheet, type PreparedFoes } from '../../log/records/encounters';

/** One of a group, with one of the group's weapons. */
export interface Armed extends Attacker {
  foes: PreparedFoes;
}

export function everyWeapon(system: System, groups: PreparedFoes[]): Armed[] {
  return groups.flatMap((foes) => {
    const sheet = foeSheet(system, foes);
    return weaponsOf(sheet).map((weapon) => ({ foes, sheet, weapon }));
  });
}

/** Each foe who has a weapon, with the first of them. */
export function everyFoe(system: System, groups: PreparedFoes[]): Attacker[] {
  return groups.flatMap((foes) => {
    const [first] = everyWeapon(system, [foes]);
    return first ? Array.from({ length: foes.count }, () => first) : [];
  });
}

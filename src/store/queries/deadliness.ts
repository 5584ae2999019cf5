/** Sets the foes of an encounter against the party as it stands now. */
import type { AnySheet } from '../../engine/action';
import {
  attackOdds,
  type Attacker,
  type Conditions,
  type Work,
} from '../../engine/deadliness/attack';
import { weaponsOf } from '../../engine/fight';
import type { Outcome } from '../../engine/odds';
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

export function* oddsAgainstEach(
  conditions: Conditions,
  attacker: Attacker,
  targets: AnySheet[],
): Work<Outcome[][]> {
  const found: Outcome[][] = [];
  for (const target of targets) {
    found.push(yield* attackOdds(conditions, attacker, target));
    yield [...found];
  }
  return found;
}

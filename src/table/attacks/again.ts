import type { Die } from '../../engine/dice';
import { isNeeded, type Data } from '../../engine/fields';
import type { System } from '../../engine/system';
import type { Table } from '../table';
import { characterView } from '../views';
import { rolledTarget, targetAt, type Attack } from './attack';

/** The same attack on those who are still up, less the numbers that were rolled for the last. */
export function attackAgain(
  table: Table,
  system: System,
  attack: Attack,
  die: Die,
): Attack | undefined {
  const targets = attack.targets
    .filter(({ log }) => !characterView(table, log)?.status.down)
    .map(({ log, own, rolled }) => {
      const placed = rolled === undefined ? targetAt(log) : rolledTarget(log, system, die);
      return { ...placed, own: { ...withoutRolls(system, own), ...placed.own } };
    });
  if (targets.length === 0 && attack.targets.length > 0) return undefined;
  return { ...attack, input: withoutRolls(system, attack.input), targets };
}

/** Dice such as 1d10+3 stay, since they are thrown afresh. */
function withoutRolls({ actions }: System, input: Data): Data {
  const kept = Object.entries(input).filter(([name, value]) => {
    const field = actions.hit.input.fields[name];
    return typeof value === 'string' || !(field && (field.rolled ?? isNeeded(field)));
  });
  return Object.fromEntries(kept);
}

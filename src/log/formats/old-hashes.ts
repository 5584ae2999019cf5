/** A sheet's hash takes in the names of its fields and each list item whole, and both have changed. */
import type { AnySheet } from '../../engine/action';
import { group, type Data, type Field } from '../../engine/fields';
import type { System } from '../../engine/system';
import { stateHashOf } from '../hash';
import { systemIdOf, type LogId } from '../ids';

/** By system and list: the fields that an item had in format 2, in order, where they have changed. */
const ITEM_FIELDS: Record<string, Record<string, string>> = {
  lethal: {
    traits:
      'id name kind lasts duration modifier tests damage location type reminder remindOn spent off extraTB naturalArmour regeneration fatigueAfter field overload ironJaw dieHard hardy numbs stunProof blinds endsOnWillpower overloaded',
    weapons:
      'id name damage type pen semi full melee blast flame ignites blessed tearing razorSharp ignoresArmour corrosive shocking concussive toxic proven primitive vengeful felling metres',
  },
  wfrp: {
    traits:
      'id name kind lasts duration modifier tests damage location type reminder remindOn spent off shield robust implacable ironJaw',
    weapons:
      'id name damage melee drawn direct damaging impact impale penetrating hack undamaging yards tableSet',
    criticals: 'id location value name days penalty tests surgery permanent note healed timed gave',
  },
};

/** The hash that version 0.2 gave this sheet. */
export function format2HashOf(log: LogId, system: System, sheet: AnySheet): string {
  const lists = Object.entries(ITEM_FIELDS[systemIdOf(log)] ?? {}).map(([list, fields]) => {
    const names = fields.split(' ');
    const asItWas = (item: Data): unknown =>
      Object.fromEntries(names.map((name) => [name, item[name]]));
    return [list, (sheet[list] as Data[]).map(asItWas)];
  });
  const { turnCounted: acted, ...fields } = system.sheet.fields;
  const shape = group('Sheet', { ...fields, acted: acted as Field });
  const old = { ...sheet, ...Object.fromEntries(lists), acted: sheet.turnCounted } as AnySheet;
  return stateHashOf({ sheet: shape }, old);
}

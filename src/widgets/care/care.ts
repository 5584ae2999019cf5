/** Who tends the patients, as it was picked, and what that comes to for one of them. */
import { coerce } from '../../engine/coerce';
import { mapValues, type Data, type Field, type GroupField } from '../../engine/fields';
import type { System } from '../../engine/system';
import type { LogId } from '../../log/ids';
import { useSetting, type Setting } from '../../store/settings';
import { writeSetting } from '../../store/commands/settings';
import { helpersOf, type CharacterView, type Helper } from '../../store/views';

export const NOBODY = 'nobody';
export const TYPED = 'typed';

/** Both are by the name of an input of the system's `day`. */
export interface CareChoice {
  /** `NOBODY`, `TYPED`, or a party member's log, whose numbers are read afresh each time. */
  tenders: Record<string, string>;
  values: Data;
}

const NO_CARE: CareChoice = { tenders: {}, values: {} };

/**
 * Remembered on this device, for a character or for a whole party. Until someone is picked, a
 * party's only medic does the tending.
 */
export function useCareChoice(
  log: LogId,
  system: System,
  helpers: (role: string) => Helper[],
): [CareChoice, (choice: CareChoice) => void] {
  const setting: Setting<CareChoice> = { key: `care ${log}`, initial: NO_CARE };
  const picked = useSetting(setting);
  const tenders = { ...picked.tenders };
  for (const [name, field] of Object.entries(system.recovery.day.input.fields)) {
    const role = tenderShape(field)?.role;
    const [only, rival] = role ? helpers(role) : [];
    if (only && !rival) tenders[name] ??= only.log;
  }
  return [{ ...picked, tenders }, (choice) => void writeSetting(setting, choice)];
}

/** The numbers behind an input that a party member can fill, such as a medic's. */
export function tenderShape(field: Field): (GroupField & { role: string }) | undefined {
  const inner = field.kind === 'optional' ? field.field : field;
  return inner.kind === 'group' && inner.role ? { ...inner, role: inner.role } : undefined;
}

/** Until something is typed, someone from outside the party is a typical good medic. */
export function typedTender(system: System, choice: CareChoice, name: string): Data {
  return (choice.values[name] ?? system.recovery.tended.care[name] ?? {}) as Data;
}

/** The input of a day's healing. Nobody tends themself, and nor does a member who no longer can. */
export function careFor(patient: CharacterView, choice: CareChoice): Data {
  const { system } = patient;
  const { input } = system.recovery.day;
  const care = mapValues(input.fields, (field, name) => {
    const shape = tenderShape(field);
    const tender = choice.tenders[name];
    if (!shape) return choice.values[name];
    if (tender === TYPED) return typedTender(system, choice, name);
    return helpersOf(patient, shape.role).find(({ log }) => log === tender)?.offers;
  });
  return coerce(input, care);
}

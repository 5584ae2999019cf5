/** The attack roll and the Dodge as inputs, so that the pad's own chips and keys set them. */
import { choice, group, isData, mapValues, optional } from '../../../engine/fields';
import type { Data, Field, GroupField } from '../../../engine/fields';
import type { Prompt } from '../../../engine/status';
import type { System } from '../../../engine/system';
import type { Attack } from '../../../store/commands/board/attacks';
import { modesOf } from '../../../store/commands/board/weapons';

const NO_ROLL = 'No roll';

/** The inputs of an action that its prompt leaves open. */
function openFields(system: System, { action, input = {} }: Prompt): Record<string, Field> {
  const fields = Object.entries(system.actions[action]?.input.fields ?? {});
  return Object.fromEntries(fields.filter(([name, { hidden }]) => !hidden && !(name in input)));
}

export function rollFields(system: System, attack: Attack): { shape: GroupField; values: Data } {
  const modes = modesOf(attack);
  const mode = modes.find(({ label }) => label === attack.mode?.label);
  const dodge = system.attacks.dodge;
  const fields: Record<string, Field> = {};
  if (modes.length > 0) {
    const labels = [...modes.map(({ label }) => label), NO_ROLL];
    const options = Object.fromEntries(labels.map((label) => [label, label]));
    fields.mode = choice('Attack roll', options, { remember: true });
  }
  if (mode) fields.attackRoll = group('Attack roll', openFields(system, mode));
  if (dodge) {
    const named = mapValues(openFields(system, dodge), (field) => ({
      ...field,
      label: `${dodge.label} ${field.label.toLowerCase()}`,
    }));
    fields.dodge = optional(group(dodge.label, named), { rare: !attack.attacker });
  }
  const values = {
    mode: mode?.label ?? NO_ROLL,
    attackRoll: { ...(fields.attackRoll?.initial as Data), ...attack.mode?.input },
    dodge: attack.dodge ?? null,
  };
  return { shape: group('Rolls', fields), values };
}

export function withRolls(attack: Attack, { mode: label, attackRoll, dodge }: Data): Attack {
  const mode = modesOf(attack).find((each) => each.label === label);
  return {
    ...attack,
    mode: mode && { ...mode, input: { ...(attackRoll as Data), ...mode.input } },
    dodge: isData(dodge) ? dodge : undefined,
    // The roll says how many hits there are, so one row for each target is left.
    hits: attack.hits.filter(({ log }, index, all) => !mode || all[index - 1]?.log !== log),
  };
}

/** The attack roll and the reaction as inputs, so that the pad's own chips and keys set them. */
import { choice, flag, group, integer } from '../../../engine/fields';
import type { Data, Field, GroupField } from '../../../engine/fields';
import { signed } from '../../../engine/words';
import { tableNow } from '../../../store/state';
import { targetLogs, type Attack } from '../../../table/attacks/attack';
import { chipsOf, modesOf, reactionsOf, withChip } from '../../../table/attacks/options';

const NONE = '';

function options(all: { id: string; label: string }[]): Record<string, string> {
  return Object.fromEntries(all.map(({ id, label }) => [id, label]));
}

export function rollFields(attack: Attack): { shape: GroupField; values: Data } {
  const table = tableNow();
  const [first = ''] = targetLogs(attack);
  const [modes, reactions] = [modesOf(table, attack), reactionsOf(table, attack, first)];
  const fields: Record<string, Field> = {};
  const values: Data = {
    mode: attack.mode ?? NONE,
    modifier: attack.modifier,
    reaction: attack.reactions[first] ?? NONE,
  };
  if (modes.length > 0) {
    fields.mode = choice(
      'Attack roll',
      { ...options(modes), [NONE]: 'No roll' },
      { remember: true },
    );
  }
  if (attack.mode) fields.modifier = integer('Modifier', { min: -99, max: 99 });
  for (const { id, label, modifier, likely, isLit = false } of chipsOf(table, attack)) {
    fields[id] = flag(`${label} ${signed(modifier)}`, { rare: !likely });
    values[id] = isLit;
  }
  if (!attack.mode && reactions.length > 0) {
    fields.reaction = choice(
      'Reaction',
      { [NONE]: 'None', ...options(reactions.slice(0, -1)) },
      { rare: true },
    );
  }
  return { shape: group('Rolls', fields), values };
}

export function withRolls(attack: Attack, values: Data): Attack {
  const table = tableNow();
  const tapped = chipsOf(table, attack).find(({ id, isLit }) => values[id] !== isLit);
  const mode = (values.mode as string) || undefined;
  const reacting = values.reaction ? targetLogs(attack) : [];
  return {
    ...(tapped ? withChip(table, attack, tapped.id) : attack),
    mode,
    modifier: Number(values.modifier),
    reactions: Object.fromEntries(reacting.map((log) => [log, values.reaction as string])),
    // The roll says how many hits there are, so one row for each target is left.
    targets: attack.targets.filter(({ log }, index, all) => !mode || all[index - 1]?.log !== log),
  };
}

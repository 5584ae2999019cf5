/** Conditions, which Foundry keeps as effects. */
import { mapValues, type Data } from '../../../engine/fields';
import { clamp } from '../../../engine/numbers';
import { CONDITION_NAMES } from '../../../systems/wfrp/data/terms';
import { at, nameOf, numberIn, plainName } from '../shared/document';
import { statusesOf } from '../shared/effects';
import type { Reader } from '../shared/reader';

const STATE_NAMES = { prone: 'Prone', unconscious: 'Unconscious', dead: 'Dead' };

export function isCondition(status: string): boolean {
  return Object.hasOwn(CONDITION_NAMES, status) || Object.hasOwn(STATE_NAMES, status);
}

export function readConditions(reader: Reader): Data {
  const stacks = new Map<string, number>();
  const others: Data[] = [];
  for (const { effect, item } of reader.effects) {
    const statuses = statusesOf(effect);
    const given = numberIn(
      at(effect, 'system.condition.value') ?? at(effect, 'flags.wfrp4e.value'),
    );
    const count = clamp(given ?? 1, 0, 99);
    const known = (statuses.length > 0 || item ? statuses : [plainName(nameOf(effect))]).filter(
      isCondition,
    );
    for (const status of new Set(known)) stacks.set(status, (stacks.get(status) ?? 0) + count);
    if (known.length === 0 && (statuses.length > 0 || given) && count > 0 && !item) {
      others.push({ name: nameOf(effect).slice(0, 40), stacks: count });
      reader.assumed.push(`${nameOf(effect)} is kept by name, and changes no test.`);
    }
  }

  const conditions = mapValues(CONDITION_NAMES, (name, key) =>
    reader.rating(stacks.get(key) ?? 0, 99, name),
  );
  const states = mapValues(STATE_NAMES, (name, key) => {
    if (stacks.has(key)) reader.read.push(name);
    return stacks.has(key);
  });
  return { conditions, others: others, ...states };
}

/** Foundry's active effects. Their changes are worked out here, and their scripts are never run. */
import type { Data } from '../../../engine/fields';
import { at, isOn, nameOf, numberIn, plainName, recordsAt, textAt } from './document';

/** An effect that is in force on the actor. */
export interface Effect {
  effect: Data;
  /** The item that it comes from. */
  item?: Data;
}

/** A system's rule for whether an effect reaches the actor. */
export type Reaches = (effect: Data, item: Data | undefined) => boolean;

/** The Warhammer systems say how an effect travels. Once they do, they no longer copy it. */
export function transferOf(effect: Data): unknown {
  return at(effect, 'system.transferData') ?? at(effect, 'flags.wfrp4e.applicationData');
}

/** Older versions copy an item's effects to the actor, and newer ones leave them on the item. */
export function effectsInForce(actor: Data, reaches: Reaches): Effect[] {
  const items = recordsAt(actor, 'items');
  const byId = new Map(items.map((item) => [textAt(item, '_id') || undefined, item]));
  byId.delete(undefined);
  const own = recordsAt(actor, 'effects').map((effect) => ({
    effect,
    item: transferOf(effect) ? undefined : byId.get(textAt(effect, 'origin').split('.').at(-1)),
  }));

  const copied = new Set(own.map(({ item }) => item));
  // A pack gives its items new ids, so that a copy is known only by its name.
  const strays = new Set(own.filter(({ item }) => !item).map(({ effect }) => nameOf(effect)));
  const left = items
    .filter((item) => !copied.has(item))
    .flatMap((item) => recordsAt(item, 'effects').map((effect) => ({ effect, item })))
    .filter(
      ({ effect }) =>
        transferOf(effect) || (effect.transfer !== false && !strays.has(nameOf(effect))),
    );
  return [...own, ...left].filter(
    ({ effect, item }) =>
      !isOn(effect.disabled) && !isOn(at(effect, 'duration.expired')) && reaches(effect, item),
  );
}

/** The ids of the conditions that an effect stands for, such as "bleeding". */
export function statusesOf(effect: Data): string[] {
  const statuses = Array.isArray(effect.statuses) ? effect.statuses : [];
  return [...statuses, at(effect, 'flags.core.statusId')]
    .filter((status) => typeof status === 'string')
    .map(plainName)
    .filter(Boolean);
}

interface Operation {
  /** Foundry applies the lowest first, unless the change has a priority of its own. */
  priority: number;
  apply(value: number, by: number): number;
  inWords(label: string, by: number): string;
}

// prettier-ignore
const OPERATIONS = new Map<unknown, Operation>([
  ['multiply', { priority: 10, apply: (value, by) => value * by, inWords: (label, by) => `multiplies ${label} by ${by}` }],
  ['add', { priority: 20, apply: (value, by) => value + by, inWords: (label, by) => `adds ${by} to ${label}` }],
  ['subtract', { priority: 20, apply: (value, by) => value - by, inWords: (label, by) => `takes ${by} from ${label}` }],
  ['downgrade', { priority: 30, apply: Math.min, inWords: (label, by) => `lowers ${label} to ${by}` }],
  ['upgrade', { priority: 40, apply: Math.max, inWords: (label, by) => `raises ${label} to ${by}` }],
  ['override', { priority: 50, apply: (_, by) => by, inWords: (label, by) => `sets ${label} to ${by}` }],
]);

/** Before Foundry 14 a change has a numbered `mode` in place of a `type`. */
const MODES = ['custom', 'multiply', 'add', 'downgrade', 'upgrade', 'override'];
const USUAL_MODE = 2;

export interface Change {
  /** The effect's name. */
  name: string;
  /** From the actor's data root. */
  path: string;
  priority: number;
  /** Either is absent for a change that takes a script or a formula to work out. */
  operation?: Operation;
  by?: number;
}

export function changesOf({ effect }: Effect): Change[] {
  const current = recordsAt(effect, 'system.changes');
  return (current.length > 0 ? current : recordsAt(effect, 'changes')).map((change) => {
    const operation = OPERATIONS.get(change.type ?? MODES[numberIn(change.mode) ?? USUAL_MODE]);
    const written = typeof change.value === 'number' ? `${change.value}` : textAt(change, 'value');
    const plain = written.replace('−', '-').replace(/^([+-]) /, '$1');
    return {
      name: nameOf(effect),
      path: textAt(change, 'key').replace(/^(system|data)\./, ''),
      priority: numberIn(change.priority) ?? operation?.priority ?? 0,
      operation,
      by: /^[+-]?(\d{1,9}(\.\d*)?|\.\d+)$/.test(plain) ? Number(plain) : undefined,
    };
  });
}

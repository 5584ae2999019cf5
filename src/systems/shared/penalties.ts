/** Modifiers to tests, as a status shows them. */
import { keysOf } from '../../engine/fields';
import { totalOf, type Modifier } from '../../engine/numbers';
import type { Step, Tag } from '../../engine/status';
import { signed } from '../../engine/words';

export function asSteps(modifiers: Modifier[]): Step[] {
  return modifiers.map(({ label, value }) => ({ label, value: signed(value) }));
}

/** A tag for each kind of test whose total is not that of `all` tests. */
export function partialPenalties<Kind extends string>(
  names: Record<Kind, string>,
  modifiersOf: (kind: Kind | 'all') => Modifier[],
): Tag[] {
  const general = totalOf(modifiersOf('all'));
  return keysOf(names).flatMap((kind) => {
    const modifiers = modifiersOf(kind);
    if (totalOf(modifiers) === general) return [];
    const label = `${names[kind]} ${signed(totalOf(modifiers))}`;
    return { label, explanation: asSteps(modifiers) };
  });
}

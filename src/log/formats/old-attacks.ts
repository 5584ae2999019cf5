/** How formats 1 and 2 stored attacks. */
import type { Effect } from '../../engine/effects';
import { isData } from '../../engine/fields';
import { causeOf, type Entry } from '../entry';

/**
 * An attack roll or a Dodge was rolled by rules that are gone, and named no weapon to roll it with
 * again. It keeps its words and its effects, and is no longer played again.
 */
export function oldRollsStand(entry: Entry): Entry {
  const action = causeOf(entry)?.action;
  const isRoll = action === 'attack' || action === 'dodge';
  return isRoll ? { ...entry, cause: undefined, stateHash: undefined } : entry;
}

/** A hit that was sent for a player to roll is a blow with no attacker. */
export function sentHitsAreBlows(entry: Entry): Entry {
  if (!entry.effects.some(([, path]) => path[0] === 'sentHits')) return entry;
  const effects = entry.effects.map((effect): Effect => {
    const [kind, [field, id = ''], sent] = effect;
    if (field !== 'sentHits') return effect;
    if (kind !== 'set' || !isData(sent)) return ['drop', ['blows', id]];
    const aimed = [{ target: sent.sheet ?? '', blow: { hits: [sent.input ?? {}] } }];
    return ['set', ['blows', id], { aimed }];
  });
  return { ...entry, effects };
}

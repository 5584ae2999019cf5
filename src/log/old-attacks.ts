/** How formats 1 and 2 stored attacks. */
import { causeOf, type Entry } from './entry';

/**
 * An attack roll or a Dodge was rolled by rules that are gone, and named no weapon to roll it with
 * again. It keeps its words and its effects, and is no longer played again.
 */
export function oldRollsStand(entry: Entry): Entry {
  const action = causeOf(entry)?.action;
  const isRoll = action === 'attack' || action === 'dodge';
  return isRoll ? { ...entry, cause: undefined, stateHash: undefined } : entry;
}

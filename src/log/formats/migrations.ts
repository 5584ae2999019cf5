/**
 * Stored effects name a record's fields by path, and causes name actions, inputs and dice. Where
 * one of those names has changed since a release, a migration here gives old entries the new one.
 */
import { FORMAT, isUnderstood, type Entry } from '../entry';
import { oldRollsStand, sentHitsAreBlows } from './old-attacks';
import { intoTheLibrary } from './old-library';
import { actedIsTurnCounted } from './old-turns';
import { damageIsNumber, healedHasId, resolveRemovesById } from './old-words';

/** Gives a changed copy, or else the same entry. Its cause may be damaged: read it with `causeOf`. */
type Migration = (entry: Entry) => Entry;

/** From the names of formats 1 and 2 to those of format 3. */
const MIGRATIONS: Migration[] = [
  intoTheLibrary,
  oldRollsStand,
  sentHitsAreBlows,
  actedIsTurnCounted,
  healedHasId,
  damageIsNumber,
  resolveRemovesById,
];

/** The entry as this version reads it. What is stored and sent stays as it was written. */
export function migrated(entry: Entry): Entry {
  const isOld = entry.v < FORMAT && isUnderstood(entry);
  return isOld ? MIGRATIONS.reduce((read, migration) => migration(read), entry) : entry;
}

/** Works out what another device lacks, from a few numbers for each log. */
import type { Entry } from './entry';
import { countIn, type Snapshot } from './snapshot';
import type { LogId } from './ids';

/** A log's version vector, with a count and a digest that show when two copies have forked. */
export type LogVersion = Pick<Snapshot, 'have' | 'count' | 'digest'>;
export type Versions = Record<LogId, LogVersion>;

export function versionOf({ have, count, digest }: LogVersion): LogVersion {
  return { have, count, digest };
}

export function isSame(ours: LogVersion, theirs: LogVersion | undefined): boolean {
  return ours.count === theirs?.count && ours.digest === theirs.digest;
}

/** Whether the first copy of a log has entries that the second lacks. */
export function isAhead(one: LogVersion, other: LogVersion | undefined): boolean {
  return Object.entries(one.have).some(
    ([device, count]) => count > countIn(other?.have ?? {}, device),
  );
}

/** `entries` are ours of one log. Sending too many is harmless, so doubt sends them all. */
export function missingFrom(
  entries: Entry[],
  ours: LogVersion,
  theirs: LogVersion | undefined,
): Entry[] {
  if (!theirs) return entries;
  if (isSame(ours, theirs)) return [];
  const beyond = entries.filter(({ device, seq }) => seq > countIn(theirs.have, device));
  // Equal vectors over different entries: a copied browser profile has used one number twice.
  const hasForked = beyond.length === 0 && !isAhead(theirs, ours);
  return hasForked ? entries : beyond;
}

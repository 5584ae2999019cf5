/** Works out what another device lacks, from a few numbers for each log. */
import { countIn } from '../entry';
import type { Snapshot } from './snapshot';
import type { LogId } from '../ids';

/** A log's version vector, with a count and a digest that show when two copies have forked. */
export type LogVersion = Pick<Snapshot, 'have' | 'count' | 'digest'>;
export type Versions = Record<LogId, LogVersion>;

export function versionOf({ have, count, digest }: Snapshot): LogVersion {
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

/**
 * Whether sending the `beyond` entries that are past their vector would still leave them short.
 * That happens when a copied browser profile has given two entries the same number.
 */
export function hasForked(ours: LogVersion, theirs: LogVersion, beyond: number): boolean {
  if (ours.count - beyond > theirs.count) return true;
  return beyond === 0 && !isAhead(theirs, ours) && !isSame(ours, theirs);
}

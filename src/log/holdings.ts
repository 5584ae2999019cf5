/** Works out what another device lacks, from a few numbers for each log. */
import type { Entry } from './entry';
import { countIn, type Snapshot } from './snapshot';
import type { LogId } from './ids';

export type Holding = Pick<Snapshot, 'have' | 'count' | 'digest'>;
export type Holdings = Record<LogId, Holding>;

export function holdingOf({ have, count, digest }: Holding): Holding {
  return { have, count, digest };
}

export function isSame(ours: Holding, theirs: Holding | undefined): boolean {
  return ours.count === theirs?.count && ours.digest === theirs.digest;
}

/** How many entries the first holds past the second's tally. */
function lead(ours: Holding, theirs: Holding | undefined): number {
  return Object.entries(ours.have).reduce(
    (sum, [device, count]) => sum + Math.max(0, count - countIn(theirs?.have ?? {}, device)),
    0,
  );
}

/** `entries` are ours of one log. Sending too many is harmless, so doubt sends them all. */
export function missingFrom(entries: Entry[], ours: Holding, theirs: Holding | undefined): Entry[] {
  if (!theirs) return entries;
  if (isSame(ours, theirs)) return [];
  const beyond = entries.filter(({ device, seq }) => seq > countIn(theirs.have, device));
  // Equal tallies over different entries: a copied browser profile has used one number twice.
  const hasForked = beyond.length === 0 && lead(theirs, ours) === 0;
  return hasForked ? entries : beyond;
}

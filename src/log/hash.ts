/**
 * MurmurHash2, in base 36. Entries store it, so it is part of the format. It guards against
 * chance, not malice.
 */
import murmur from '@emotion/hash';
import type { AnySheet } from '../engine/action';
import { difference } from '../engine/effects';
import type { System } from '../engine/system';

/** Hashes only what differs from the defaults, so that a field added later changes no old hash. */
export function basisOf(system: System, sheet: AnySheet): string {
  const effects = difference(system.sheet, system.sheet.initial, sheet, true);
  return murmur(
    effects
      .map((effect) => JSON.stringify(effect))
      .toSorted()
      .join(),
  );
}

const DIGEST_RANGE = 2 ** 48;

/** A digest of a set of ids, which is the same in whatever order they are added. */
export function addToDigest(digest: number, id: string): number {
  return (digest + Number.parseInt(murmur(id), 36)) % DIGEST_RANGE;
}

/** Hashes that are stored or sent. They guard against chance, not malice. */
import type { AnySheet } from '../engine/action';
import { difference } from '../engine/effects';
import type { GroupField } from '../engine/fields';

const MULTIPLIER = 0x5bd1e995;

/**
 * 32-bit MurmurHash2 of the low byte of each character, starting from 0, in base 36. It is written
 * out here because it is part of the stored format, and so must never change.
 */
export function murmur(text: string): string {
  const bytesAt = (start: number): number =>
    [0, 1, 2, 3].reduce((word, at) => word | ((text.charCodeAt(start + at) & 255) << (8 * at)), 0);
  const wholeWords = text.length - (text.length % 4);
  let hash = 0;
  for (let start = 0; start < wholeWords; start += 4) {
    const word = Math.imul(bytesAt(start), MULTIPLIER);
    hash = Math.imul(hash, MULTIPLIER) ^ Math.imul(word ^ (word >>> 24), MULTIPLIER);
  }
  if (wholeWords < text.length) hash = Math.imul(hash ^ bytesAt(wholeWords), MULTIPLIER);
  hash = Math.imul(hash ^ (hash >>> 13), MULTIPLIER);
  return ((hash ^ (hash >>> 15)) >>> 0).toString(36);
}

/** Hashes only what differs from the defaults, so that a field added later changes no old hash. */
export function stateHashOf(system: { sheet: GroupField }, sheet: AnySheet): string {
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

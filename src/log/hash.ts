import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { AnySheet } from '../engine/action';
import { difference } from '../engine/effects';
import type { System } from '../engine/system';

function shortHash(text: string): string {
  return bytesToHex(sha256(utf8ToBytes(text))).slice(0, 12);
}

/** Hashes only what differs from the defaults, so that a field added later changes no old hash. */
export function basisOf(system: System, sheet: AnySheet): string {
  const effects = difference(system.sheet, system.sheet.initial, sheet, true);
  return shortHash(
    effects
      .map((effect) => JSON.stringify(effect))
      .toSorted()
      .join(),
  );
}

const DIGEST_RANGE = 2 ** 48;

/** A digest of a set of ids, which is the same in whatever order they are added. */
export function addToDigest(digest: number, id: string): number {
  return (digest + Number.parseInt(shortHash(id), 16)) % DIGEST_RANGE;
}

/** Hashes that are stored or sent. They guard against chance, not malice. */
import { dequal } from 'dequal/lite';
import type { AnySheet } from '../engine/action';
import { difference } from '../engine/effects';
import { isData, type Field, type Json } from '../engine/fields';
import type { System } from '../engine/system';
import { lookUp } from './hand-edits';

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
export function stateHashOf(system: System, sheet: AnySheet): string {
  const effects = difference(system.sheet, system.sheet.initial, sheet, true);
  const texts = effects.map(([kind, path, value = null]) =>
    JSON.stringify([kind, path, withoutLateDefaults(lookUp(system.sheet, sheet, path)[0], value)]),
  );
  return murmur(texts.toSorted().join());
}

function withoutLateDefaults(field: Field, value: Json): Json {
  if (field.kind !== 'group' || !isData(value)) return value;
  const kept = Object.entries(value).filter(([key, inner]) => {
    const { isLateAddition, initial } = field.fields[key] ?? {};
    return !isLateAddition || !dequal(inner, initial);
  });
  return Object.fromEntries(kept);
}

const DIGEST_RANGE = 2 ** 48;

/** A digest of a set of ids, which is the same in whatever order they are added. */
export function addToDigest(digest: number, id: string): number {
  return (digest + Number.parseInt(murmur(id), 36)) % DIGEST_RANGE;
}

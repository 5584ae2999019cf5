export const MEGABYTE = 1024 * 1024;

/** What one packet may hold. docs/protocols.md lists these. */
export const LIMITS = {
  /** As it travels. */
  packedBytes: 16 * MEGABYTE,
  inflatedBytes: 64 * MEGABYTE,
  /** Objects and lists inside one another. */
  nesting: 32,
  /** Objects and lists in all. */
  parts: 5_000_000,
  entries: 100_000,
  logs: 1_000,
  /** A file holds a long history as several packets. These are for all of them together. */
  fileBytes: 256 * MEGABYTE,
  fileInflatedBytes: 1024 * MEGABYTE,
  fileEntries: 500_000,
  /** In an animated code. */
  frames: 2_000,
} as const;

export function megabytes(bytes: number): string {
  return `${bytes / MEGABYTE} MB`;
}

export function withCommas(count: number): string {
  return count.toLocaleString('en');
}

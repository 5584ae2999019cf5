import { MEGABYTE } from '../input/limits';

/** What one file may hold. docs/files.md lists these for users. */
export const FILE_LIMITS = {
  bytes: 256 * MEGABYTE,
  /** Objects and lists in all. */
  parts: 15_000_000,
  /** From Foundry. */
  characters: 500,
  /** Past this a backup is not offered for copying. */
  clipboardBytes: 16 * MEGABYTE,
} as const;

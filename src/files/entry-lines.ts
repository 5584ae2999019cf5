import type { Entry } from '../log/entry';

/**
 * The JSON of a record that ends in its `entries`, one to a line, as a backup and a packet do. It
 * comes in pieces, since a long history can be more than one string holds. `header` must not be empty.
 */
export function withEntryLines(header: object, entries: Entry[]): string[] {
  const lines = entries.map((entry, index) => `${index > 0 ? ',' : ''}\n${JSON.stringify(entry)}`);
  return [`${JSON.stringify(header).slice(0, -1)},"entries":[`, ...lines, '\n]}\n'];
}

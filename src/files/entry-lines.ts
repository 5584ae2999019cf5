import type { Entry } from '../log/entry';

/** Writing this many takes a few milliseconds. */
const ENTRIES_IN_A_PIECE = 200;

/**
 * The JSON of a record that ends in its `entries`, one to a line, as a backup and a packet do. It
 * comes in pieces, so that a long history can be written with pauses. `header` must not be empty.
 */
export function* withEntryLines(header: object, entries: Entry[]): Generator<string> {
  yield `${JSON.stringify(header).slice(0, -1)},"entries":[`;
  for (let start = 0; start < entries.length; start += ENTRIES_IN_A_PIECE) {
    const some = entries.slice(start, start + ENTRIES_IN_A_PIECE);
    yield `${start > 0 ? ',' : ''}\n${some.map((entry) => JSON.stringify(entry)).join(',\n')}`;
  }
  yield '\n]}\n';
}

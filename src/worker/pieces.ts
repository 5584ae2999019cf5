/**
 * A browser copies a message between threads in one task, and a whole campaign in one message would
 * hold the page for seconds. So long lists cross a piece at a time, apart from what holds them.
 */

/** Copying this many entries takes a few milliseconds. */
const PIECE_LENGTH = 500;

/** Deep enough for the entries of a backup among the findings of a file. */
const DEEPEST = 3;

export interface Piece {
  /** The keys that lead to the list that these items belong in. */
  path: string[];
  items: unknown[];
}

/** A copy of `value` with its long lists empty. What was in them is added to `pieces`. */
export function withoutLongLists(value: unknown, pieces: Piece[], path: string[] = []): unknown {
  if (Array.isArray(value) && value.length > PIECE_LENGTH) {
    for (let start = 0; start < value.length; start += PIECE_LENGTH) {
      pieces.push({ path, items: value.slice(start, start + PIECE_LENGTH) });
    }
    return [];
  }
  if (path.length === DEEPEST || typeof value !== 'object' || value === null) return value;
  const inner = (key: string, item: unknown): unknown =>
    withoutLongLists(item, pieces, [...path, key]);
  if (Array.isArray(value)) return value.map((item, index) => inner(String(index), item));
  if (Object.getPrototypeOf(value) !== Object.prototype) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, inner(key, item)]));
}

export function putBack(outline: unknown, { path, items }: Piece): void {
  const list = path.reduce((holder, key) => (holder as Record<string, unknown>)[key], outline);
  (list as unknown[]).push(...items);
}

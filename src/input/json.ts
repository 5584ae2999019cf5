/** Parses JSON from outside. Its nesting and its number of parts are checked first, unbuilt. */
import { pausingMap, type Pausable } from '../engine/pausable';
import { LIMITS, withCommas } from './limits';
import { damaged, tooLarge } from './refusal';

/**
 * `JSON.parse` cannot pause, and a long backup would hold the page for seconds. So each list or
 * record at this depth, which is where a backup has its entries, is parsed as a piece by itself.
 */
const PIECE_DEPTH = 3;

/** Reading this many takes a few milliseconds. */
const LETTERS_BETWEEN_PAUSES = 500_000;

interface Cut {
  /** The text with `[0]` in place of the first piece, `[1]` in place of the next, and so on. */
  outline: string;
  pieces: string[];
}

export function* parsingWithinLimits(
  text: string,
  mostParts: number = LIMITS.parts,
): Pausable<unknown> {
  const { outline, pieces } = yield* cutting(text, mostParts);
  return filledIn(parse(outline), yield* pausingMap(pieces, parse));
}

function* cutting(text: string, mostParts: number): Pausable<Cut> {
  const cut: Cut = { outline: '', pieces: [] };
  let [depth, parts, pieceStart, pieceEnd, nextPause] = [0, 0, 0, 0, LETTERS_BETWEEN_PAUSES];
  for (let index = 0; index < text.length; index++) {
    const letter = text[index];
    if (letter === '"') {
      while (++index < text.length && text[index] !== '"') if (text[index] === '\\') index++;
    } else if (letter === '{' || letter === '[') {
      if (++depth > LIMITS.nesting) throw tooLarge(`${LIMITS.nesting} levels of nesting`);
      if (++parts > mostParts) throw tooLarge(`${withCommas(mostParts)} lists and records`);
      if (depth === PIECE_DEPTH) pieceStart = index;
    } else if ((letter === '}' || letter === ']') && depth-- === PIECE_DEPTH) {
      cut.outline += `${text.slice(pieceEnd, pieceStart)}[${cut.pieces.length}]`;
      pieceEnd = index + 1;
      cut.pieces.push(text.slice(pieceStart, pieceEnd));
    }
    if (index < nextPause) continue;
    nextPause = index + LETTERS_BETWEEN_PAUSES;
    yield;
  }
  cut.outline += text.slice(pieceEnd);
  return cut;
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw damaged('its text is incomplete or changed');
  }
}

function filledIn(outline: unknown, pieces: unknown[], depth = 1): unknown {
  if (typeof outline !== 'object' || outline === null) return outline;
  if (depth === PIECE_DEPTH) return pieces[(outline as [number])[0]];
  const fill = (inner: unknown): unknown => filledIn(inner, pieces, depth + 1);
  return Array.isArray(outline)
    ? outline.map(fill)
    : Object.fromEntries(Object.entries(outline).map(([key, inner]) => [key, fill(inner)]));
}

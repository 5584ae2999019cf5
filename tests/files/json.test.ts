// Parsing in pieces must give what one `JSON.parse` gives, and refuse what it refuses.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { atOnce } from '../../src/engine/pausable';
import { parsingWithinLimits } from '../../src/input/json';

const SEED = 11;

const word = fc.constantFrom('a', '0', '1', '__proto__', '[0]', '}', '"', '\\', 'é');
const { value: nested } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 5, depthSize: 'xlarge' },
    fc.oneof(word, fc.integer({ min: -1, max: 2 }), fc.constantFrom(null, true)),
    fc.array(tie('value'), { maxLength: 3 }),
    fc.dictionary(word, tie('value'), { maxKeys: 3 }),
  ),
}));
const sound = fc
  .tuple(fc.array(nested, { minLength: 1, maxLength: 3 }), fc.constantFrom(0, 1))
  .map(([value, indent]) => JSON.stringify(value, null, indent));
const changed = fc
  .tuple(sound, fc.nat(), fc.nat(1), fc.constantFrom('', ...'[]{}",:\\0'.split('')))
  .map(([text, place, removed, added]) => {
    const at = place % text.length;
    return text.slice(0, at) + added + text.slice(at + removed);
  });

/** As text, which also shows the order of the keys and whether `__proto__` is one of them. */
function outcomeOf(parse: () => unknown) {
  try {
    return JSON.stringify(parse());
  } catch {
    return 'refused';
  }
}

test.each([
  ['sound', sound],
  ['changed', changed],
])('%s text is read as JSON.parse reads it', (_, texts) => {
  fc.assert(
    fc.property(texts, (text) => {
      const inPieces = outcomeOf(() => atOnce(parsingWithinLimits(text)));
      expect(inPieces).toBe(outcomeOf(() => JSON.parse(text)));
    }),
    { seed: SEED, numRuns: 2000 },
  );
});

test('of two fields with one name, the later stands with its own pieces', () => {
  const text = '{"a":[[1]],"b":[[2]],"a":[[3]]}';
  expect(atOnce(parsingWithinLimits(text))).toEqual({ a: [[3]], b: [[2]] });
});

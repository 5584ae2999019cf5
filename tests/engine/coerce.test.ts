import { expect, test } from 'vitest';
import { coerce } from '../../src/engine/coerce';
import { text } from '../../src/engine/fields';
import { range } from '../../src/engine/numbers';

test.each(['😀', '👨‍👩‍👧', '🇫🇮', '👍🏽', 'e\u0301'])(
  'a text cut at its limit never splits %s',
  (symbol) => {
    const written = `ab${symbol.repeat(4)}`;
    for (const maxLength of range(2, written.length)) {
      const whole = Math.floor((maxLength - 2) / symbol.length);
      expect(coerce(text('Name', { maxLength }), written)).toBe(`ab${symbol.repeat(whole)}`);
    }
  },
);

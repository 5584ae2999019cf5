import { expect, test } from 'vitest';
import { tileWords } from '../../src/screens/board/parts/tile-words';
import { newGm } from '../support/table';

test.each([
  [false, 'Unconscious', ['Bleeding 2']],
  [true, 'down', []],
])('the tile of an unconscious WFRP foe says so once (Sudden Death: %s)', async (...given) => {
  const [suddenDeath, ...words] = given;
  const gm = await newGm('wfrp');
  const sheet = { suddenDeath, unconscious: true, conditions: { bleeding: 2 } };
  const { status } = gm.view(gm.join('Troll', sheet));
  const tile = { status, away: 'no', isSpent: false, usualDefences: status.defences } as const;
  const { state, notes } = tileWords(tile);
  expect([state, notes.map(({ label }) => label)]).toEqual(words);
});

// The promise of docs/merging.md: once devices have met, each sheet is what one device would show for
// the same events in the order that they happened, or has a doubt whose true answer makes it so.
import { describe, expect, test } from 'vitest';
import { GAMES } from './games';
import { judgeAll } from './referee';

const LONG = { tags: ['long'], timeout: 600_000 };

describe.each(GAMES)('$id', (game) => {
  test('no sheet is silently wrong, and no sync kills or maims', async () => {
    expect((await judgeAll(game, 4, false)).fights).toBeGreaterThan(2);
  });

  test('nor in 200 games with corrections, edits and careless players', LONG, async () => {
    expect((await judgeAll(game, 200, false)).questions).toBeGreaterThan(10);
  });
});

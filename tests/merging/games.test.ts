// The promise of docs/merging.md: once devices have met, each sheet is what one device would show for
// the same events in the order that they happened, or has a doubt whose true answer makes it so.
import { describe, expect, test } from 'vitest';
import { sum } from '../../src/engine/numbers';
import { GAMES, type Game } from './games';
import { judge } from './referee';

async function play(game: Game, count: number, isPlain: boolean) {
  const verdicts = [];
  for (let seed = 1; seed <= count; seed++) verdicts.push(await judge(game, seed, isPlain));
  expect(
    verdicts
      .flatMap(({ faults }) => faults)
      .slice(0, 3)
      .join('\n\n'),
  ).toBe('');
  // A kill or a maiming that waits for its tap, or a die that a player owes, is no question about the table.
  const asked = verdicts.map(({ asked: { grave: _, die: __, ...others } }) =>
    sum(Object.values(others)),
  );
  return { questions: sum(asked), fights: sum(verdicts.map(({ fights }) => fights)) };
}

const LONG = { tags: ['long'], timeout: 600_000 };

describe.each(GAMES)('$id', (game) => {
  test('no sheet is silently wrong, and no sync kills or maims', async () => {
    expect((await play(game, 4, false)).fights).toBeGreaterThan(4);
  });

  test('nor in 250 games with corrections, edits and careless players', LONG, async () => {
    expect((await play(game, 250, false)).questions).toBeGreaterThan(25);
  });

  test('in 150 games of plain play, at most one fight in ten raises a question', LONG, async () => {
    const { questions, fights } = await play(game, 150, true);
    expect(questions / fights).toBeLessThanOrEqual(0.1);
  });
});

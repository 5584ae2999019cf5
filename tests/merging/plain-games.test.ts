// As games.test.ts, for plain play with frequent outages. It is a file of its own to run on another core.
import { expect, test } from 'vitest';
import { GAMES } from './games';
import { judgeAll } from './referee';

test.for(GAMES)(
  'in 200 games of $id, no sheet is wrong and at most one fight in ten raises a question',
  { tags: ['long'], timeout: 600_000 },
  async (game, { annotate }) => {
    const { questions, fights } = await judgeAll(game, 200, true);
    await annotate(`${questions} questions in ${fights} fights`);
    expect(questions / fights).toBeLessThanOrEqual(0.1);
  },
);

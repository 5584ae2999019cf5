import { expect, test } from 'vitest';
import { migrated } from '../../src/log/migrations';

test.each(['attack', 'dodge'])(
  'an old %s roll keeps its words and what it cost, and has no cause',
  (action) => {
    const effects = [['add', ['sheet', 'fateSpent'], 1]];
    const old: any = {
      v: 2,
      summary: 'Attack with Autogun',
      effects,
      cause: { action, input: {}, answers: {} },
    };
    expect(migrated(old)).toEqual({ v: 2, summary: 'Attack with Autogun', effects });
  },
);

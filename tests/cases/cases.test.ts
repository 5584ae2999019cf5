import { readFileSync, readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import type { Case } from './adapter';
import { playCase } from './play';

const folder = new URL('.', import.meta.url);

describe.each(readdirSync(folder).filter((name) => name.endsWith('.json')))('%s', (file) => {
  const cases: Case[] = JSON.parse(readFileSync(new URL(file, folder), 'utf8'));
  test.each(cases)('$name', async (fight) => {
    expect(await playCase(fight)).toEqual([]);
  });
});

describe('the runner', () => {
  const hit = { do: 'hit', location: 'torso', type: 'R', damage: 4 };
  const fight = { name: 'a graze', system: 'lethal', character: { T: 34 } };

  test('names the case, the step, the field and both values', async () => {
    const steps = [{ ...hit, dice: { resist: 99 }, expect: { status: 2 } }];
    expect(await playCase({ ...fight, steps })).toEqual([
      'a graze: step 1 (hit): status: expected 2, got 1',
    ]);
  });

  test('fails a step that lacks a die which the rules need', async () => {
    expect(await playCase({ ...fight, steps: [hit] })).toEqual([
      'a graze: step 1 (hit): die resist: expected a possible roll, got none',
    ]);
  });
});

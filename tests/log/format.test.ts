import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import type { Entry } from '../../src/log/entry';
import { fold } from '../../src/log/fold';
import { murmur, stateHashOf } from '../../src/log/hash';
import { systemIdOf } from '../../src/log/ids';
import { groupBy } from '../../src/log/revision';
import { faultInEntry, salvaged } from '../../src/log/validity';
import { loadSystem } from '../../src/systems/registry';
import { entry } from './entries';

const { entries } = JSON.parse(
  readFileSync(new URL('../fixtures/0.1.0/backup.json', import.meta.url), 'utf8'),
) as { entries: Entry[] };

test('the hash gives the values that are already stored', () => {
  expect(['', 'a', 'ab', 'abc', 'abcd', 'Evan’s sheet'].map(murmur)).toEqual([
    '0',
    'acqbnw',
    '10sn731',
    '1pgwlfu',
    'rsjkja',
    'rz53nb',
  ]);
});

test('each sheet of the first release still has the hash that it was stored with', async () => {
  let checked = 0;
  for (const [log, own] of groupBy(entries, (each) => each.log)) {
    const system = await loadSystem(systemIdOf(log));
    for (const { entry: played, before } of fold(log, system, own).events) {
      if (!played.cause || played.undone) continue;
      expect(stateHashOf(system, before.sheet as any), played.summary).toBe(played.stateHash);
      checked += 1;
    }
  }
  expect(checked).toBeGreaterThan(15);
});

test('an entry whose words are damaged keeps its effects and its place in time', () => {
  const sound = entry('gm', 1, {
    when: { day: 3, date: 3 },
    step: 'day',
    effects: [['add', ['days'], 1]],
  });
  const [kept] = salvaged({ ...sound, steps: 7, saw: 'x' } as any);
  expect(faultInEntry(kept)).toBeUndefined();
  expect(kept).toMatchObject({ effects: sound.effects, when: sound.when, step: 'day' });
});

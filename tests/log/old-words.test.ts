import { expect, test } from 'vitest';
import type { Entry } from '../../src/log/entry';
import { migrated } from '../../src/log/formats/migrations';
import { system } from '../../src/systems/wfrp';
import { playing } from '../systems/support';

const stored = (content: object) =>
  migrated({ v: 2, log: 'sheet:wfrp:ann', effects: [], ...content } as unknown as Entry);

test('a rest that an earlier release called Healed is known as one', () => {
  const ids = ['Healed', 'Light'].map((label) => stored({ outcome: { label } }).outcome?.id);
  expect(ids).toEqual(['healed', undefined]);
});

test('a hit of an earlier release has its damage as a number', () => {
  expect([stored({ detail: '11 Impact' }).damage, stored({}).damage]).toEqual([11, undefined]);
});

test.each([
  ['Fatigued', { conditions: { fatigued: 1 } }],
  ['Prone', { prone: true }],
  ['Cursed', { others: [{ id: 'c', name: 'Cursed' }] }],
])('Resolve that an earlier release spent on %s removes it when played again', (name, state) => {
  const { cause } = stored({ cause: { action: 'shakeOff', input: { name }, answers: {} } });
  const { take, statusOf } = playing(system, { resilience: 1 });
  expect(statusOf(take('shakeOff', state, cause!.input).sheet).conditions).toEqual([]);
});

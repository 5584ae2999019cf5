import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Entry } from '../../src/log/entry';
import { rivalsIn } from '../../src/log/meeting';
import { revisionsOf } from '../../src/log/formats';
import { wereApart } from '../../src/log/revision';
import { timelineOf } from '../../src/log/timeline';
import { entry } from './entries';

const inRound = (round: number) => ({ day: 0, date: 0, fight: 'ambush', round });

function order(entries: Entry[]) {
  return timelineOf(revisionsOf(entries)).map(({ copies }) =>
    copies.map(({ first }) => first.id).join('='),
  );
}

const inFormat2 = (entries: Entry[]) => order(entries.map((each) => ({ ...each, v: 2 })));

test('events go by their places, and no clock has a say', () => {
  const first = entry('gm', 1, { time: 9 });
  const moved = entry('gm', 2, {
    copy: 'phone2',
    slot: 'phone2',
    replaces: ['phone2'],
    place: 0.5,
    order: 3,
  });
  const phones = [entry('phone', 1, { time: 1, place: 1.5 }), entry('phone', 2, { time: 2 })];
  expect(order([first, ...phones])).toEqual(['gm1', 'phone1', 'phone2']);
  expect(order([first, ...phones, moved])).toEqual(['phone2', 'gm1', 'phone1']);
});

test('in format 2, events go by day and round before anything else', () => {
  expect(
    inFormat2([
      entry('phone', 1, { when: inRound(1), step: 'round', time: 1 }),
      entry('phone', 2, { when: inRound(2), time: 2 }),
      entry('phone', 3, { step: 'day', time: 3 }),
      entry('phone', 4, { when: { day: 1, date: 1 }, time: 4 }),
      entry('gm', 1, { when: inRound(1), time: 9 }),
      entry('gm', 2, { when: inRound(1), step: 'round', time: 10 }),
    ]),
  ).toEqual(['gm1', 'phone1=gm2', 'phone2', 'phone3', 'phone4']);
});

test('in format 2, what a writer had seen comes before its own event, whatever the clocks say', () => {
  const ahead = entry('phone', 1, { time: 1e12 });
  const later = [entry('gm', 1, { time: 20, saw: { phone: 1 } }), entry('phone', 2, { time: 10 })];
  expect(inFormat2([ahead, ...later])).toEqual(['phone1', 'phone2', 'gm1']);
});

/** Three devices that write, and now and then hear all that another holds. */
const histories = fc
  .array(fc.record({ by: fc.nat(2), hears: fc.option(fc.nat(2)), time: fc.nat(50) }), {
    minLength: 12,
  })
  .map((moves) => {
    const held: Record<string, number>[] = [{}, {}, {}];
    return moves.map(({ by, hears, time }) => {
      const own = held[by]!;
      for (const [device, count] of Object.entries(held[hears ?? by]!)) {
        own[device] = Math.max(own[device] ?? 0, count);
      }
      const { [`d${by}-`]: seq = 0, ...saw } = own;
      own[`d${by}-`] = seq + 1;
      return entry(`d${by}-`, seq + 1, { time, saw });
    });
  });

test('the order is the same however the entries arrive, and follows all that each had seen', () => {
  const property = fc.property(histories, (entries) => {
    const ids = order(entries);
    expect(order(entries.toReversed())).toEqual(ids);
    for (const { id, saw } of entries) {
      for (const [device, count] of Object.entries(saw!)) {
        expect(ids.indexOf(`${device}${count}`)).toBeLessThan(ids.indexOf(id));
      }
    }
  });
  fc.assert(property, { seed: 1 });
});

test('the search for entries written apart finds what comparing every pair does', () => {
  const property = fc.property(histories, (entries) => {
    const revisions = revisionsOf(entries);
    const plainly = revisions.filter((one) => revisions.some((other) => wereApart(one, other)));
    expect(new Set(rivalsIn(revisions))).toEqual(new Set(plainly));
  });
  fc.assert(property, { seed: 2 });
});

// Random fights on a board and two phones, checked against a list that the test keeps by itself.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { actionBatch } from '../../src/table/single-action';
import { delayEntry } from '../../src/table/turn-order';
import { ownInitiativeBatch } from '../../src/table/turns/initiative';
import { nextTurnBatch } from '../../src/table/turns/turns';
import { brawl, KILL, meet, up, upOnPhone } from './brawl';

const KINDS = [
  'next',
  'next',
  'next',
  'phoneEnds',
  'phoneEnds',
  'bothEnd',
  'lateNext',
  'reorder',
  'ownNumber',
  'arrive',
  'kill',
  'delay',
  'actNow',
  'undone',
] as const;
const moves = fc.array(
  fc.record({ kind: fc.constantFrom(...KINDS), pick: fc.nat(99), number: fc.nat(500) }),
  { minLength: 25, maxLength: 45 },
);

/** Dazed falls by one at the end of each turn, so each sheet counts its own. */
const DAZED = 90;

async function playFights(numRuns: number) {
  let roundsEnded = 0;
  const property = fc.asyncProperty(moves, async (script) => {
    const dazed = { dazed: DAZED };
    const { gm, ann, bob, cy, thugs } = await brawl({ Ann: dazed, Bob: dazed, Cy: dazed });
    const phones = { Ann: gm.phoneFor(ann), Bob: gm.phoneFor(bob) };
    const logs: Record<string, string[]> = { Ann: [ann], Thugs: thugs, Bob: [bob], Cy: [cy] };
    const idOf = (name: string) => gm.turns.order.find((place) => place.name === name)!.id;

    const numbers: Record<string, number> = { Ann: 20, Thugs: 15, Bob: 10, Cy: 5 };
    let [round, had, delayed, unfinished] = [1, [] as string[], [] as string[], [] as string[]];
    const waiting = () => Object.keys(numbers).filter((name) => !had.includes(name));
    function whoIsUp() {
      if (round === 1 && had.length + delayed.length === 0) unfinished = [];
      const byNumber = waiting().sort((one, other) => numbers[other] - numbers[one]);
      const ready = [...unfinished, ...byNumber].filter((name) => !delayed.includes(name));
      const now = [...ready, ...delayed].find((name) => waiting().includes(name));
      if (now && !unfinished.includes(now)) unfinished.push(now);
      delayed = delayed.filter((name) => name !== now);
      return now;
    }
    function ended(name?: string) {
      if (name) had.push(name);
      if (waiting().length > 0) return;
      [round, had, delayed, unfinished] = [round + 1, [], [], []];
      roundsEnded += 1;
    }
    const endOnPhone = (name: string) =>
      phones[name].play(actionBatch(logs[name][0], { action: 'endTurn', input: {}, round }));

    for (const [index, { kind, pick, number }] of script.entries()) {
      const now = whoIsUp();
      const living = Object.keys(numbers);
      const someone = living[pick % living.length];
      const isFree = !Object.values(numbers).includes(number);
      if (kind === 'next') {
        gm.next();
        ended(now);
      } else if (kind === 'phoneEnds' && someone in phones && !had.includes(someone)) {
        endOnPhone(someone);
        ended(someone);
      } else if ((kind === 'bothEnd' || kind === 'lateNext') && now && now in phones) {
        const tap = nextTurnBatch(gm.party, round, idOf(now));
        endOnPhone(now);
        if (kind === 'lateNext') meet(gm, phones[now]);
        gm.play(tap);
        ended(now);
      } else if (kind === 'reorder' && isFree) {
        gm.arrange({ [someone]: (numbers[someone] = number) });
      } else if (kind === 'ownNumber' && isFree && someone in phones) {
        phones[someone].play(ownInitiativeBatch(logs[someone][0], (numbers[someone] = number)));
      } else if (kind === 'arrive' && isFree) {
        const name = `Late ${index}`;
        logs[name] = pick % 2 ? [gm.join(name)] : gm.addFoes(2, {}, name);
        gm.arrange({ [name]: (numbers[name] = number) });
      } else if (kind === 'kill' && living.length > 2) {
        for (const log of logs[someone]) gm.act(log, 'hit', KILL);
        delete numbers[someone];
      } else if (kind === 'delay' && now && waiting().length > 1) {
        (phones[now] ?? gm).write([delayEntry(gm.party, gm.record.fight!, idOf(now), true)]);
        delayed.push(now);
      } else if (kind === 'actNow' && delayed.includes(someone)) {
        gm.write([delayEntry(gm.party, gm.record.fight!, idOf(someone), false)]);
        delayed = delayed.filter((name) => name !== someone);
      } else if (kind === 'undone') {
        const taps = 1 + (pick % 5);
        for (let tap = 0; tap < taps; tap++) gm.next();
        meet(gm, phones.Ann, phones.Bob);
        for (let tap = 0; tap < taps; tap++) gm.undo();
      }
      meet(gm, phones.Ann, phones.Bob);

      const expected = whoIsUp();
      expect(up(gm)).toBe(`${round} ${expected}`);
      const isFoe = expected && logs[expected][0].startsWith('foe:');
      expect(upOnPhone(phones.Bob)).toBe(`${round} ${isFoe ? 'A foe' : expected}`);
      for (const name of ['Ann', 'Bob', 'Cy'].filter((each) => each in numbers)) {
        const turns = round - 1 + Number(had.includes(name));
        expect(DAZED - gm.sheet(logs[name][0]).dazed, name).toBe(turns);
      }
    }
  });
  await fc.assert(property, { seed: 26, numRuns });
  expect(roundsEnded).toBeGreaterThan(numRuns);
}

const RULE = 'under any changes, everyone who can act does so once a round, the highest first';
test(RULE, () => playFights(8));
test(`${RULE}, in 200 fights`, { tags: ['long'] }, () => playFights(200));

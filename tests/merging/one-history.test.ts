// The promise of docs/merging.md: once devices have met, each sheet is what one device would show
// for the same events in the order that they happened, or else it has a question open.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { snapshotOf } from '../../src/log/snapshot';
import { newDealer, type Move } from './dealer';
import { LETHAL, OTHER_GAMES, type Game } from './games';
import { trueSheet, withoutIds } from './true-history';

const HOUR = 3_600_000;
const YEAR = 365 * 24 * HOUR;
const MOST_QUESTIONS = 40;

const PLAIN: Move['kind'][] = [
  'time',
  'time',
  'time',
  'hit',
  'hit',
  'hit',
  'keepUp',
  'meet',
  'edit',
  'misTap',
  'time',
  'next',
  'next',
  'endMyTurn',
  'condition',
  'heal',
  'rescue',
  'hitAndReroll',
];
const DOUBTFUL: Move['kind'][] = [
  'correct',
  'remove',
  'undoOrRedo',
  'move',
  'hitTypedTwice',
  'leave',
  'rejoin',
];

function histories(kinds: Move['kind'][], errors: number[]) {
  const move = fc.record({
    kind: fc.constantFrom(...kinds),
    player: fc.nat(3),
    isByGm: fc.boolean(),
    pick: fc.nat(999),
  });
  const clock = fc.constantFrom(0, ...errors);
  const devices = { minLength: 3, maxLength: 5 };
  const clocks = fc.oneof(fc.array(fc.constant(0), devices), fc.array(clock, devices));
  return fc.noBias(fc.tuple(clocks, fc.array(move, { minLength: 60, maxLength: 75 })));
}

/** Gives how many questions the table had to answer. */
async function check(game: Game, [clocks, moves]: [number[], Move[]], isHonest: boolean) {
  const dealer = await newDealer(game, clocks, isHonest);
  const { gm, phones } = dealer.table;
  for (const move of moves) await dealer.play(move);
  await dealer.gather();

  let questions = 0;
  for (const { log, phone, hasLeft } of dealer.players) {
    for (const seat of hasLeft ? [] : [phone, ...phones]) {
      expect(seat.snapshots()[log]).toEqual(gm.snapshots()[log]);
    }
    const whole = snapshotOf(log, gm.systemOf(log), await gm.readLog(log));
    expect(gm.snapshots()[log]).toMatchObject(whole);
    for (; gm.view(log).reviews > 0; questions++) {
      expect(questions, await dealer.describe(log)).toBeLessThan(isHonest ? 0 : MOST_QUESTIONS);
      await dealer.answer(log);
    }
    const truth = trueSheet(gm.systemOf(log)!, dealer.facts, log, game.start);
    expect(withoutIds(gm.sheet(log)), await dealer.describe(log)).toEqual(withoutIds(truth));
  }
  return questions;
}

function doubtfulTables(game: Game, seed: number, numRuns: number) {
  return async () => {
    let asked = 0;
    const property = fc.asyncProperty(
      histories([...PLAIN, ...PLAIN, ...DOUBTFUL], [-5 * YEAR, HOUR, 3 * YEAR]),
      async (history) => {
        asked += await check(game, history, false);
      },
    );
    await fc.assert(property, { seed, numRuns, endOnFailure: true });
    expect(asked).toBeGreaterThan(numRuns);
  };
}

function honestTables(game: Game, seed: number, numRuns: number) {
  return async () => {
    // A clock that is only an hour out can make a hit seem to belong to the next fight, which is a doubt.
    const property = fc.asyncProperty(histories(PLAIN, [-5 * YEAR, 3 * YEAR]), async (history) => {
      expect(await check(game, history, true)).toBe(0);
    });
    await fc.assert(property, { seed, numRuns, endOnFailure: true });
  };
}

const RIGHT = 'each merged sheet is the true one, once any questions are answered truly';
const QUIET = 'a history with nothing in doubt raises no question';

// These take a few seconds. The limit allows for a busy machine.
const QUICK = { timeout: 120_000 };
const LONG = { tags: ['long'], timeout: 600_000 };

test(RIGHT, QUICK, doubtfulTables(LETHAL, 1, 2));
test(QUIET, QUICK, honestTables(LETHAL, 1, 1));
test(`${RIGHT}, at many more tables`, LONG, doubtfulTables(LETHAL, 3, 40));
test(`${QUIET}, at many more tables`, LONG, honestTables(LETHAL, 2, 15));
for (const game of OTHER_GAMES) {
  test(`${RIGHT}, in ${game.id}`, LONG, doubtfulTables(game, 4, 8));
  test(`${QUIET}, in ${game.id}`, LONG, honestTables(game, 5, 3));
}

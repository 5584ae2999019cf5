import { describe, expect, test } from 'vitest';
import { coerce } from '../../src/engine/coerce';
import { seededDie } from '../../src/engine/seeded';
import { registry } from '../../src/systems/registry';
import {
  clearingEntries,
  foesOf,
  leavingEntries,
  nemesesOf,
  putAwayBatch,
  returningEntry,
} from '../../src/table/foes';
import {
  answerCallsBatch,
  answering,
  callTestBatch,
  openCalls,
  promptOf,
} from '../../src/table/several/calls';
import { conditionsBatch } from '../../src/table/several/conditions';
import { actionBatch } from '../../src/table/single-action';
import { timeBatch } from '../../src/table/time/pass';
import { endFightBatch } from '../../src/table/turns/fight';
import { promotionEntries } from '../../src/table/turns/promotion';
import type { Device } from '../support/table';
import { brawl, KILL, meet, stepping } from './brawl';

const waiting = (on: Device) => openCalls(on.table, on.party);
const whoWaits = (on: Device) => waiting(on).map(({ sheet }) => on.view(sheet).character.name);
const traitsOf = (on: Device, log: string) => on.sheet(log).traits.map(({ name }: any) => name);
const showing = (total: number) => () => total;

function usual(gm: Device, purpose: string) {
  const { called, usual: tests } = gm.system.tests;
  const found = tests!.find((each) => each.purpose === purpose)!;
  return { ...found, called: coerce(called, found.called) };
}

function rollOwn(phone: Device, log: string, die: (sides: number) => number) {
  const call = waiting(phone).find(({ sheet }) => sheet === log)!;
  const { action, input = {} } = promptOf(call);
  return phone.play(actionBatch(log, { action, input, ...answering(phone.party, call) }), die);
}

const rollForThem = (gm: Device, die?: (sides: number) => number) =>
  gm.play(
    answerCallsBatch(
      gm.party,
      waiting(gm).map(({ id }) => id),
    ),
    die,
  );

describe('a test for several', () => {
  test.each([
    ['Fear 1', 45, []],
    ['Fear 1', 46, ['Frightened']],
    ['Fear 3', 25, []],
    ['Fear 3', 26, ['Frightened']],
    ['Pinning', 46, ['Pinned']],
  ])('%s on Willpower 45, rolled %i on the phone, leaves %j', async (purpose, rolled, traits) => {
    const { gm, ann, bob } = await brawl({ Ann: { WP: 45 } });
    const phone = gm.phoneFor(ann);
    gm.play(callTestBatch(gm.party, usual(gm, purpose), [ann, bob], false));
    meet(gm, phone);
    expect(waiting(phone)[0].label).toBe(purpose);
    expect(rollOwn(phone, ann, showing(rolled)).label).toContain(`${purpose}: Willpower`);
    meet(gm, phone);
    expect([traitsOf(gm, ann), whoWaits(gm)]).toEqual([traits, ['Bob']]);
  });

  test('counts once when the player and the GM both roll it, and Undo asks again', async () => {
    const { gm, ann } = await brawl();
    const phone = gm.phoneFor(ann);
    const ifFailed = { label: 'Fatigue', action: 'tire', input: { points: 1, pool: 'fatigue' } };
    const called = { characteristic: 'T', modifier: 0 };
    gm.play(callTestBatch(gm.party, { purpose: 'Smoke', called, ifFailed }, [ann], false));
    meet(gm, phone);
    rollForThem(gm);
    gm.undo();
    expect([gm.sheet(ann).fatigue, whoWaits(gm)]).toEqual([0, ['Ann']]);

    rollOwn(phone, ann, showing(90));
    rollForThem(gm);
    meet(gm, phone);
    expect([gm.sheet(ann).fatigue, phone.sheet(ann).fatigue, whoWaits(phone)]).toEqual([1, 1, []]);
  });

  test.each([
    ['the player', []],
    ['the GM', ['Frightened']],
  ])(
    'that is passed on the phone and failed on the board goes by the first: %s',
    async (first, traits) => {
      const { gm, ann } = await brawl();
      const phone = gm.phoneFor(ann);
      gm.play(callTestBatch(gm.party, usual(gm, 'Fear 1'), [ann], false));
      meet(gm, phone);
      const rolls = [() => rollOwn(phone, ann, showing(5)), () => rollForThem(gm, showing(90))];
      for (const roll of first === 'the GM' ? rolls.toReversed() : rolls) roll();
      meet(gm, phone);
      expect([traitsOf(gm, ann), traitsOf(phone, ann), whoWaits(gm)]).toEqual([traits, traits, []]);
      expect(gm.doubt(ann)).toBeUndefined();
    },
  );

  test('is not owed once the fight is over', async () => {
    const { gm, ann } = await brawl();
    gm.play(callTestBatch(gm.party, usual(gm, 'Fear 1'), [ann], false));
    gm.play(endFightBatch(gm.party, true));
    expect(whoWaits(gm)).toEqual([]);
  });

  test('foes roll at once, and nothing of them reaches a phone', async () => {
    const { gm, ann, thugs } = await brawl();
    const phone = gm.phoneFor(ann);
    gm.play(callTestBatch(gm.party, usual(gm, 'Pinning'), [ann, ...thugs], false));
    meet(gm, phone);
    expect(thugs.flatMap((log) => traitsOf(gm, log))).toEqual(['Pinned', 'Pinned', 'Pinned']);
    expect(whoWaits(phone)).toEqual(['Ann']);
    expect(JSON.stringify(phone.table.logs)).not.toMatch(/foe:|Thugs/);
  });

  test.each(Object.keys(registry))(
    'in %s, those who fail gain the condition, and only they',
    async (id) => {
      const { gm, ann } = await brawl({}, id);
      const before = gm.table;
      const ifFailed = { label: 'Shaken', action: 'addTrait', input: { name: 'Shaken' } };
      const called = { purpose: 'Nerve', called: gm.system.tests.called.initial, ifFailed };
      const seen = new Set<string>();
      for (let seed = 1; seed <= 20; seed++) {
        gm.table = before;
        const { played } = gm.play(callTestBatch(gm.party, called, [ann], true), seededDie(seed));
        seen.add(`${played[0].result.verdict.succeeded} ${traitsOf(gm, ann)}`);
      }
      expect(seen).toEqual(new Set(['true ', 'false Shaken']));
    },
  );
});

describe('witnesses', () => {
  test('test once for a master’s death, and nobody who wakes later is asked', async () => {
    const sheets = { Bob: { jaded: true }, Cy: { unconscious: 1 }, Thugs: { rank: 'master' } };
    const { gm, ann, bob, thugs } = await brawl(sheets);
    gm.act(thugs[0], 'hit', KILL);
    gm.chores();
    expect([whoWaits(gm), waiting(gm)[0].label]).toEqual([
      ['Ann', 'Bob'],
      'Witness a death: A foe',
    ]);
    rollForThem(gm);
    expect([ann, bob].map((log) => gm.sheet(log).moralCorruption)).toEqual([2, 1]);
    gm.endRound();
    gm.chores();
    expect(whoWaits(gm)).toEqual([]);
  });

  test.each([
    ['mook', false, 0],
    ['elite', false, 0],
    ['mook', true, 3],
  ])('a %s’s death, with the house rule %s, asks %i', async (rank, isOn, asked) => {
    const { gm, thugs } = await brawl({ Thugs: { rank } });
    const effects = [['set', ['rules', 'options', 'everyDeathShocks'], isOn]] as never;
    gm.write([{ log: gm.party, content: { summary: 'House rule', effects } }]);
    const { gains } = gm.act(thugs[0], 'hit', KILL).result;
    gm.chores();
    expect([gm.status(thugs[0]).dead, waiting(gm).length]).toEqual([true, asked]);
    expect(gains.some(({ label }) => label.startsWith('Witnesses'))).toBe(isOn);
  });

  test('are not asked about a death that is undone, and are if it happens after all', async () => {
    const { gm, cy } = await brawl();
    const seen = [
      () => gm.act(cy, 'hit', KILL),
      () => gm.undo(),
      () => gm.act(cy, 'hit', KILL),
    ].map((happen) => (happen(), gm.chores(), whoWaits(gm).join()));
    expect(seen).toEqual(['Ann,Bob', '', 'Ann,Bob']);
  });

  test('care about an ally who burns, and not about a foe', async () => {
    const { gm, ann, thugs } = await brawl();
    for (const log of [ann, thugs[0]])
      gm.act(log, 'gainCondition', { condition: 'burning', amount: 3 });
    gm.chores();
    expect(waiting(gm).map(({ label }) => label)).toEqual(Array(2).fill('See an ally burn: Ann'));
  });
});

describe('a mob', () => {
  test('is given a condition as one Undo', async () => {
    const { gm, thugs } = await brawl();
    const moves = thugs.map((log) => ({ log, action: 'takeCover', input: { points: 4 } }));
    const conditions = () => thugs.map((log) => gm.status(log).conditions.length);
    gm.play(conditionsBatch(gm.party, 'Cover', moves));
    expect(conditions()).toEqual([1, 1, 1]);
    gm.undo();
    expect(conditions()).toEqual([0, 0, 0]);
  });

  test.each(Object.keys(registry))(
    'that has fled or surrendered takes no turn, in %s',
    async (id) => {
      const { gm, thugs } = await brawl({}, id);
      const views = () => thugs.map(gm.view);
      gm.write(leavingEntries(views().slice(0, 2), 'fled'));
      expect(gm.turns.order[1].standing).toBe(1);
      gm.write(leavingEntries(views().slice(2), 'surrendered'));
      expect(stepping(gm, 1)).toEqual(['1 Ann', '1 Bob']);
      expect(clearingEntries(gm.table, gm.party)[0].content.summary).toBe(
        'Cleared Thugs: 0 of 3 down, 3 gave up',
      );
      gm.write(leavingEntries(views(), 'no'));
      expect(stepping(gm, 1)).toEqual(['1 Bob', '1 Thugs']);
    },
  );

  test('yields a nemesis, who is put away hurt, heals as the days pass and comes back', async () => {
    const {
      gm,
      thugs: [boss],
    } = await brawl();
    gm.write(promotionEntries(gm.table, gm.view(boss)));
    gm.act(boss, 'hit', { location: 'torso', damage: 5 });
    gm.write(leavingEntries([gm.view(boss)], 'fled'));
    gm.play(putAwayBatch(gm.party, boss));
    expect([foesOf(gm.table, gm.party, ''), nemesesOf(gm.table, gm.party)]).toEqual([[], [boss]]);
    expect(gm.status(boss).severity).toBeGreaterThan(0);

    gm.play(timeBatch(gm.party, { minutes: 14 * 20 * 60 }, true), showing(1));
    gm.write([returningEntry(boss)]);
    expect(gm.status(boss)).toMatchObject({ severity: 0, down: false });
    gm.arrange({ 'Thugs 1': 99 });
    expect(gm.turns.now!.name).toBe('Thugs 1');
  });
});

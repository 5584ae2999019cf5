import { describe, expect, test } from 'vitest';
import type { Data } from '../../src/engine/fields';
import { range } from '../../src/engine/numbers';
import { playAction } from '../../src/engine/play-action';
import { fold } from '../../src/log/fold';
import { gmLogOf, kindOf } from '../../src/log/ids';
import { registry } from '../../src/systems/registry';
import { amendment } from '../../src/table/changes';
import { gmEntry, gmRecord } from '../../src/table/party';
import { reportAsText } from '../../src/table/report/chat';
import { fightsIn, partsIn } from '../../src/table/report/fights';
import {
  fightNameEntry,
  foesTollEntry,
  foesTollOf,
  rosterOf,
} from '../../src/table/report/foes-toll';
import { reportOf, sidesOf, summaryOf } from '../../src/table/report/report';
import { actionBatch } from '../../src/table/single-action';
import { endFightBatch } from '../../src/table/turns/fight';
import { fightStartEntries } from '../../src/table/turns/fight-start';
import { newGm, type Device } from '../support/table';

const eventsOf = ({ table, system }: Device, log: string) =>
  fold(log, system, table.logs[log] ?? []).events;
const logsOf = ({ table }: Device, kind: string) =>
  Object.keys(table.logs).filter((log) => kindOf(log) === kind);

function sides(device: Device) {
  const members = logsOf(device, 'sheet').map((log) => [log, eventsOf(device, log)] as any);
  return sidesOf(device.system, eventsOf(device, device.party), members);
}

const report = (device: Device) => reportOf(sides(device).at(-1)!);
const linesOf = (device: Device) =>
  Object.fromEntries(report(device).lines.map(({ heading, text }) => [heading, text]));

const start = (gm: Device) => gm.write(fightStartEntries(gm.table, gm.party));

/** Ends the fight, and tells the party of its foes as the GM's device does. */
function end(gm: Device) {
  gm.play(endFightBatch(gm.party, true));
  const fight = fightsIn(eventsOf(gm, gm.party)).at(-1)!;
  const roster = rosterOf(gm.party, eventsOf(gm, gmLogOf(gm.party)), fight.id);
  const parts = logsOf(gm, 'foe').flatMap(
    (log) => partsIn(log, eventsOf(gm, log)).get(fight.id) ?? [],
  );
  const members = logsOf(gm, 'sheet').map((log) => gm.view(log).character.name);
  const toll = foesTollOf({ system: gm.system, fight, parts }, roster, members);
  gm.write([foesTollEntry(gm.party, toll)]);
}

const rolling = (percentile: number) => (sides: number) => (sides === 100 ? percentile : 3);

function hit(gm: Device, log: string, input: Data, by?: Data, percentile = 90) {
  gm.play(actionBatch(log, { action: 'hit', input, by }), rolling(percentile));
}

const A_BAD_HIT: Record<string, Data> = {
  lethal: { damage: 8 },
  wfrp: { damage: 9 },
  twilight: { damage: 20, location: 'chest' },
  fudge: { attack: 2 },
  hellcrashers: { weapon: 'other', rating: 4, successes: 2 },
};

test('a beast among the party keeps its four legs', async () => {
  const gm = await newGm();
  hit(gm, gm.join('Rex', { fourLegged: true }), A_BAD_HIT.lethal!);
  gm.join('Ann');
  start(gm);
  end(gm);
  const beasts = report(gm).party.filter(({ fourLegged }) => fourLegged);
  expect(beasts.map(({ name }) => name)).toEqual(['Rex']);
});

describe.each(Object.keys(registry))('in %s', (systemId) => {
  test('a fight in which nothing happened gets no drama', async () => {
    const gm = await newGm(systemId);
    const ann = gm.join('Ann');
    hit(gm, ann, A_BAD_HIT[systemId]!);
    start(gm);
    end(gm);
    expect(gm.status(ann).severity).toBeGreaterThan(0);
    expect(report(gm)).toMatchObject({
      name: 'The fight on day 1',
      when: 'Day 1 · 1 round',
      toll: 'The party unhurt',
      lines: [],
    });
  });

  test('a hit is in the toll and on the body, until it is undone', async () => {
    const gm = await newGm(systemId);
    const [ann] = [gm.join('Ann'), gm.join('Bob')];
    start(gm);
    hit(gm, ann, A_BAD_HIT[systemId]!);
    const [blow] = gm.table.logs[ann]!.slice(-1);
    end(gm);
    const { brief, severity } = gm.status(ann);
    expect(report(gm)).toMatchObject({
      toll: '1 hurt',
      party: [{ name: 'Ann', state: brief, severity }, { severity: 0 }],
    });
    expect(linesOf(gm)['Hardest blow']).toContain(`${blow!.damage} damage to Ann`);
    expect(linesOf(gm).Prognosis).toMatch(/^All healed in about \d+ days?\.$|^Ann will need/);

    const { id, slot: event, place } = blow!;
    const content = { summary: 'Undone', effects: [], undone: true };
    gm.write([{ log: ann, event, place, copy: id, replaces: [id], content }]);
    expect(report(gm)).toMatchObject({ toll: 'The party unhurt', lines: [] });
  });
});

test('the closest call has the odds of a count of every roll', async () => {
  const gm = await newGm();
  const dace = gm.join('Dace', { T: 35, boxes: { 3: 10 } });
  const situation = { ...gm.view(dace).rules, shape: gm.system.sheet, sheet: gm.sheet(dace) };
  const lives = range(1, 100).filter((resist) => {
    const { hit: action } = gm.system.actions;
    const result = playAction(
      action,
      { ...situation, inFight: true },
      { damage: 14 },
      { resist },
      () => 1,
    );
    return result.done && !result.sheet.dead;
  });
  start(gm);
  hit(gm, dace, { damage: 14 }, { weapon: 'Chainsword' }, 5);
  end(gm);
  expect(lives).toHaveLength(19);
  expect(linesOf(gm)['Closest call']).toBe(
    'Dace’s chance to live through the chainsword was 19%, and it was enough.',
  );
});

test('a rescue names the medic and the rounds that were left, and a failed try is none', async () => {
  const gm = await newGm();
  const dace = gm.join('Dace', { T: 35, bloodLoss: 15, bleeding: 2 });
  const medic = { skill: 50, intBonus: 4, member: gm.join('Ama', { medicae: 50 }) };
  start(gm);
  gm.act(dace, 'staunch', { medic }, rolling(90));
  end(gm);
  expect(linesOf(gm).Saved).toBeUndefined();

  start(gm);
  gm.act(dace, 'staunch', { medic: { ...medic, member: gm.join('Orl') } }, rolling(10));
  end(gm);
  expect(linesOf(gm).Saved).toBe('Orl staunched Dace with 1 round to spare.');
});

test('Fate that is burned just after the fight turns a death into a maiming', async () => {
  const gm = await newGm();
  const kell = gm.join('Kell', { fate: 1 });
  start(gm);
  gm.endRound();
  hit(gm, kell, { damage: 30, location: 'leftLeg' }, { attacker: 'A foe' });
  end(gm);
  expect(report(gm)).toMatchObject({ when: 'Day 1 · 2 rounds', toll: '1 dead' });
  expect(linesOf(gm)).toEqual({
    Fallen: 'Kell died in round 2, to a hit.',
    'Hardest blow': 'A foe, 30 damage to Kell’s left leg.',
  });

  gm.act(kell, 'burnFate');
  expect(report(gm).toll).toBe('1 maimed');
  expect(linesOf(gm)).toMatchObject({ 'Cheated death': 'Kell would have died, but for Fate.' });
  expect(linesOf(gm).Fallen).toBeUndefined();
});

describe('foes', () => {
  async function brawl(isShown: boolean) {
    const gm = await newGm();
    const phone = gm.phoneFor(gm.join('Orl'));
    const [first, second] = gm.addFoes(3, {}, 'Zealot');
    const group = gmRecord(gm.table, gm.party).groups[0]!.id;
    gm.write([gmEntry(gm.party, 'Shown', [['set', ['groups', group, 'shown'], isShown]])]);
    start(gm);
    hit(gm, first!, { damage: 21, location: 'head' }, { attacker: 'Orl', weapon: 'Bolt pistol' });
    hit(gm, second!, { damage: 40 }, { attacker: 'Lurker', weapon: 'Secret blade' });
    end(gm);
    phone.hear(gm);
    return { gm, phone };
  }

  test('who were shown are named, and a phone has the same report as the GM', async () => {
    const { gm, phone } = await brawl(true);
    expect(report(phone)).toEqual(report(gm));
    expect(report(phone)).toMatchObject({
      name: 'Against Zealot',
      toll: 'The party unhurt · 2 foes down',
      lines: [{ text: 'Orl’s bolt pistol, 21 damage to Zealot 1’s head.' }],
    });
  });

  test('who were not shown are named in nothing that a phone holds', async () => {
    const { phone } = await brawl(false);
    expect(linesOf(phone)['Hardest blow']).toBe('Orl’s bolt pistol, 21 damage to a foe’s head.');
    expect(JSON.stringify(phone.table.logs)).not.toMatch(/Zealot|Lurker|Secret blade/);
  });
});

test.each([
  [true, 'Gunner 2, who wounded Kell, got away, hurt. So did 1 other.'],
  [false, '2 foes got away.'],
])('those who got away are named only if they were shown (%s)', async (isShown, words) => {
  const gm = await newGm();
  const kell = gm.join('Kell');
  const [first, second, third] = gm.addFoes(4, { rank: 'elite' }, 'Gunner');
  const group = gmRecord(gm.table, gm.party).groups[0]!.id;
  gm.write([gmEntry(gm.party, 'Shown', [['set', ['groups', group, 'shown'], isShown]])]);
  start(gm);
  hit(gm, kell, { damage: 5 }, { attacker: isShown ? 'Gunner 2' : 'A foe' });
  hit(gm, second!, { damage: 5 });
  gm.write([first, second].map((log) => amendment(log!, 'Flees', { away: 'fled' })));
  gm.write([amendment(third!, 'Surrenders', { away: 'surrendered' })]);
  end(gm);
  expect(report(gm).toll).toBe('1 hurt · 1 foe surrendered, 2 fled');
  expect(linesOf(gm)['At large']).toBe(words);
});

test('the campaign has a line for each fight, and each keeps its own name and toll', async () => {
  const gm = await newGm();
  const ann = gm.join('Ann');
  for (const damage of [8, 0]) {
    start(gm);
    hit(gm, ann, { damage });
    end(gm);
  }
  const [first, second] = sides(gm).map(({ fight }) => fight.id);
  gm.write([fightNameEntry(gm.party, second!, 'The Retreat')]);
  gm.write([fightNameEntry(gm.party, first!, 'The Chapel')]);
  start(gm);
  expect(sides(gm).map(summaryOf)).toMatchObject([
    { name: 'The Chapel', toll: '1 hurt' },
    { name: 'The Retreat', toll: 'The party unhurt' },
  ]);
});

test('a name in the text for a chat becomes no mention, link or formatting', async () => {
  const gm = await newGm();
  gm.join('@everyone <@12> #ops');
  gm.join('[x](https://a.example) www.b.example\n/kick **me**');
  start(gm);
  end(gm);
  const text = reportAsText(report(gm));
  expect(text).not.toMatch(/@\w|[<#[*/]|\w[.:]\S/);
  expect(text.split('\n').filter((line) => line.startsWith('•'))).toHaveLength(2);
  expect(text).toContain('everyone');
});

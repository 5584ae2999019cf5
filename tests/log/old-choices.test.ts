// Version 0.2.0 wrote these logs on devices that were out of touch, and made these sheets of them.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { coerce } from '../../src/engine/coerce';
import { isAboutReplay } from '../../src/log/doubt';
import { fold } from '../../src/log/fold';
import { snapshotOf } from '../../src/log/fold/snapshot';
import { format2HashOf } from '../../src/log/formats/old-hashes';
import { loadSystem } from '../../src/systems/registry';
import { followedBy, pendingOf } from '../../src/table/entries';
import { settle } from '../../src/table/settle';
import { answerEntries, firstDoubt } from '../../src/table/settle/answers';
import { isOursToSettle } from '../../src/table/settle/duty';
import { withNewNames } from '../support/old-sheets';

const cases: any[] = ['sheets', 'questions'].flatMap((file) =>
  JSON.parse(
    readFileSync(new URL(`../fixtures/0.2.0-played-apart/${file}.json`, import.meta.url), 'utf8'),
  ),
);
const named = (name: string) => cases.find((each) => each.name === name);

async function opened({ log }: any) {
  const system = (await loadSystem(log.split(':')[1]))!;
  const read = (entries: any[]): any => fold(log, system, entries);
  const write = (device: string, entries: any[], more: any[]) => {
    const table: any = { device, snapshots: {}, liveWithGm: [] };
    const batch = { id: `${device}${entries.length}`, time: 0 };
    return followedBy(table, entries, pendingOf(table, more, batch));
  };
  const settled = (device: string, entries: any[]) =>
    write(
      device,
      entries,
      settle({ log, entries, device, clockLeads: {}, now: 2e12, names: {} }).entries,
    );
  return { system, read, write, settled };
}

describe.each(cases)('$name', (stored) => {
  const { entries, gm, questions } = stored;
  const sheet = withNewNames(stored.sheet);

  test('kills nobody before it is settled', async () => {
    const { read } = await opened(stored);
    expect([false, sheet.dead]).toContain(read(entries).record.sheet.dead);
  });

  test('settles to the same sheet, and asks only if a question was open', async () => {
    const { read, settled } = await opened(stored);
    const { record, doubts, unsettled } = read(settled(gm, entries));
    expect(record.sheet).toMatchObject(sheet);
    expect([doubts > 0, unsettled]).toEqual([questions > 0, undefined]);
  });

  test('is the same after three devices that each settled it have met', async () => {
    const { read, settled } = await opened(stored);
    const phones = [read(entries).record.player, 'another'].flatMap((phone) =>
      settled(phone, entries).slice(entries.length),
    );
    const { record, doubts } = read(settled(gm, [...settled(gm, entries), ...phones]));
    expect(record.sheet).toMatchObject(sheet);
    expect(doubts > 0).toBe(questions > 0);
  });
});

const KINDS = {
  timing: 'when',
  clash: 'value',
  copies: 'fork',
  duplicate: 'twice',
  stale: /grave|die/,
};

test.each(cases.filter(({ asked }) => asked))('$name is asked about again', async (stored) => {
  const { read, settled } = await opened(stored);
  const { events } = read(settled(stored.gm, stored.entries));
  const doubts = events.flatMap(({ copies }) => copies).filter(({ standing }) => standing.doubt);
  for (const { event, kind } of stored.asked) {
    const ids = events.find(({ id }) => id === event).copies.map(({ first }) => first.id);
    // One doubt about playing an event again is also about the later ones that wait with it.
    const about = doubts.filter(
      ({ first, standing: { doubt } }) =>
        ids.includes(first.id) ||
        (isAboutReplay(doubt) && doubt.answers[0].changes.some(({ copy }) => ids.includes(copy))),
    );
    expect(about.map(({ standing }) => standing.doubt.kind).join()).toMatch(KINDS[kind]);
  }
});

test('each answer about a time puts the events in the order that it did in 0.2.0', async () => {
  const stored = named('a fight that a phone played at an unknown time');
  const { read, write, settled } = await opened(stored);
  const entries = settled(stored.gm, stored.entries);
  const doubt = firstDoubt(read(entries).events)!;
  const orders = doubt.answers.map((answer) => {
    const { events } = read(
      settled(stored.gm, write(stored.gm, entries, answerEntries(doubt, answer))),
    );
    expect(firstDoubt(events)?.title).not.toBe(doubt.title);
    return events.filter(({ entry }) => entry.cause && !entry.undone).map(({ id }) => id);
  });
  expect(orders).toEqual(stored.orders);
});

test('the copy of a step that is chosen is the one that counts', async () => {
  const stored = named('a step that went differently on two devices');
  const { read, write, settled } = await opened(stored);
  const entries = settled(stored.gm, stored.entries);
  const { event } = stored.asked.find(({ kind }) => kind === 'copies');
  const stepIn = (all: any[]) => read(all).events.find(({ id }) => id === event);
  const { copies } = stepIn(entries);
  const doubt = { ...firstDoubt([stepIn(entries)])!, events: read(entries).events };
  const counting = doubt.answers.map((answer) => {
    const { entry } = stepIn(
      settled(stored.gm, write(stored.gm, entries, answerEntries(doubt, answer))),
    );
    return [entry.copy, entry.aside];
  });
  expect(counting).toEqual(copies.map(({ first }) => [first.id, undefined]));
});

test('a death that was held back counts once it is kept as played', async () => {
  const stored = named('a fatal hit that was held back');
  const { read, write, settled } = await opened(stored);
  const entries = settled(stored.gm, stored.entries);
  const doubt = firstDoubt(read(entries).events)!;
  const answered = write(stored.gm, entries, answerEntries(doubt, doubt.answers[0]!));
  const { record, doubts } = read(settled(stored.gm, answered));
  expect([stored.sheet.dead, record.sheet.dead, doubts]).toEqual([false, true, 0]);
});

test('every device settles a guess without waiting for the GM', async () => {
  const { log, entries, gm } = named('a fatal hit that was held back');
  const snapshot = snapshotOf(log, (await opened({ log })).system, entries);
  const { party, player } = snapshot.record as any;
  const snapshots = { [log]: snapshot, [party]: { record: { present: true, gm } } };
  const settles = (device: string) => isOursToSettle({ device, snapshots } as any, log, false);
  expect([gm, player, 'another'].map(settles)).toEqual([true, true, true]);
});

test.each([
  ['lethal', '1dln39x'],
  ['wfrp', '1x8929g'],
  ['twilight', '1lscqsq'],
  ['fudge', 'n39kta'],
  ['hellcrashers', '183e8sm'],
])('a %s sheet with gear has the hash that version 0.2.0 gave it', async (id, hash) => {
  const system = (await loadSystem(id))!;
  const gear = { traits: [{ id: 't', name: 'Cursed' }], weapons: [{ id: 'w', name: 'Knife' }] };
  expect(format2HashOf(`sheet:${id}:a`, system, coerce(system.sheet, gear) as any)).toBe(hash);
});

test('so has a WFRP sheet with a Critical Wound', async () => {
  const system = await loadSystem('wfrp');
  const criticals = [{ id: 'c', name: 'Sliced calf', gave: [{ id: '0', name: 'Bleeding' }] }];
  const sheet = coerce(system.sheet, { criticals }) as any;
  expect(format2HashOf('sheet:wfrp:a', system, sheet)).toBe('1fq5jw7');
});

// Version 0.2.0 wrote these logs on devices that were out of touch, and made these sheets of them.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { coerce } from '../../src/engine/coerce';
import { fold } from '../../src/log/fold';
import { snapshotOf } from '../../src/log/fold/snapshot';
import { format2HashOf } from '../../src/log/formats/old-hashes';
import { loadSystem } from '../../src/systems/registry';
import { followedBy, pendingOf } from '../../src/table/entries';
import { settle } from '../../src/table/settle';
import { answerEntries, firstDoubt } from '../../src/table/settle/answers';
import { isOursToSettle } from '../../src/table/settle/duty';

const FILE = new URL('../fixtures/0.2.0-played-apart/sheets.json', import.meta.url);
const cases: any[] = JSON.parse(readFileSync(FILE, 'utf8'));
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
  const { entries, gm, sheet, questions } = stored;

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

  test('is the same after two devices that each settled it have met', async () => {
    const { read, settled } = await opened(stored);
    const phones = settled(read(entries).record.player, entries).slice(entries.length);
    const { record, doubts } = read(settled(gm, [...settled(gm, entries), ...phones]));
    expect(record.sheet).toMatchObject(sheet);
    expect(doubts > 0).toBe(questions > 0);
  });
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

test('a player’s phone settles a guess without waiting for the GM, and no other phone does', async () => {
  const { log, entries, gm } = named('a fatal hit that was held back');
  const snapshot = snapshotOf(log, (await opened({ log })).system, entries);
  const { party, player } = snapshot.record as any;
  const snapshots = { [log]: snapshot, [party]: { record: { present: true, gm } } };
  const settles = (device: string) => isOursToSettle({ device, snapshots } as any, log, false);
  expect([gm, player, 'another'].map(settles)).toEqual([true, true, false]);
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

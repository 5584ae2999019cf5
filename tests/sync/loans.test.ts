// A new phone plays on borrowed snapshots while the history of a long campaign follows.
import { expect, test } from 'vitest';
import { contentOf } from '../../src/log/entry';
import { snapshotOf } from '../../src/log/snapshot';
import { newDevice, newGm, PARTY, until, wire, type Device } from './devices';

async function longCampaign() {
  const gm = await newGm();
  const { packetOfLoans } = await import('../../src/sync/loans');
  const log = await gm.make('Evan', { party: PARTY });
  await gm.act(log, 'tire', { points: 2 });
  await gm.save('Idle', Array(520).fill({ log, content: { summary: 'Nothing', effects: [] } }));
  await gm.hit(log, 9);
  return { gm, log, loans: (await packetOfLoans(PARTY, {}))! };
}

async function newBorrower() {
  const campaign = await longCampaign();
  const phone = await newDevice();
  const { gatherBackup } = await import('../../src/store/commands/backup/export');
  const { foldEverythingAgain } = await import('../../src/store/storage/repair');
  await phone.takePacket(PARTY, phone.readPacket(phone.writePacket(campaign.loans)));
  return { ...campaign, phone, gatherBackup, foldEverythingAgain };
}

async function remove(device: Device, log: string, index: number) {
  const { entry } = (await device.readEvents(log)).at(index)!;
  await device.save('Remove', [device.revision(entry, { ...contentOf(entry), undone: true })]);
}

async function expectWhole(device: Device, log: string) {
  const snapshot = device.snapshots()[log]!;
  expect(snapshot.lacking).toBeUndefined();
  expect(snapshot).toMatchObject(snapshotOf(log, device.system, await device.readLog(log)));
}

test('a borrowed sheet is the GM’s, takes a hit and its undo, and is right once its history comes', async () => {
  const { gm, phone, log } = await newBorrower();
  expect((await phone.readLog(log)).length).toBeLessThan(200);
  expect(phone.character(log)).toEqual(gm.character(log));

  await phone.hit(log, 12, 'head');
  expect(phone.character(log).sheet).not.toEqual(gm.character(log).sheet);
  await remove(phone, log, -1);
  expect(phone.character(log).sheet).toEqual(gm.character(log).sheet);
  await phone.hit(log, 10);
  const early = phone.character(log);

  const link = wire(gm, phone);
  await until(() => expect(phone.snapshots()[log]?.lacking).toBeUndefined());
  await until(() => expect(gm.character(log)).toEqual(early));
  link.close();
  await expectWhole(phone, log);
  expect(phone.character(log)).toEqual(early);
});

test('a change to the far past waits for the history, and then counts', async () => {
  const { gm, phone, log } = await newBorrower();
  const before = phone.character(log);
  await remove(gm, log, 1);
  const history = await gm.readLog(log);
  await phone.receive(history.slice(-1));
  await phone.receive(history.slice(0, 100));
  expect(phone.character(log)).toEqual(before);

  await phone.receive(history);
  await expectWhole(phone, log);
  expect(phone.character(log)).toEqual(gm.character(log));
  expect(phone.character(log)).not.toEqual(before);
});

test('part of a history is never folded: not by a repair, an update or a backup', async () => {
  const { gm, phone, log, gatherBackup, foldEverythingAgain } = await newBorrower();
  await foldEverythingAgain();
  await phone.database.snapshots.update(log, { build: 'older' });
  await phone.openStore();
  expect(phone.character(log)).toEqual(gm.character(log));
  expect((await phone.readEvents(log)).at(-1)?.after.record).toEqual(gm.character(log));

  const { backup, isWhole } = await gatherBackup();
  expect(isWhole).toBe(false);
  expect(backup.entries.filter((entry) => entry.log === log)).toEqual([]);
  expect(backup.snapshots.map((entry) => entry.log)).toEqual([log]);
});

test('a loan is left if other code folded it, or it is of someone outside the party', async () => {
  const { loans, log } = await longCampaign();
  const [loan] = loans.loans!;
  const phone = await newDevice();
  for (const change of [{ build: 'newer' }, { record: { ...loan!.snapshot.record, party: '' } }]) {
    const snapshot = { ...loan!.snapshot, ...change };
    await phone.takePacket(PARTY, { ...loans, loans: [{ ...loan!, snapshot }] });
    expect(phone.snapshots()[log]).toBeUndefined();
  }
});

test('over a live link, a new phone never shows any sheet but the GM’s', async () => {
  const { gm, log } = await longCampaign();
  const phone = await newDevice();
  const shown: { record: unknown; lacking?: number }[] = [];
  phone.useStore.subscribe(({ snapshots }) => snapshots[log] && shown.push(snapshots[log]));
  const link = wire(gm, phone);
  await until(() => expect(shown).not.toEqual([]));
  await until(() => expect(phone.snapshots()[log]?.lacking).toBeUndefined());
  link.close();
  expect(shown[0]?.lacking).toBeGreaterThan(300);
  for (const { record } of shown) expect(record).toEqual(gm.character(log));
  await expectWhole(phone, log);
});

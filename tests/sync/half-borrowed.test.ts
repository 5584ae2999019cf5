// The fixture is a phone that 0.2.0 left with the start and the end of Evan's log, and a hit of its own.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { snapshotOf } from '../../src/log/fold/snapshot';
import { withNewNames } from '../support/old-sheets';
import { newDevice, PARTY, until, wire } from './devices';

const { tables, rest } = JSON.parse(
  readFileSync(new URL('fixtures/half-borrowed-0.2.0.json', import.meta.url), 'utf8'),
);
const { log, record } = tables.heads.find(({ lacking }) => lacking);
const shown = withNewNames(record.sheet);

async function updatedPhone() {
  const phone = await newDevice();
  const { gatherBackup } = await import('../../src/store/commands/backup/export');
  const { foldEverythingAgain } = await import('../../src/store/storage/repair');
  const { database } = phone;
  await database.entries.bulkPut(tables.entries);
  await database.snapshots.bulkPut(tables.heads);
  await database.checkpoints.bulkPut(tables.checkpoints);
  await database.settings.bulkPut(tables.settings);
  await phone.openStore();
  return { ...phone, gatherBackup, foldEverythingAgain };
}

test('its sheet is as it was after an update, a repair and a backup', async () => {
  const phone = await updatedPhone();
  expect(phone.character(log).sheet).toMatchObject(shown);
  await phone.foldEverythingAgain();
  expect(phone.character(log).sheet).toMatchObject(shown);
  expect((await phone.readEvents(log)).at(-1)?.after.record).toEqual(phone.character(log));

  const { backup, isWhole } = await phone.gatherBackup();
  expect(isWhole).toBe(false);
  expect(snapshotOf(log, phone.system, backup.snapshots).record.sheet).toMatchObject(shown);
});

test('it plays on, and the next meeting gives both devices the whole log', async () => {
  const phone = await updatedPhone();
  await phone.hit(log, 7, 'head');
  const { sheet } = phone.character(log);
  expect(sheet).not.toMatchObject(shown);

  const gm = await newDevice();
  const gmsDevice = rest[0].device;
  gm.useStore.setState({ device: gmsDevice });
  await gm.receive([...tables.entries, ...rest].filter(({ device }) => device === gmsDevice));
  expect(gm.isGmOf(PARTY)).toBe(true);
  const link = wire(gm, phone);
  await until(() => expect(phone.snapshots()[log]).toEqual(gm.snapshots()[log]));
  link.close();
  expect(phone.snapshots()[log]?.lacking).toBeUndefined();
  expect(phone.snapshots()[log]).toMatchObject(
    snapshotOf(log, phone.system, await gm.readLog(log)),
  );
  expect(gm.character(log).sheet).toEqual(sheet);
});

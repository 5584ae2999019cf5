import { expect, test, vi } from 'vitest';
import { swap } from '../sync/devices';
import { FOE, newDevice, newTable, NOTES, PARTY } from './devices';

const DAY_MS = 24 * 60 * 60 * 1000;

test('a GM’s backup makes a new device the GM, with foes and notes, and players keep their characters', async () => {
  const { gm, phone, evan } = await newTable();
  const tablet = await newDevice();
  await tablet.restoreText(await gm.backUp());

  expect(tablet.partyRecord(tablet.tableNow(), PARTY)?.gm).toBe(tablet.id);
  expect(tablet.character(evan)).toEqual(gm.character(evan));
  expect(tablet.character(FOE)).toEqual(gm.character(FOE));
  expect(tablet.snapshots()[NOTES]?.record.notes).toBe('The butler did it');
  await swap(tablet, phone);
  expect(phone.partyRecord(phone.tableNow(), PARTY)?.gm).toBe(tablet.id);
  expect(phone.mayChange(phone.tableNow(), phone.character(evan))).toBe(true);
});

test('a restore is dated by the party’s calendar, though the party is only in the file', async () => {
  const { gm, evan } = await newTable();
  await gm.amend(PARTY, { days: 40 });
  const tablet = await newDevice();
  await tablet.restoreText(await gm.backUp());
  const { summary, when } = (await tablet.readLog(evan)).at(-1)!;
  expect([summary, when?.day, when?.date]).toEqual(['Restored from a file', 0, 40]);
});

test('a player’s backup makes a new phone the player, and never the GM', async () => {
  const { gm, phone, evan } = await newTable();
  const wiped = await newDevice();
  await wiped.restoreText(await phone.backUp());
  expect(wiped.character(evan)).toEqual({ ...phone.character(evan), player: wiped.id });
  expect(wiped.partyRecord(wiped.tableNow(), PARTY)?.gm).toBe(gm.id);
  await swap(wiped, gm);
  expect(gm.character(evan).player).toBe(wiped.id);
});

test('a player’s backup opened on the GM’s device leaves the character with the player', async () => {
  const { gm, phone, evan } = await newTable();
  await phone.hit(evan, 7, 'head');
  await gm.restoreText(await phone.backUp(evan));
  expect(gm.character(evan)).toEqual(phone.character(evan));
});

test('taking over can be declined', async () => {
  const { gm } = await newTable();
  const other = await newDevice();
  await other.restoreText(await gm.backUp(), { takeOver: false });
  expect(other.partyRecord(other.tableNow(), PARTY)?.gm).toBe(gm.id);
});

test('a copy for players holds nothing private and gives no role', async () => {
  const { gm, evan } = await newTable();
  const text = await gm.copyForPlayers();
  expect(text).not.toMatch(/butler|Ganger|foe:|gm:lethal/);

  const guest = await newDevice();
  await guest.restoreText(text.replace('"own":[]', `"own":["${PARTY}"]`));
  expect(guest.snapshots()).toEqual({
    [PARTY]: gm.snapshots()[PARTY],
    [evan]: gm.snapshots()[evan],
  });
  expect(guest.mayChange(guest.tableNow(), guest.character(evan))).toBe(false);
});

test('a backup says so when a foe who is not on the board cannot be read', async () => {
  const { gm } = await newTable();
  const { [FOE]: _foe, ...snapshots } = gm.snapshots();
  gm.useStore.setState({ snapshots });
  gm.database.entries.hook('reading', (entry) => {
    if (entry.log === FOE) throw new Error('Unreadable');
    return entry;
  });
  expect((await gm.gatherBackup()).isWhole).toBe(false);
});

test('no setting is in a backup', async () => {
  const { gm } = await newTable();
  await gm.writeSetting({ key: 'pairing', initial: '' }, 'a secret');
  expect(await gm.backUp()).not.toContain('a secret');
});

test('one party’s backup has its foes and notes, and nobody from outside it', async () => {
  const { gm, evan } = await newTable();
  await gm.make('Stranger');
  const { entries } = await gm.open(await gm.backUp(PARTY));
  expect(new Set(entries.map(({ log }) => log))).toEqual(new Set([PARTY, NOTES, FOE, evan]));
});

test('restoring twice changes nothing, and an old backup takes nothing away', async () => {
  const { gm, evan } = await newTable();
  const text = await gm.backUp();
  const tablet = await newDevice();
  await tablet.restoreText(text);
  await tablet.hit(evan, 8, 'head');
  const before = tablet.snapshots();
  await tablet.restoreText(text);
  expect(tablet.snapshots()).toEqual(before);
});

test('what was deleted comes back, and stays back after a sync', async () => {
  const { gm, phone, evan } = await newTable();
  const text = await phone.backUp();
  await phone.setDeleted(evan, true);
  await swap(phone, gm);

  await phone.restoreText(text, { leaveDeleted: [evan] });
  expect(phone.character(evan).present).toBe(false);
  await phone.restoreText(text);
  await swap(gm, phone);
  expect([gm, phone].map((device) => device.character(evan).present)).toEqual([true, true]);
});

test('it stays back when only another device knows of the deletion', async () => {
  const { gm, phone, evan } = await newTable();
  const text = await phone.backUp();
  await gm.setDeleted(evan, true);
  const wiped = await newDevice();
  await wiped.restoreText(text);
  await swap(wiped, gm);
  expect([gm, wiped].map((device) => device.character(evan).present)).toEqual([true, true]);
});

test('a player’s backup does not bring back someone else’s character', async () => {
  const { gm, phone } = await newTable();
  const mara = await gm.make('Mara', { party: PARTY });
  await swap(gm, phone);
  const text = await phone.backUp();
  await gm.setDeleted(mara, true);
  await swap(gm, phone);
  await phone.restoreText(text);
  expect(phone.character(mara).present).toBe(false);
});

test('a foe whose creation was undone comes back whole', async () => {
  const { gm } = await newTable();
  const [text, foe] = [await gm.backUp(), gm.character(FOE)];
  await gm.undo((log) => log === FOE);
  await gm.restoreText(text);
  expect(gm.character(FOE)).toEqual(foe);
});

test('the role is taken even from a device whose clock ran years ahead', async () => {
  const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 900 * DAY_MS);
  const text = await (await newTable()).gm.backUp();
  clock.mockRestore();
  const tablet = await newDevice();
  await tablet.restoreText(text);
  expect(tablet.partyRecord(tablet.tableNow(), PARTY)?.gm).toBe(tablet.id);
});

test('a character exported alone still plays by the party’s house rules', async () => {
  const { gm, evan } = await newTable();
  const usual = gm.characterView(gm.tableNow(), evan)!.rules;
  const rules = {
    ...usual,
    options: { ...usual.options, damageLowersTB: !usual.options.damageLowersTB },
  };
  await gm.changeRules(PARTY, 'House rules', rules);

  const other = await newDevice();
  await other.restoreText(await gm.backUp(evan));
  expect(Object.keys(other.snapshots())).toEqual([evan]);
  expect(other.characterView(other.tableNow(), evan)?.rules).toEqual(rules);
  expect(other.mayChange(other.tableNow(), other.character(evan))).toBe(true);
});

test('a byte-order mark, Windows line ends or new indentation change nothing', async () => {
  const { gm } = await newTable();
  const text = await gm.backUp();
  const saved = `\uFEFF${JSON.stringify(JSON.parse(text), null, '\t').replaceAll('\n', '\r\n')}`;
  expect(await gm.open(saved)).toEqual(await gm.open(text));
});

test('a damaged or missing entry is counted, and the rest can be restored', async () => {
  const { gm } = await newTable();
  const file = JSON.parse(await gm.backUp());
  file.entries.pop();
  file.entries[0].effects = 7;
  expect(await gm.open(JSON.stringify(file))).toMatchObject({
    unreadable: 2,
    entries: file.entries.slice(1),
  });
});

test('a newer format, a cut file and a players’ copy with secrets are refused by name', async () => {
  const { gm } = await newTable();
  const text = await gm.backUp();
  await expect(gm.open(text.replace('"version":3', '"version":4'))).rejects.toThrow(/newer/);
  await expect(gm.open(text.slice(0, -40))).rejects.toThrow(/incomplete/);
  await expect(gm.open(text.replace('"backup"', '"players"'))).rejects.toThrow(/private/);
});

test('a restore that storage refuses stores nothing', async () => {
  const text = await (await newTable()).gm.backUp();
  const tablet = await newDevice();
  vi.spyOn(tablet.database.snapshots, 'bulkPut').mockRejectedValueOnce(new Error('full'));
  await expect(tablet.restoreText(text)).rejects.toThrow('full');
  expect(await tablet.database.entries.count()).toBe(0);
});

test('a backup is due after a week, and only if something has changed', async () => {
  const phone = await newDevice();
  const evan = await phone.make('Evan');
  phone.startCounting();
  expect(phone.isBackupDue()).toBe(false);
  const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 8 * DAY_MS);
  expect(phone.isBackupDue()).toBe(true);

  phone.noteBackup(Date.now());
  clock.mockReturnValue(Date.now() + 8 * DAY_MS);
  expect(phone.isBackupDue()).toBe(false);
  await phone.hit(evan, 9);
  expect(phone.isBackupDue()).toBe(true);
  clock.mockRestore();
});

test('foes that were cleared come back to the board in their group', async () => {
  const { gm } = await newTable();
  await gm.save(
    'Foes',
    gm.newFoeEntries(gm.tableNow(), PARTY, gm.system, { name: 'Mutant', count: 3, input: {} }),
  );
  const [text, crowd] = [await gm.backUp(), gm.crowdOf(gm.tableNow(), PARTY)];
  await gm.save('Clear', gm.clearingEntries(gm.tableNow(), PARTY));
  expect(gm.crowdOf(gm.tableNow(), PARTY)).toEqual([]);
  await gm.restoreText(text);
  expect(crowd).toHaveLength(3);
  expect(gm.crowdOf(gm.tableNow(), PARTY)).toEqual(crowd);
});

test('what is saved during a restore does not share a number with the restore’s own entry', async () => {
  const app = await newDevice();
  const evan = await app.make('Evan');
  const backup = await app.open(await app.backUp());
  await app.amend(evan, { present: false });

  let isRestoring = true;
  const restoring = app.restore(backup, { takeOver: true, leaveDeleted: [] });
  void restoring.finally(() => (isRestoring = false));
  const saveUntilRestored = async () => {
    await app.amend(evan, { name: 'Evan the Bold' });
    if (isRestoring) await saveUntilRestored();
  };
  await Promise.all([restoring, saveUntilRestored()]);

  const entries = await app.readLog(evan);
  expect(entries.map(({ seq }) => seq)).toEqual(entries.map((_, index) => index + 1));
  expect(app.character(evan)).toMatchObject({ present: true, name: 'Evan the Bold' });
});

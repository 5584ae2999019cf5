import { afterEach, expect, test, vi } from 'vitest';
import { snapshotOf } from '../../src/log/fold/snapshot';
import { newGm, PARTY } from '../sync/devices';

const NOTES = 'gm:lethal:sump';

afterEach(() => vi.restoreAllMocks());

/** Twenty hidden weapons and twenty shared ones. */
async function withLibrary() {
  const gm = await newGm();
  const { changeLibrary, keepItem } = await import('../../src/store/commands/library');
  const weapons = Array.from({ length: 40 }, (_, index) => ({
    kind: 'weapons' as const,
    id: `gun${index}`,
    item: { name: `Ружьё ${index}`, isPrivate: index < 20 },
  }));
  await changeLibrary(PARTY, 'Kept', weapons);
  return { gm, keepItem };
}

/** The same database as a new tab finds it, beside what its logs fold to. */
async function reopened(gm) {
  vi.resetModules();
  const { openStore } = await import('../../src/store/storage/start');
  const { tableNow } = await import('../../src/store/state');
  await openStore();
  const logs = [PARTY, NOTES];
  const entries = await Promise.all(logs.map((log) => gm.readLog(log)));
  return {
    shown: logs.map((log) => tableNow().snapshots[log].record),
    folded: logs.map((log, index) => snapshotOf(log, gm.system, entries[index]).record),
  };
}

test('a save beside the library neither writes nor reads its items again', async () => {
  const { gm } = await withLibrary();
  await gm.amend(NOTES, { notes: 'The butler' });
  await gm.amend(PARTY, { name: 'The Spire Job' });
  const [put, get] = [
    vi.spyOn(IDBObjectStore.prototype, 'put'),
    vi.spyOn(IDBObjectStore.prototype, 'get'),
  ];
  await gm.amend(NOTES, { notes: 'The butler did it' });
  await gm.amend(PARTY, { name: 'The Last Job' });

  const written = JSON.stringify(put.mock.calls);
  expect(written).toContain('The butler did it');
  expect(written).not.toContain('Ружьё');
  expect(get.mock.contexts.map(({ name }) => name)).not.toContain('libraryItems');
});

test('a change writes its one item, and a new tab shows what the logs fold to', async () => {
  const { gm, keepItem } = await withLibrary();
  // These two names differ only in the high byte of one character.
  await keepItem(PARTY, 'weapons', { name: 'Ружьё а', isPrivate: true }, 'gun0');
  expect(await gm.database.libraryItems.count()).toBe(41);

  const { shown, folded } = await reopened(gm);
  expect(shown).toEqual(folded);
  expect(shown[1].library.weapons[0].name).toBe('Ружьё а');
});

test('an item that the disk has lost is folded again from the entries', async () => {
  const { gm } = await withLibrary();
  await gm.database.libraryItems.limit(3).delete();
  const { shown, folded } = await reopened(gm);
  expect(shown).toEqual(folded);
  expect(await gm.database.libraryItems.count()).toBe(40);
});

test('an undo that starts from a checkpoint keeps the library', async () => {
  const { gm } = await withLibrary();
  const { undo } = await import('../../src/store/commands/undo');
  await gm.save('Idle', Array(130).fill({ log: NOTES, content: { summary: '', effects: [] } }));
  await gm.amend(NOTES, { notes: 'The butler' });
  expect(JSON.stringify(await gm.database.checkpoints.get(NOTES))).not.toContain('Ружьё');

  await undo((log) => log === NOTES);
  expect(gm.snapshots()[NOTES].record).toMatchObject({
    notes: '',
    library: { weapons: { length: 20 } },
  });
});

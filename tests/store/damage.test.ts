import fc from 'fast-check';
import { expect, test } from 'vitest';
import { faultInEntry } from '../../src/log/validity';
import { damagedCopies } from '../files/damage';
import { newDevice } from '../files/devices';

async function withHits() {
  const phone = await newDevice();
  const evan = await phone.make('Evan');
  for (const location of ['torso', 'head', 'leftLeg']) await phone.hit(evan, 5, location);
  return { phone, evan };
}

test('whatever is damaged in one stored entry, its sheet opens, takes a hit and can be backed up', async () => {
  const { phone, evan } = await withHits();
  const entries = await phone.readLog(evan);
  // The database itself refuses a row without its key.
  const damaged = damagedCopies(entries[2]!, ['log', 'order', 'id']);
  const property = fc.asyncProperty(damaged, async (entry) => {
    await phone.database.entries.clear();
    await phone.database.entries.bulkPut(entries.with(2, entry));
    await phone.foldEverythingAgain();
    expect(phone.character(evan)).toMatchObject({ name: 'Evan', present: true, sheet: { T: 34 } });

    await phone.amend(evan, { name: 'Evan Two' });
    expect(phone.characterView(phone.tableNow(), evan)?.character.name).toBe('Evan Two');
    expect(faultInEntry((await phone.readLog(evan)).at(-1))).toBeUndefined();
    expect((await phone.readEvents(evan)).length).toBeGreaterThanOrEqual(4);
    expect((await phone.open(await phone.backUp())).unreadable).toBe(0);
  });
  await fc.assert(property, { seed: 7, numRuns: 300 });
});

test('an entry whose explanation is damaged still counts in a backup', async () => {
  const { phone, evan } = await withHits();
  const [, hit] = await phone.readLog(evan);
  await phone.database.entries.put({ ...hit!, steps: 7 as never });
  const other = await newDevice();
  await other.restoreText(await phone.backUp());
  expect(other.character(evan)).toEqual(phone.character(evan));
});

test.each([{ record: null }, { record: { name: 7 } }, { have: null }, { highest: Number.NaN }])(
  'a damaged head is folded again at the start: %o',
  async (damage) => {
    const { phone, evan } = await withHits();
    const before = phone.snapshots();
    await phone.database.snapshots.update(evan, damage as never);
    await phone.openStore();
    expect(phone.snapshots()).toEqual(before);
  },
);

test('a character whose head has gone is found again', async () => {
  const { phone } = await withHits();
  const before = phone.snapshots();
  await phone.database.snapshots.clear();
  phone.useStore.setState({ snapshots: {} });
  await phone.findLostSnapshots();
  expect(phone.snapshots()).toEqual(before);
});

test('a character whose creation is damaged stays on the list, and a backup mends them', async () => {
  const { phone, evan } = await withHits();
  const [text, before] = [await phone.backUp(), phone.snapshots()];
  const [creation] = await phone.readLog(evan);
  await phone.database.entries.put({ ...creation!, effects: null as never });
  await phone.foldEverythingAgain();
  expect(phone.character(evan)).toMatchObject({
    present: true,
    name: expect.stringMatching(/^Unreadable/),
  });
  await phone.restoreText(text);
  expect(phone.snapshots()).toEqual(before);
});

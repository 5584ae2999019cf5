import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { newDevice } from '../files/devices';
import { until } from '../sync/devices';

type Device = Awaited<ReturnType<typeof newDevice>>;

// Storage is tried again after a few seconds, which `retried` lets go by at once.
beforeEach(
  () => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'], shouldAdvanceTime: true }),
);
afterEach(() => void vi.restoreAllMocks().useRealTimers());

function retried({ useStore }: Pick<Device, 'useStore'>) {
  vi.advanceTimersByTime(3000);
  return until(() => expect(useStore.getState().storageError).toBeUndefined());
}

/** Each of these gives the function that ends the trouble. */
function fill() {
  const full = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('No room', 'QuotaExceededError');
  });
  return () => full.mockRestore();
}

function deny({ database }: Device) {
  database.close({ disableAutoOpen: false });
  const denied = vi.spyOn(IDBFactory.prototype, 'open').mockImplementation(() => {
    throw new DOMException('Denied', 'SecurityError');
  });
  return () => denied.mockRestore();
}

async function withEvan() {
  const phone = await newDevice();
  onTestFinished(async () => {
    await phone.retryUnsaved();
  });
  const evan = await phone.make('Evan');
  return {
    phone,
    evan,
    hit: () => phone.tryAction(evan, 'hit', { location: 'torso', damage: 9 }),
  };
}

test.each([fill, deny])(
  'refused work is not shown as saved, and saves by itself later (%#)',
  async (trouble) => {
    const { phone, evan, hit } = await withEvan();
    const before = phone.snapshots();
    const mend = trouble(phone);
    expect(await hit()).toBe(false);
    expect(phone.snapshots()).toBe(before);
    expect(phone.useStore.getState().storageError).toBeDefined();

    mend();
    await retried(phone);
    expect(phone.useStore.getState().unsaved).toEqual([]);
    expect(await phone.readLog(evan)).toHaveLength(2);
  },
);

test('a dropped connection is reopened without a word', async () => {
  const { phone, hit } = await withEvan();
  const errors: unknown[] = [];
  phone.useStore.subscribe(({ storageError }) => storageError && errors.push(storageError));
  vi.spyOn(IDBDatabase.prototype, 'transaction').mockImplementationOnce(() => {
    throw new DOMException('Connection to Indexed Database server lost', 'UnknownError');
  });
  expect(await hit()).toBe(true);
  expect(errors).toEqual([]);
});

test('tapping again does the work once, but two hits are two hits', async () => {
  const { phone, evan, hit } = await withEvan();
  const mend = fill();
  await hit();
  await hit();
  await phone.tryAction(evan, 'endTurn');
  await phone.tryAction(evan, 'endTurn');
  await phone.createSample('fudge');
  await phone.createSample('fudge');
  mend();
  const sample = await phone.createSample('fudge');

  expect((await phone.readLog(evan)).map(({ cause }) => cause?.action)).toEqual([
    undefined,
    'hit',
    'hit',
    'endTurn',
  ]);
  expect(Object.keys(phone.snapshots())).toEqual([evan, sample]);
});

test('a backup holds the unsaved work, which then counts once', async () => {
  const { phone, evan, hit } = await withEvan();
  const mend = fill();
  await hit();
  const text = await phone.backUp();
  mend();
  await phone.restoreText(text);
  expect(await phone.readLog(evan)).toHaveLength(2);

  const other = await newDevice();
  await other.restoreText(text);
  expect(other.character(evan)).toEqual(phone.character(evan));
});

test('with storage unreadable, a backup still holds the sheet as shown and the unsaved hit', async () => {
  const { phone, evan, hit } = await withEvan();
  await phone.hit(evan, 6, 'head');
  const mend = deny(phone);
  await hit();
  const text = await phone.backUp();
  mend();
  await phone.restoreText(text);
  expect(await phone.readLog(evan)).toHaveLength(3);

  const other = await newDevice();
  await other.restoreText(text);
  expect(other.character(evan)).toEqual(phone.character(evan));
});

test('a database that would not open at the start is read later, and loses nothing', async () => {
  const { phone, evan } = await withEvan();
  const mend = deny(phone);
  vi.resetModules();
  const { openStore } = await import('../../src/store/storage/start');
  const { useStore } = await import('../../src/store/state');
  const { createParty } = await import('../../src/store/commands/parties');
  await openStore();
  expect(useStore.getState()).toMatchObject({
    snapshots: {},
    storageError: expect.anything(),
  });
  expect(await createParty('lethal', 'The Sump Job')).toBeUndefined();

  mend();
  await retried({ useStore });
  const { snapshots, device } = useStore.getState();
  expect(device).toBe(phone.id);
  expect(Object.values(snapshots).map(({ record }) => record)).toMatchObject([
    phone.character(evan),
    { gm: phone.id },
  ]);
});

test('after an update, sheets open even with storage full', async () => {
  const { phone, evan } = await withEvan();
  const before = phone.character(evan);
  await phone.database.snapshots.update(evan, { build: 'older' });
  fill();
  phone.useStore.setState({ snapshots: {} });
  await phone.openStore();
  expect(phone.character(evan)).toEqual(before);
});

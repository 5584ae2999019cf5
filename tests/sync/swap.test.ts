import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { describe, expect, test, vi } from 'vitest';
import { FORMAT } from '../../src/log/entry';
import { toText } from '../../src/sync/codes/text';
import { writeFileParts, type Packet } from '../../src/sync/packet';
import { readWhole } from '../../src/sync/codes/read-whole';
import { newDevice, newGm, newPlayer, PARTY, swap, type Device } from './devices';

/** Must follow the making of the device at once, to share its modules. */
async function withWords<Made extends Device>(making: Promise<Made>) {
  const device = await making;
  const words = await import('../../src/widgets/party/contact');
  const state = () => device.useStore.getState();
  return {
    ...device,
    ...words,
    playing: () => words.playingPhones(PARTY, state()),
    shouldUpdate: () => words.whoShouldUpdate(PARTY, FORMAT, state()),
  };
}

test('after the GM restores an older backup, both screens ask for one more swap, which is enough', async () => {
  const lost = await newGm();
  const phone = await withWords(newPlayer(lost, 'Evan'));
  const backup = await lost.database.entries.toArray();
  for (const damage of [3, 4, 5]) await phone.hit(phone.sheet, damage);
  await swap(phone, lost);
  const gm = await newDevice();
  await gm.receive(backup);
  await gm.amend(PARTY, { gm: gm.id });

  const first = await gm.scan(await phone.packetFor(PARTY, [lost.id]));
  expect(first).toMatchObject({ count: 0, isIncomplete: true });
  expect(gm.peerOf(PARTY, phone.id).heardAt).toBeUndefined();
  await phone.scan(await gm.packetFor(PARTY, [phone.id]));
  expect(phone.isAheadOfGm(PARTY)).toBe(true);

  const second = await gm.scan(await phone.packetFor(PARTY, [gm.id]));
  expect(second).toMatchObject({ count: 3, isIncomplete: false });
  expect(gm.character(phone.sheet)).toEqual(phone.character(phone.sheet));
});

test('a code that holds one new hit reads only that hit', async () => {
  const gm = await newGm();
  const phone = await newPlayer(gm, 'Evan');
  for (let count = 0; count < 20; count++) await phone.amend(phone.sheet, { name: `${count}` });
  await swap(phone, gm);
  await phone.hit(phone.sheet, 9);

  const read = vi.fn((entry) => entry);
  phone.database.entries.hook('reading', read);
  expect((await phone.packetFor(PARTY, [gm.id])).entries).toHaveLength(1);
  expect(read).toHaveBeenCalledOnce();
});

test('a claim is noted on the phone that loses the character, which drops out of the count', async () => {
  const gm = await withWords(newGm());
  const [owner, second] = [await newPlayer(gm, 'Evan'), await newDevice()];
  await second.scan(await gm.packetFor(PARTY, []));
  await second.play(PARTY, owner.sheet);
  await swap(second, gm);
  await swap(gm, owner);

  expect(owner.readSetting(owner.claimedAway)).toEqual([owner.sheet]);
  expect(second.readSetting(second.claimedAway)).toEqual([]);
  expect(gm.playing()).toEqual([second.id]);
});

describe('a table of mixed versions', () => {
  const wireOf = (message: Uint8Array) => JSON.parse(strFromU8(inflateSync(message.subarray(1))));

  test('reads and writes the field names of version 0.1.0', async () => {
    const gm = await newGm();
    const { format, ...old } = wireOf(gm.writePacket(await gm.packetFor(PARTY, [])));
    expect(format).toBe(FORMAT);
    expect(old.holdings[PARTY]).toMatchObject({ have: { [gm.id]: 1 }, count: 1 });
    const message = Buffer.concat([Buffer.of(3), deflateSync(strToU8(JSON.stringify(old)))]);
    expect(gm.readPacket(message).versions).toEqual(old.holdings);
  });

  test('names the phone that sends no format, to the GM and the others, until it updates', async () => {
    const gm = await withWords(newGm());
    const old = await newDevice();
    const sheet = await old.make('Evan');
    const { format: _format, ...request } = await old.askToJoin(sheet);
    const entries = request.entries.map((entry) => ({ ...entry, v: 1 }));
    await gm.takeSwapped(PARTY, { ...request, entries }, false);
    const mara = await withWords(newPlayer(gm, 'Mara'));
    expect([gm.shouldUpdate(), mara.shouldUpdate()]).toEqual(['Evan’s phone', 'Evan’s phone']);

    await gm.scan(await old.askToJoin(sheet), PARTY);
    await swap(gm, mara);
    expect([gm.shouldUpdate(), mara.shouldUpdate()]).toEqual([undefined, undefined]);
  });

  test('names an old phone that has no character yet', async () => {
    const gm = await withWords(newGm());
    await gm.takeSwapped(PARTY, { from: 'old', entries: [], versions: {} }, false);
    expect(gm.shouldUpdate()).toBe('The phone with no character');
  });

  test('takes nothing from an older device that is there, until it has updated', async () => {
    const gm = await withWords(newGm());
    const phone = await newPlayer(gm, 'Evan');
    await phone.hit(phone.sheet, 9);
    const packet = await phone.packetFor(PARTY, [gm.id]);
    const before = gm.snapshots();
    await expect(gm.scan({ ...packet, format: 2 })).rejects.toThrow(
      /must update.*keeps its changes/,
    );
    expect(gm.snapshots()).toEqual(before);
    await swap(phone, gm);
    expect(gm.character(phone.sheet).sheet).toEqual(phone.character(phone.sheet).sheet);
    expect(gm.snapshots()[phone.sheet]!.count).toBe(before[phone.sheet]!.count + 1);
  });

  test('tells a device that it is the older one', async () => {
    const gm = await newGm();
    const phone = await withWords(newPlayer(gm, 'Evan'));
    await phone.scan({ ...(await gm.packetFor(PARTY, [phone.id])), format: FORMAT + 1 });
    expect(phone.shouldUpdate()).toBe('This device');
  });
});

describe('a file', () => {
  const envelope = { v: FORMAT, log: PARTY, device: 'gm', time: 0, author: '', revision: 0 };
  const longPacket = (length: number): Packet => ({
    party: PARTY,
    from: 'gm',
    entries: Array.from({ length }, (_, index) => {
      const [id, seq] = [`${index}`, index + 1];
      return { ...envelope, id, slot: id, seq, order: seq, place: seq, summary: '', effects: [] };
    }),
  });

  test('holds more events than one packet may', { tags: ['long'] }, () => {
    const packet = longPacket(100_001);
    const { entries } = readWhole(writeFileParts(packet).map(toText).join('\n'));
    expect(entries.map(({ id }) => id).join()).toBe(packet.entries.map(({ id }) => id).join());
  });

  test('that has lost its last part is refused', () => {
    const parts = writeFileParts(longPacket(20_001)).map(toText);
    expect(() => readWhole(parts.slice(0, -1).join('\n'))).toThrow('it has 4 of its 5 parts');
  });

  test('of one part ignores an older code that is quoted below it', () => {
    const [latest, quoted] = [2, 1].map((length) => toText(writeFileParts(longPacket(length))[0]!));
    expect(readWhole(`${latest}\n> ${quoted!.slice(0, 40)}`).entries).toHaveLength(2);
  });
});

import { describe, expect, test, vi } from 'vitest';
import { PARTY, newGm, newPlayer, swap } from './devices';

describe('a character who leaves', () => {
  async function table() {
    const gm = { ...(await newGm()), ...(await import('../../src/store/commands/undo')) };
    const phone = await newPlayer(gm, 'Evan');
    const korr = await gm.make('Korr', { party: PARTY });
    await swap(gm, phone);
    await gm.amend(korr, { party: '' });
    await gm.undo(() => true);
    await swap(gm, phone);
    return { gm, phone, korr };
  }

  test.each(['by Redo', 'anew'])('again %s is gone from every phone', async (way) => {
    const { gm, phone, korr } = await table();
    await (way === 'anew' ? gm.amend(korr, { party: '' }) : gm.redo(() => true));
    await gm.amend(korr, { name: 'The traitor' });
    await swap(phone, gm);
    await swap(phone, gm);
    expect(phone.character(korr)).toMatchObject({ name: 'Korr', party: '' });
  });

  test('because their joining is undone is gone too, and shows nothing later', async () => {
    const { gm, phone } = await table();
    const spy = await gm.make('Spy');
    await gm.amend(spy, { party: PARTY });
    await swap(gm, phone);
    await gm.undo(() => true);
    await gm.amend(spy, { name: 'The traitor' });
    await swap(phone, gm);
    expect(phone.character(spy)).toMatchObject({ name: 'Spy', party: '' });
  });
});

test('a hit whose working is damaged still counts on the other devices', async () => {
  const gm = await newGm();
  const phone = await newPlayer(gm, 'Evan');
  await phone.hit(phone.sheet, 13);
  const [hit] = await phone.readLatest(phone.sheet, 1);
  await phone.database.entries.put({ ...hit!, steps: 7 as never });
  await swap(phone, gm);
  expect(gm.character(phone.sheet)).toEqual(phone.character(phone.sheet));
  expect((await phone.packetFor(PARTY, [gm.id])).entries).toEqual([]);
});

test('a relay’s room is compared without reading a departed character’s history each time', async () => {
  const gm = await newGm();
  const { RoomProgress } = await import('../../src/sync/relay/progress');
  const room = new RoomProgress(PARTY, 'room');
  const korr = await gm.make('Korr', { party: PARTY });
  room.add(await room.missing());
  await gm.amend(korr, { party: '' });
  await gm.hit(korr, 9);
  room.add(await room.missing());
  expect(await room.missing()).toEqual([]);

  const read = vi.fn((entry) => entry);
  gm.database.entries.hook('reading', read);
  expect(await room.missing()).toEqual([]);
  expect(read).not.toHaveBeenCalled();
  await gm.amend(korr, { party: PARTY });
  expect(await room.missing()).toHaveLength(2);
});

import { expect, test } from 'vitest';
import { newDevice, newGm, PARTY, until, wire } from './devices';

async function longCampaign() {
  const gm = await newGm();
  const log = await gm.make('Evan', { party: PARTY });
  await gm.save('Idle', Array(1020).fill({ log, content: { summary: 'Nothing', effects: [] } }));
  await gm.hit(log, 9);
  return { gm, log };
}

test('a new phone is shown progress, and then the GM’s sheet and no earlier one', async () => {
  const { gm, log } = await longCampaign();
  const phone = await newDevice();
  const [sheets, shares]: unknown[][] = [[], []];
  phone.useStore.subscribe(({ snapshots }) => snapshots[log] && sheets.push(snapshots[log].record));
  phone.useArrival.subscribe(({ share }) => shares.push(share));
  const link = wire(gm, phone);
  await until(() => expect(sheets).not.toEqual([]));
  link.close();
  expect(shares).toEqual([1 / 3, 2 / 3, undefined]);
  for (const sheet of sheets) expect(sheet).toEqual(gm.character(log));
});

test('the later parts of a history whose start was lost are not stored', async () => {
  const { gm } = await longCampaign();
  const { Courier } = await import('../../src/sync/courier');
  const whole = await gm.packetFor(PARTY, []);
  const messages = gm.writeParts(whole, 500);
  const courier = new Courier(expect.unreachable, expect.unreachable);
  const received = [...messages.slice(1), ...messages].map((each) => courier.receive(each));
  expect(received.slice(0, -1)).toEqual(Array(4).fill(undefined));
  expect(received.at(-1)?.entries).toEqual(whole.entries);
});

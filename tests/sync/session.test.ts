import { inflateSync, strFromU8 } from 'fflate';
import { expect, onTestFinished, test, vi } from 'vitest';
import { newDevice, newGm, newPlayer, PARTY, until, wire, type Device } from './devices';

async function link(gm: Device, phone: Device) {
  const line = wire(gm, phone);
  onTestFinished(line.close);
  await until(() => expect(phone.snapshots()[PARTY]).toEqual(gm.snapshots()[PARTY]));
  await until(() => expect(gm.liveDevices(PARTY)).toContain(phone.id));
  return line;
}

const inStep = (gm: Device, ...phones: Device[]) =>
  until(() => phones.forEach((phone) => expect(phone.snapshots()).toEqual(gm.snapshots())));

test('a hub keeps eight phones in step, and tells each who is live', async () => {
  const gm = await newGm();
  const phones: Device[] = [];
  const lines = [];
  while (phones.length < 8) phones.push(await newDevice());
  for (const phone of phones) {
    lines.push(await link(gm, phone));
    await phone.play(PARTY, await phone.make('Someone'));
  }
  await inStep(gm, ...phones);
  await Promise.all(
    phones.flatMap((phone) => {
      const sheet = phone.playedBy(PARTY, phone.id)[0]!.log;
      return [phone.hit(sheet, 9), gm.hit(sheet, 5, 'head')];
    }),
  );
  await inStep(gm, ...phones);
  expect(
    (await gm.database.entries.toArray()).filter(({ cause, copy }) => cause && !copy),
  ).toHaveLength(16);

  await until(() => expect(phones[0]!.liveDevices(PARTY)).toContain(phones[7]!.id));
  lines[7]!.hub.setUp(false);
  await until(() => expect(phones[0]!.liveDevices(PARTY)).not.toContain(phones[7]!.id));
  expect(lines.flatMap(({ problems }) => problems)).toEqual([]);
});

test.each(['hub', 'spoke'] as const)(
  'what was lost in an outage arrives, though only the %s noticed it',
  async (side) => {
    const gm = await newGm();
    const phone = await newPlayer(gm, 'Evan');
    const line = await link(gm, phone);
    line.state.isLosing = true;
    await phone.hit(phone.sheet, 9);
    await gm.hit(phone.sheet, 5, 'head');
    line[side].setUp(false);
    line.state.isLosing = false;
    line[side].setUp(true);
    await inStep(gm, phone);
  },
);

test('a long history that arrives while a link is live is passed on in parts', async () => {
  const gm = await newGm();
  const phone = await newPlayer(gm, 'Evan');
  const line = await link(gm, phone);
  const [first] = await gm.readLog(phone.sheet);
  const history = Array.from({ length: 100_001 }, (_, index) => ({
    ...first!,
    id: `${index}`,
    effects: [],
  }));
  line.state.isLosing = true;
  line.sent.length = 0;
  gm.announce([phone.sheet], history);
  const sent: string[] = [];
  await until(() => {
    for (const message of line.sent.splice(0)) {
      sent.push(...gm.readPacket(message).entries.map(({ id }) => id));
    }
    expect(sent).toHaveLength(100_001);
  });
  expect(sent.join()).toBe(history.map(({ id }) => id).join());
});

test('what could not be stored is sent again', async () => {
  const gm = await newGm();
  const phone = await newPlayer(gm, 'Evan');
  const line = await link(gm, phone);
  vi.spyOn(gm.database.entries, 'bulkAdd').mockRejectedValueOnce(new Error('Full'));
  await phone.hit(phone.sheet, 9);
  await inStep(gm, phone);
  expect(line.problems).toHaveLength(1);
});

test('a device stops being live when its change goes unconfirmed, though the line is up', async () => {
  const gm = await newGm();
  const phone = await newPlayer(gm, 'Evan');
  const line = await link(gm, phone);
  const liveWithGm = () => [phone, gm].map((device) => device.useStore.getState().liveWithGm);
  await until(() => expect(liveWithGm()).toEqual([[PARTY], []]));

  line.state.isLosing = true;
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'], shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
  await phone.hit(phone.sheet, 9);
  expect(liveWithGm()).toEqual([[PARTY], []]);
  vi.advanceTimersByTime(5_000);
  expect(liveWithGm()).toEqual([[], []]);
});

test('a phone that leaves takes nothing more, and catches up if it undoes that', async () => {
  const gm = await newGm();
  const korr = await gm.make('Korr', { party: PARTY });
  const phone = await newPlayer(gm, 'Evan');
  const { moveCharacter } = await import('../../src/store/commands/parties');
  const { undo } = await import('../../src/store/commands/undo');
  const line = await link(gm, phone);

  await moveCharacter(phone.characterView(phone.tableNow(), phone.sheet)!, '');
  await until(() =>
    expect([gm.membersOf(gm.tableNow(), PARTY), gm.phonesOf(PARTY)]).toEqual([[korr], []]),
  );
  const taking = vi.spyOn(line.spoke, 'take');
  await gm.amend(korr, { name: 'The traitor' });
  await until(() => expect(taking).toHaveBeenCalled());
  await new Promise((resolve) => setTimeout(resolve, 100));
  expect(phone.character(korr).name).toBe('Korr');

  await undo((log) => log === phone.sheet);
  await inStep(gm, phone);
  expect(gm.phonesOf(PARTY)).toEqual([phone.id]);
});

test('a hit costs one message and one receipt, and then the line is quiet', async () => {
  const gm = await newGm();
  const phone = await newPlayer(gm, 'Evan');
  const line = await link(gm, phone);
  const pause = () => new Promise((resolve) => setTimeout(resolve, 700));
  await pause();
  line.state.messages = 0;
  await phone.hit(phone.sheet, 9);
  await inStep(gm, phone);
  await pause();
  expect(line.state.messages).toBe(2);
});

test('a removed device learns that, and nothing more', async () => {
  const gm = await newGm();
  const phone = await newPlayer(gm, 'Evan');
  await link(gm, phone);
  await gm.setRemoved(PARTY, phone.id, true);
  await gm.amend(phone.sheet, { name: 'Later' });
  await until(() => expect(phone.isRemoved(PARTY, phone.id)).toBe(true));
  expect(gm.liveDevices(PARTY)).toEqual([]);

  const again = wire(gm, phone);
  await until(() => expect(again.problems).toHaveLength(2));
  expect(phone.character(phone.sheet).name).toBe('Evan');

  await gm.setRemoved(PARTY, phone.id, false);
  await link(gm, phone);
  await inStep(gm, phone);
});

test('hidden foes, notes and other characters are in no byte sent, even when asked for', async () => {
  const gm = await newGm();
  const foe = 'foe:lethal:hiddenfoe';
  const notes = 'gm:lethal:sump';
  const ganger = { name: 'HIDDEN ganger', sheet: { T: 30 }, party: PARTY };
  await gm.save('Foe', [gm.creationEntry(foe, gm.system, ganger)]);
  await gm.amend(notes, { notes: 'HIDDEN plot' });
  const stranger = await gm.make('HIDDEN stranger');
  const phone = await newPlayer(gm, 'Evan');
  const line = await link(gm, phone);

  await gm.hit(foe, 9);
  await gm.amend(notes, { notes: 'HIDDEN twist' });
  const nothing = { have: {}, count: 0, digest: 0 };
  const versions = { [foe]: nothing, [notes]: nothing, [stranger]: nothing };
  line.hub.take(
    phone.writePacket({ party: PARTY, from: phone.id, entries: [], versions, hello: true }),
  );
  await gm.amend(phone.sheet, { name: 'Shared name' });
  await until(() => expect(phone.character(phone.sheet).name).toBe('Shared name'));

  const byCode = [await gm.packetFor(PARTY, []), await gm.packetFor(PARTY, [phone.id])];
  const text = [...line.sent, ...byCode.map(gm.writePacket)]
    .map((message) => strFromU8(inflateSync(message.subarray(1))))
    .join();
  expect(text).toContain('Shared name');
  expect(text).not.toMatch(new RegExp(`hidden|foe:|"gm:|${stranger}`, 'i'));
});

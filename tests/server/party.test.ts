// Whole devices, with the real store and gate, meeting through a real relay.
import { randomBytes } from 'node:crypto';
import { setMaxListeners } from 'node:events';
import fs, { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { FORMAT } from '../../src/log/entry';
import { cipherOf } from '../../src/sync/relay/keys';
import { newDevice, newGm, newPlayer, PARTY, swap, wire, type Device } from '../sync/devices';
import { connectDevice, openRelay, until } from './table';

vi.stubGlobal('window', new EventTarget());
vi.stubGlobal('document', new EventTarget());
// Every device in this file listens to the same two.
setMaxListeners(0, window, document);

/** Must follow the making of the device at once, to share its modules. */
async function withRelay<Made extends Device>(making: Promise<Made>) {
  const device = await making;
  const relay = {
    ...(await import('../../src/sync/relay')),
    ...(await import('../../src/sync/relay/progress')),
    ...(await import('../../src/sync/relay/state')),
  };
  const setting = relay.relaySetting(PARTY);
  const goOffline = () => device.writeSetting(setting, undefined);
  onTestFinished(async () => {
    await goOffline();
  });
  return {
    ...device,
    ...relay,
    goOffline,
    stored: () => device.readSetting(setting),
    status: () => relay.useRelayStatus.getState()[PARTY],
  };
}

type Member = Awaited<ReturnType<typeof withRelay<Device>>>;

function invitationFrom(gm: Member) {
  const { ownerSecret: _kept, ...access } = gm.stored().access!;
  return { party: PARTY, access };
}

const shared = (device: Device) =>
  Object.values(device.snapshots())
    .filter(
      ({ log, record }) => log === PARTY || (log.startsWith('sheet') && record.party === PARTY),
    )
    .sort((one, other) => one.log.localeCompare(other.log));

const inStep = (gm: Device, ...phones: Device[]) =>
  until(() => phones.forEach((phone) => expect(shared(phone)).toEqual(shared(gm))));

const settled = (device: Member) =>
  until(() => expect(device.status()).toEqual({ phase: 'connected' }));

async function table(limits = {}) {
  const relay = await openRelay(limits);
  const gm = await withRelay(newGm());
  await gm.hostParty(PARTY, relay.url);

  async function join(name: string) {
    const phone = await withRelay(newDevice());
    const sheet = await phone.make(name);
    await phone.acceptInvitation(invitationFrom(gm));
    await until(() => expect(phone.partyRecordOrDeleted(phone.tableNow(), PARTY)).toBeDefined());
    await phone.play(PARTY, sheet);
    await inStep(gm, phone);
    await settled(phone);
    return { ...phone, sheet };
  }

  /** What the room holds, as a member could read it. */
  function opened() {
    const cipher = cipherOf(gm.stored().access!.key, 'packets');
    const lines = relay
      .stored()
      .replaceAll(/retired\n.*\n/g, '')
      .trim()
      .split('\n');
    return lines.map((line) => gm.readPacket(cipher.open(line)!));
  }
  return { relay, gm, join, opened };
}

test('hits flow both ways, each is stored once, and everyone is shown as live', async () => {
  const { gm, join, opened } = await table();
  const [evan, mara] = [await join('Evan'), await join('Mara')];
  await Promise.all([evan.hit(evan.sheet, 9), gm.hit(mara.sheet, 5, 'head')]);
  await inStep(gm, evan, mara);

  const ids = opened().flatMap(({ entries }) => entries.map(({ id }) => id));
  expect(ids.sort()).toEqual((await gm.database.entries.toArray()).map(({ id }) => id).sort());
  await until(() => expect(gm.liveDevices(PARTY).toSorted()).toEqual([evan.id, mara.id].sort()));
});

test('a GM and a player who are never online together catch up both ways', async () => {
  const { gm, join } = await table();
  const phone = await join('Evan');
  const invitation = invitationFrom(gm);
  const gmRelay = gm.stored();
  const visit = async (device: Member, connect: () => Promise<unknown>) => {
    await connect();
    await settled(device);
    await device.goOffline();
  };
  await Promise.all([gm.goOffline(), phone.goOffline()]);
  await Promise.all([phone.hit(phone.sheet, 9), gm.hit(phone.sheet, 5, 'head')]);

  await visit(phone, () => phone.acceptInvitation(invitation));
  await visit(gm, () => gm.writeSetting(gm.relaySetting(PARTY), gmRelay));
  await visit(phone, () => phone.acceptInvitation(invitation));

  expect(phone.snapshots()).toEqual(gm.snapshots());
  expect(
    (await gm.database.entries.toArray()).filter(({ cause, copy }) => cause && !copy),
  ).toHaveLength(2);
});

test('a relay that has lost its disk is filled again by the devices', async () => {
  const { relay, gm, join } = await table();
  const evan = await join('Evan');
  await relay.restart(() => relay.files().forEach((file) => rmSync(file)));
  await evan.hit(evan.sheet, 9);

  await inStep(gm, evan, await join('Mara'));
});

test('the relay, a live link and codes mix in one party', async () => {
  const { gm, join } = await table();
  const remote = await join('Evan');
  const linked = await newPlayer(gm, 'Mara');
  onTestFinished(wire(gm, linked).close);
  const scanned = await newPlayer(gm, 'Osk');

  await Promise.all([remote, linked, scanned].map((phone) => phone.hit(phone.sheet, 9)));
  await swap(scanned, gm);
  await until(async () =>
    expect((await gm.database.entries.toArray()).filter(({ cause }) => cause)).toHaveLength(3),
  );
  await inStep(gm, remote, linked);
});

test('foes, notes and characters outside the party never reach the relay', async () => {
  const { gm, join, opened } = await table();
  await gm.amend('foe:lethal:ambush', { name: 'Lurker', present: true, party: PARTY });
  await gm.amend('gm:lethal:sump', { notes: 'Lurker waits below' });
  await gm.make('Lurker’s cousin');
  await join('Evan');
  await gm.changeKey(PARTY);
  await settled(gm);
  await until(() => expect(gm.stored().retiring).toEqual([]));

  expect(JSON.stringify(opened())).toContain('Evan');
  expect(JSON.stringify(opened())).not.toMatch(/Lurker|foe:|gm:lethal/);
});

const hitsOn = async (device: Device) =>
  (await device.database.entries.toArray()).filter(({ cause }) => cause);

test('a removed device is told and cut off, and those who stay follow the new key unaided', async () => {
  const { gm, join } = await table();
  const [evan, mara, osk] = [await join('Evan'), await join('Mara'), await join('Osk')];
  const old = invitationFrom(gm);
  await osk.goOffline();

  await gm.setRemoved(PARTY, mara.id, true);
  await gm.hit(evan.sheet, 9);
  await inStep(gm, evan);
  await until(() => expect(mara.isRemoved(PARTY, mara.id)).toBe(true));
  expect(mara.stored().access).toEqual(old.access);

  // A phone that was away for two changes of key follows both.
  await gm.changeKey(PARTY);
  await until(() => expect(gm.stored().retiring).toEqual([]));
  await osk.writeSetting(osk.relaySetting(PARTY), { access: old.access });
  await inStep(gm, evan, osk);

  await expect(evan.acceptInvitation(old)).rejects.toThrow('no longer works');
  await expect(gm.acceptInvitation(old)).rejects.toThrow('you are its GM');
  expect(evan.stored().access).toEqual(invitationFrom(gm).access);
  expect(await hitsOn(mara)).toEqual([]);
});

test.each(['was told', 'was away'])(
  'a removed device that %s takes nothing from the new invitation, until it is let back in',
  async (state) => {
    const { gm, join } = await table();
    const mara = await join('Mara');
    if (state === 'was away') await mara.goOffline();
    await gm.setRemoved(PARTY, mara.id, true);
    await gm.hit(mara.sheet, 9);
    await until(() => expect(gm.stored().retiring).toEqual([]));
    await settled(gm);

    await mara.acceptInvitation(invitationFrom(gm));
    await until(() => expect(mara.status()?.problem).toContain('removed this device'));
    expect(await hitsOn(mara)).toEqual([]);

    await gm.setRemoved(PARTY, mara.id, false);
    await inStep(gm, mara);
  },
);

test('a device that has left tells the party so and takes nothing more, unless it comes back', async () => {
  const { gm, join } = await table();
  const [evan, mara] = [await join('Evan'), await join('Mara')];
  await evan.save('Leave', [
    evan.amendment(evan.sheet, 'Left', { party: '' }),
    ...evan.leavingWith(evan.sheet),
  ]);
  await until(() => expect(gm.membersOf(gm.tableNow(), PARTY)).toEqual([mara.sheet]));
  await until(() => expect(gm.phonesOf(PARTY)).toEqual([mara.id]));

  await gm.hit(mara.sheet, 9);
  await inStep(gm, mara);
  await settled(evan);
  expect(await hitsOn(evan)).toEqual([]);
  expect(gm.liveDevices(PARTY)).not.toContain(evan.id);

  await evan.acceptInvitation(invitationFrom(gm));
  await inStep(gm, evan);
});

test(
  'nobody is live while the relay cannot store, and both are again once it can',
  { tags: ['long'] },
  async () => {
    const { gm, join } = await table();
    const evan = await join('Evan');
    const live = () => [gm.liveDevices(PARTY), evan.liveDevices(PARTY)];
    await until(() => expect(live()).toEqual([[evan.id], [gm.id]]));

    const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
    const full = vi.spyOn(fs, 'writeSync').mockReturnValue(0);
    await gm.hit(evan.sheet, 9);
    await until(() => expect(live()).toEqual([[], []]));
    expect(gm.status()?.problem).toContain('cannot write to its disk');

    full.mockRestore();
    logged.mockRestore();
    await until(() => expect(live()).toEqual([[evan.id], [gm.id]]));
    expect(await hitsOn(evan)).toHaveLength(1);
  },
);

test('a device that starts again fetches only what it missed, and adds nothing twice', async () => {
  const { gm, join, opened } = await table();
  const evan = await join('Evan');
  for (const damage of [1, 2, 3]) await gm.hit(evan.sheet, damage);
  await inStep(gm, evan);
  const agreed = () => evan.useStore.getState().settings[`relayProgress:${PARTY}`];
  await until(() => expect(agreed()).toMatchObject({ versions: { [evan.sheet]: { count: 5 } } }));
  const stored = evan.stored();
  await evan.goOffline();
  await gm.hit(evan.sheet, 4);
  await settled(gm);

  const decrypted = vi.spyOn(evan.RoomProgress.prototype, 'add');
  await evan.writeSetting(evan.relaySetting(PARTY), stored);
  await inStep(gm, evan);
  await settled(evan);
  expect(decrypted.mock.calls.flat(2)).toHaveLength(1);
  const ids = opened().flatMap(({ entries }) => entries.map(({ id }) => id));
  expect(ids).toHaveLength(new Set(ids).size);
});

test.each([
  ['0.1.0', 1],
  ['0.2.0', 2],
])(
  'a party that version %s kept on a relay carries on, with what waited there',
  async (version, format) => {
    // The room's last packet is a hit to the head, which the GM's device has not yet fetched.
    const saved = JSON.parse(
      readFileSync(new URL(`fixtures/room-${version}.json`, import.meta.url), 'utf8'),
    );
    const relay = await openRelay();
    await relay.restart(() => writeFileSync(`${relay.data}/${saved.file}`, saved.lines));
    async function updated({ device, entries, relay: stored, settings = {} }: typeof saved.gm) {
      const member = await withRelay(newDevice());
      member.useStore.setState({ device, settings });
      await member.receive(entries);
      const access = { ...stored.access, url: relay.url };
      await member.writeSetting(member.relaySetting(PARTY), { ...stored, access });
      member.startRelays();
      await settled(member);
      return member;
    }

    const gm = await updated(saved.gm);
    expect(await hitsOn(gm)).toHaveLength(2);
    expect(gm.peerOf(PARTY, saved.phone.device).format).toBe(format);
    const phone = await updated(saved.phone);
    await until(() => expect(gm.peerOf(PARTY, saved.phone.device).format).toBe(FORMAT));
    expect(relay.stored().startsWith(saved.lines)).toBe(true);

    await gm.changeKey(PARTY);
    await gm.hit(saved.sheet, 3);
    await inStep(gm, phone);
  },
);

test('a phone is not live with a GM who has restored a backup, until it opens the new invitation', async () => {
  const { relay, gm: lost, join } = await table();
  const evan = await join('Evan');
  const backup = await lost.database.entries.toArray();
  await lost.goOffline();
  const gm = await withRelay(newDevice());
  await gm.receive(backup);
  await gm.amend(PARTY, { gm: gm.id });
  await gm.hostParty(PARTY, relay.url);

  await evan.hit(evan.sheet, 9);
  await until(() => expect(evan.useStore.getState().liveWithGm).toEqual([]));
  await evan.acceptInvitation(invitationFrom(gm));
  await until(() => expect(evan.useStore.getState().liveWithGm).toEqual([PARTY]));
  expect(await hitsOn(gm)).toHaveLength(1);
});

test('a GM who stops using the relay erases the party there, and nowhere else', async () => {
  const { relay, gm, join } = await table();
  const evan = await join('Evan');
  await gm.leaveRelay(PARTY);

  await until(() => expect(gm.stored()).toEqual({}));
  expect(relay.stored()).toMatch(/^retired\n.{1,400}\n$/);
  expect(evan.character(evan.sheet).name).toBe('Evan');
});

test('a packet that the gate refuses is reported, and holds up no other', async () => {
  const { gm, join } = await table();
  const evan = await join('Evan');
  const [entry] = await evan.readLog(evan.sheet);
  const member = connectDevice(invitationFrom(gm).access);
  await member.say('not a packet');
  const entries = [{ ...entry, log: 'foe:lethal:planted' }];
  member.connection.send(evan.writePacket({ party: PARTY, from: evan.id, entries }));
  await until(() => expect(gm.status()?.problem).toContain('private notes'));

  await evan.hit(evan.sheet, 9);
  await inStep(
    gm,
    evan,
    await withRelay(newDevice()).then(async (late) => {
      await late.acceptInvitation(invitationFrom(gm));
      return late;
    }),
  );
  expect(await gm.readLog('foe:lethal:planted')).toEqual([]);
});

test('a phone on an older format is not live, though it holds all that the GM does', async () => {
  const { gm, join } = await table();
  const evan = await join('Evan');
  const { versions } = await gm.packetFor(PARTY, []);
  const { connection, ready } = connectDevice(invitationFrom(gm).access);
  await ready();
  const announce = (format: number) =>
    connection.say(evan.writePacket({ party: PARTY, from: 'old', format, versions, entries: [] }));

  announce(FORMAT - 1);
  await until(() => expect(gm.peerOf(PARTY, 'old').format).toBe(FORMAT - 1));
  expect(gm.liveDevices(PARTY)).not.toContain('old');
  announce(FORMAT);
  await until(() => expect(gm.liveDevices(PARTY)).toContain('old'));
});

test('what could not be stored is taken again', async () => {
  const { gm, join } = await table();
  const evan = await join('Evan');
  const failing = vi.spyOn(gm.database.entries, 'bulkAdd').mockRejectedValue(new Error('Full'));
  await evan.hit(evan.sheet, 9);
  await until(() => expect(gm.status()?.problem).toContain('could not save'));

  failing.mockRestore();
  await inStep(gm, evan);
  await settled(gm);
});

test('a history larger than a message goes in parts', async () => {
  const { gm, join, opened } = await table();
  const sheet = await gm.make('Veteran');
  const newEntries = Array.from({ length: 30 }, () => ({
    log: sheet,
    content: { summary: 'Note', effects: [], note: randomBytes(40_000).toString('base64') },
  }));
  await gm.save('Notes', newEntries);
  await gm.amend(sheet, { party: PARTY });

  await join('Evan');
  expect(opened().filter(({ entries }) => entries.some(({ note }) => note)).length).toBeGreaterThan(
    1,
  );
});

test('a full party says so, and the device does not claim that its changes have left', async () => {
  const { gm } = await table({ partyBytes: 2_000 });
  await settled(gm);
  const note = randomBytes(2_000).toString('base64');
  await gm.save('Note', [{ log: PARTY, content: { summary: 'Note', effects: [], note } }]);

  await until(() => expect(gm.status()?.problem).toContain('filled its space'));
  expect(gm.status()?.phase).toBe('down');
});

test('an address where no relay answers is not kept', async () => {
  const relay = await openRelay();
  const gm = await withRelay(newGm());
  await expect(gm.hostParty(PARTY, `${relay.url}/elsewhere`)).rejects.toThrow(
    'No Fleshwound server answered',
  );
  expect(gm.stored()).toEqual({});
});

test.each([
  ['there', true],
  ['away', false],
])(
  'a phone that joins a long campaign, with the GM %s, shows no old sheet',
  async (_, isGmThere) => {
    const relay = await openRelay({});
    const gm = await withRelay(newGm());
    const log = await gm.make('Evan', { party: PARTY });
    // Notes that do not compress, so that the room is a large one.
    const content = () => ({ summary: randomBytes(200).toString('hex'), effects: [] });
    await gm.save(
      'Notes',
      Array.from({ length: 520 }, () => ({ log, content: content() })),
    );
    await gm.hit(log, 9);
    await gm.hostParty(PARTY, relay.url);
    await settled(gm);
    const invitation = invitationFrom(gm);
    if (!isGmThere) await gm.goOffline();

    const phone = await withRelay(newDevice());
    const shown: { record: unknown }[] = [];
    phone.useStore.subscribe(({ snapshots }) => snapshots[log] && shown.push(snapshots[log]));
    await phone.acceptInvitation(invitation);
    await settled(phone);
    expect(shown).not.toEqual([]);
    for (const { record } of shown) expect(record).toEqual(gm.character(log));
    expect(phone.snapshots()[log]).toEqual(gm.snapshots()[log]);
    expect(await phone.readLog(log)).toEqual(await gm.readLog(log));
  },
);

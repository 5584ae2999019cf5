import { once } from 'node:events';
import { appendFileSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { LIMITS } from '../../src/server/relay/limits';
import { createAccess } from '../../src/sync/relay/keys';
import { connectDevice, openRelay, until } from './table';

test('a packet reaches the devices of its party, and no other table', async () => {
  const relay = await openRelay();
  const access = createAccess(relay.url);
  const [gm, player] = [connectDevice(access), connectDevice(access)];
  const stranger = connectDevice(createAccess(relay.url));

  await gm.say('torso 13');
  await stranger.say('head 4');

  await until(() => expect(player.heard).toEqual(['torso 13']));
  expect(stranger.heard).toEqual(['head 4']);
});

test('a device that is never online with the sender gets everything in order, after a restart', async () => {
  const relay = await openRelay();
  const access = createAccess(relay.url);
  const gm = connectDevice(access);
  const hits = Array.from({ length: 30 }, (_, index) => `hit ${index}`);
  for (const hit of hits) await gm.say(hit);
  gm.connection.close();
  await relay.restart();

  const player = connectDevice(access);
  await player.ready();
  expect(player.heard).toEqual(hits);
});

test('the disk holds neither the text nor any secret', async () => {
  const relay = await openRelay();
  const access = createAccess(relay.url);
  await connectDevice(access).say('Evan is bleeding');

  const decoded = Buffer.from(relay.stored(), 'base64');
  expect(decoded.length).toBeGreaterThan('Evan is bleeding'.length);
  const everything = [relay.files(), relay.stored(), decoded, decoded.toString('hex')].join();
  for (const secret of ['Evan', access.key, access.lock, access.ownerSecret]) {
    expect(everything).not.toContain(secret);
  }
});

test('devices reconnect by themselves, and learn that a wiped relay has nothing', async () => {
  const relay = await openRelay();
  const gm = connectDevice(createAccess(relay.url));
  await gm.say('before');

  await relay.restart(() => relay.files().forEach((file) => rmSync(file)));
  await until(() => expect(gm.heard).toEqual([]));
  await gm.say('after');

  expect(gm.heard).toEqual(['after']);
});

test('a line cut short or altered on disk costs only that packet', async () => {
  const relay = await openRelay();
  const access = createAccess(relay.url);
  const gm = connectDevice(access);
  await gm.say('first');
  gm.connection.close();
  await relay.restart(() => {
    const file = relay.files()[0];
    const line = readFileSync(file, 'latin1');
    appendFileSync(file, `AAAA${line.slice(4)}${line.slice(0, 20)}`);
  });
  await connectDevice(access).say('second');
  await relay.restart();

  const player = connectDevice(access);
  await player.ready();
  expect(player.heard).toEqual(['first', 'second']);
});

test('a packet that cannot be written is refused, and is not passed on', async () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  const relay = await openRelay();
  const gm = connectDevice(createAccess(relay.url));
  await gm.ready();

  rmSync(relay.data, { recursive: true });
  await gm.say('lost disk');
  mkdirSync(relay.data);
  await gm.say('disk is back');

  expect(gm.denials).toEqual(['disk-failed']);
  expect(gm.heard).toEqual(['disk is back']);
  expect(logged).toHaveBeenCalledOnce();
  logged.mockRestore();
});

test('what a device says reaches those in the room, is not stored, and goes with it', async () => {
  const relay = await openRelay();
  const access = createAccess(relay.url);
  const [gm, player] = [connectDevice(access), connectDevice(access)];
  await Promise.all([gm.ready(), player.ready()]);
  player.connection.say(Buffer.from('phone'));
  await until(() => expect([...gm.others.values()]).toEqual(['phone']));

  player.connection.close();
  await until(() => expect(gm.others.size).toBe(0));
  expect(relay.files()).toEqual([]);
});

test('a cursor fetches only what follows it, across a restart, unless the file was replaced', async () => {
  const relay = await openRelay();
  const access = createAccess(relay.url);
  const gm = connectDevice(access);
  await gm.say('old');
  const { cursor } = gm;
  await gm.say('new');
  gm.connection.close();
  const heardFrom = async (from: string) => {
    const phone = connectDevice(access, from);
    await phone.ready();
    phone.connection.close();
    return phone.heard;
  };
  await relay.restart();
  expect(await heardFrom(cursor)).toEqual(['new']);

  await relay.restart(() => rmSync(relay.files()[0]));
  const refiller = connectDevice(access);
  for (const text of ['one', 'two']) await refiller.say(text);
  expect(await heardFrom(cursor)).toEqual(['one', 'two']);
});

test('a room larger than a message arrives whole and in order, while more is added', async () => {
  const access = createAccess((await openRelay()).url);
  const gm = connectDevice(access);
  const texts = Array.from({ length: 8 }, (_, index) => String(index).repeat(300_000));
  for (const text of texts) await gm.say(text);
  const phone = connectDevice(access);
  await gm.say('meanwhile');
  await until(() => expect(phone.heard.at(-1)).toBe('meanwhile'));
  expect(phone.heard).toEqual([...texts, 'meanwhile']);
});

test('a file that is removed while its room is in use is filled again', async () => {
  const relay = await openRelay();
  const gm = connectDevice(createAccess(relay.url));
  await gm.say('before');
  rmSync(relay.files()[0]);
  gm.connection.send(Buffer.from('after'));
  await until(() => expect(gm.heard).toEqual(['after']));
});

test('only the maker of a key can retire its room, which then stays shut and empty', async () => {
  const relay = await openRelay();
  const access = createAccess(relay.url);
  const gm = connectDevice(access);
  const player = connectDevice({ ...access, ownerSecret: access.key });
  await gm.say('secret plans');
  await player.ready();

  player.connection.retire(Buffer.from('forged'));
  await until(() => expect(player.denials).toEqual(['wrong-key']));
  gm.connection.retire(Buffer.from('moved on'));
  await until(() => expect(player.denials).toEqual(['wrong-key', 'retired']));

  await relay.restart();
  const late = connectDevice(access);
  await until(() => expect(late.denials).toEqual(['retired']));
  expect(late.heard).toEqual([]);
  expect([player.farewell, late.farewell]).toEqual(['moved on', 'moved on']);
  expect(relay.stored()).toMatch(/^retired\n.{64}\n$/);
});

test('a table as large as the limit sees everyone', async () => {
  const access = createAccess((await openRelay()).url);
  const devices = [];
  while (devices.length < LIMITS.devicesPerParty) {
    devices.push(connectDevice(access));
    await devices.at(-1)!.ready();
  }
  for (const device of devices) device.connection.say(Buffer.from('here'));
  for (const device of devices) {
    await until(() => expect(device.others.size).toBe(LIMITS.devicesPerParty - 1));
    expect(device.denials).toEqual([]);
  }
});

/** A line to the relay that can go dead without closing, as a sleeping phone's does. */
async function fragileLine(port: number) {
  const sockets: Socket[] = [];
  const line = createServer((near) => {
    const far = connect(port, '127.0.0.1');
    sockets.push(near, far);
    for (const socket of [near, far]) socket.on('error', () => {});
    near.pipe(far).pipe(near);
  });
  await once(line.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    line.close();
    sockets.forEach((socket) => socket.destroy());
  });
  return {
    url: `ws://127.0.0.1:${(line.address() as AddressInfo).port}/relay`,
    die: () => sockets.forEach((socket) => socket.unpipe()),
    stall(ms: number) {
      sockets.forEach((socket) => socket.pause());
      setTimeout(() => sockets.forEach((socket) => socket.resume()), ms);
    },
    connections: () => sockets.length / 2,
    lastDownload: () => sockets.at(-1)!.bytesRead,
  };
}

test.each(['waking', 'sending'])(
  'a dead line is noticed on %s, and only what was missed is sent',
  async (moment) => {
    const relay = await openRelay();
    const line = await fragileLine(relay.port);
    const access = createAccess(relay.url);
    const [gm, phone] = [connectDevice(access), connectDevice({ ...access, url: line.url })];
    const history = 'x'.repeat(100_000);
    await phone.say(history);

    line.die();
    await gm.say('while asleep');
    if (moment === 'waking') phone.connection.wake();
    else phone.connection.send(Uint8Array.of(1));

    await until(() => expect(phone.heard).toEqual([history, 'while asleep']));
    expect(line.lastDownload()).toBeLessThan(5_000);
  },
);

test('a line that is slow to carry a large packet is kept', { tags: ['long'] }, async () => {
  const relay = await openRelay();
  const line = await fragileLine(relay.port);
  const phone = connectDevice({ ...createAccess(relay.url), url: line.url });
  await phone.ready();

  line.stall(7_000);
  const started = Date.now();
  await phone.say('x'.repeat(100_000));
  expect(Date.now() - started).toBeGreaterThan(6_000);
  expect([phone.heard.length, line.connections()]).toEqual([1, 1]);
});

import { appendFileSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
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

test('devices see who else is there', async () => {
  const access = createAccess((await openRelay()).url);
  const [gm, player] = [connectDevice(access, 'tablet'), connectDevice(access, 'phone')];
  await until(() => expect([gm.others, player.others]).toEqual([['phone'], ['tablet']]));

  player.connection.close();
  await until(() => expect(gm.others).toEqual([]));
});

test('only the maker of a key can retire its room, which then stays shut and empty', async () => {
  const relay = await openRelay();
  const access = createAccess(relay.url);
  const gm = connectDevice(access);
  const player = connectDevice({ ...access, ownerSecret: access.key });
  await gm.say('secret plans');
  await player.ready();

  player.connection.retire();
  await until(() => expect(player.denials).toEqual(['wrong-key']));
  gm.connection.retire();
  await until(() => expect(player.denials).toEqual(['wrong-key', 'retired']));

  await relay.restart();
  const late = connectDevice(access);
  await until(() => expect(late.denials).toEqual(['retired']));
  expect(late.heard).toEqual([]);
  expect(relay.stored()).toBe('retired\n');
});

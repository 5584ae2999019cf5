import { once } from 'node:events';
import { utimesSync } from 'node:fs';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { createAccess, passOf } from '../../src/sync/relay/keys';
import { MAX_MESSAGE_BYTES, roomOf } from '../../src/sync/relay/protocol';
import { BrowserWebSocket } from '../support/websocket';
import { connectDevice, openRelay, until } from './table';

function rawSocket(url: string, forwardedFor?: string) {
  const socket = new BrowserWebSocket(url, forwardedFor);
  onTestFinished(() => socket.terminate());
  const reason = once(socket, 'close').then(([, text]) => String(text));
  return once(socket, 'open').then(() => ({ socket, reason }));
}

describe('the key', () => {
  test("knowing a room's name is not enough to read it or add to it", async () => {
    const relay = await openRelay();
    const access = createAccess(relay.url);
    await connectDevice(access).say('torso 13');
    const before = relay.stored();

    const { socket } = await rawSocket(relay.url);
    const answers: string[] = [];
    socket.on('message', (data: Buffer) => answers.push(data.toString()));
    socket.send(`enter ${roomOf(passOf(access))} ${access.lock} `);
    await until(() => expect(answers).toEqual(['entered start', 'ready']));

    const unentered = await rawSocket(relay.url);
    unentered.socket.send('add AAAA');
    expect(await unentered.reason).toBe('bad-message');
    expect(relay.stored()).toBe(before);
  });

  test.each(['add not\nbase64', 'add retired', 'add ', 'say ?', 'erase'])(
    'a member who sends %j is refused, and changes nothing',
    async (message) => {
      const relay = await openRelay();
      const { proof, lock } = passOf(createAccess(relay.url));
      const { socket } = await rawSocket(relay.url);
      const answers: string[] = [];
      socket.on('message', (data: Buffer) => answers.push(data.toString()));
      socket.send(`enter ${proof} ${lock} `);
      socket.send(message);

      await until(() => expect(answers.at(-1)).toBe('refused bad-message'));
      expect(relay.files()).toEqual([]);
    },
  );

  test.each(['../outside', '__proto__', 'A'.repeat(64)])('%s is not a pass', async (proof) => {
    const relay = await openRelay();
    const { socket, reason } = await rawSocket(relay.url);
    socket.send(`enter ${proof} ${'0'.repeat(32)} `);
    expect(await reason).toBe('bad-message');
    expect(relay.files()).toEqual([]);
  });
});

describe('a limit refuses, and leaves other tables alone:', () => {
  async function twoTables(limits: Parameters<typeof openRelay>[0]) {
    const relay = await openRelay(limits);
    const neighbour = connectDevice(createAccess(relay.url));
    await neighbour.say('before');
    onTestFinished(async () => {
      await neighbour.say('after');
      expect(neighbour).toMatchObject({ heard: ['before', 'after'], denials: [] });
    });
    return { relay, access: createAccess(relay.url) };
  }

  test.each(['', 'hello', '\u00ff\u00ff\u00ff'])('nonsense such as %j', async (nonsense) => {
    const { relay } = await twoTables({});
    const { socket, reason } = await rawSocket(relay.url);
    socket.send(nonsense);
    expect(await reason).toBe('bad-message');
  });

  test('the size of a message', async () => {
    const device = connectDevice((await twoTables({})).access);
    await device.say('x'.repeat(MAX_MESSAGE_BYTES));
    expect(device).toMatchObject({ heard: [], denials: ['too-big'] });
  });

  test('the size of a party, which can still be read', async () => {
    const { access } = await twoTables({ partyBytes: 2_500 });
    const device = connectDevice(access);
    await device.say('a'.repeat(1_000));
    await device.say('b'.repeat(1_000));
    expect(device.denials).toEqual(['party-full']);

    const reader = connectDevice(access);
    await reader.ready();
    expect(reader.heard).toEqual(['a'.repeat(1_000)]);
  });

  test('the size of all open parties', async () => {
    const device = connectDevice((await twoTables({ openBytes: 2_000 })).access);
    await device.say('a'.repeat(1_500));
    expect(device.denials).toEqual(['relay-full']);
  });

  test('the number of parties', async () => {
    const { relay, access } = await twoTables({ parties: 1 });
    const device = connectDevice(access);
    await device.say('one too many');
    expect(device.denials).toEqual(['relay-full']);
    expect(relay.files()).toHaveLength(1);
  });

  test('the devices in a party', async () => {
    const { access } = await twoTables({ devicesPerParty: 2 });
    await Promise.all([connectDevice(access).ready(), connectDevice(access).ready()]);
    const third = connectDevice(access);
    await until(() => expect(third.denials).toContain('too-many-devices'));
  });

  test('the rate of messages', async () => {
    const device = connectDevice((await twoTables({ messagesPerTenSeconds: 20 })).access);
    await device.ready();
    for (let count = 0; count < 50; count++) device.connection.send(Uint8Array.of(count));
    await until(() => expect(device.denials).toContain('too-fast'));
    expect(device.heard.length).toBeLessThan(20);
  });

  test('the number of sockets', async () => {
    const { relay } = await twoTables({ sockets: 1 });
    expect(await (await rawSocket(relay.url)).reason).toBe('relay-full');
  });

  test.each([
    [{ socketsPerAddress: 1 }, 'too-many-devices'],
    [{ connectsPerAddressPerMinute: 1 }, 'too-fast'],
  ])('%j, as a proxy reports the address', async (limits, denial) => {
    const { relay } = await twoTables(limits);
    await rawSocket(relay.url, '192.0.2.1');
    const elsewhere = await rawSocket(relay.url, '192.0.2.2');
    const again = await rawSocket(relay.url, 'made-up, 192.0.2.1');
    expect(await again.reason).toBe(denial);
    expect(elsewhere.socket.readyState).toBe(WebSocket.OPEN);
  });

  test('new parties from one address', async () => {
    const { relay } = await twoTables({ newPartiesPerAddressPerDay: 1 });
    vi.stubGlobal(
      'WebSocket',
      class extends BrowserWebSocket {
        constructor(url: string) {
          super(url, '192.0.2.1');
        }
      },
    );
    const [first, second] = [1, 2].map(() => connectDevice(createAccess(relay.url)));
    await first.say('one');
    await second.say('two');
    vi.stubGlobal('WebSocket', BrowserWebSocket);
    expect([first.denials, second.denials]).toEqual([[], ['relay-full']]);
  });
});

test('a full relay makes room by dropping a party that has long been idle', async () => {
  const relay = await openRelay({ parties: 1 });
  const old = connectDevice(createAccess(relay.url));
  await old.say('years ago');
  old.connection.close();
  await relay.restart(() => utimesSync(relay.files()[0], 0, 0));

  const device = connectDevice(createAccess(relay.url));
  await device.say('today');
  expect(device.heard).toEqual(['today']);
  expect(relay.files()).toHaveLength(1);
});

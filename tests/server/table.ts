import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { startHost } from '../../src/server/host';
import { LIMITS, type Limits } from '../../src/server/relay/limits';
import { RelayConnection, type ConnectionEvents } from '../../src/sync/relay/connection';
import type { RelayAccess } from '../../src/sync/relay/keys';
import type { Denial } from '../../src/sync/relay/protocol';
import { BrowserWebSocket } from '../support/websocket';

vi.stubGlobal('WebSocket', BrowserWebSocket);

export function until(check: () => unknown) {
  return vi.waitFor(check, { timeout: 20_000, interval: 10 });
}

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'fleshwound-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

const noApp: RequestListener = (_request, response) => response.writeHead(404).end();

/** A relay in this process, on a free loopback port. */
export async function openRelay(limits: Partial<Limits> = {}, app = noApp) {
  const data = temporaryFolder();
  const start = (port: number) =>
    startHost({ host: '127.0.0.1', port, data }, app, { ...LIMITS, ...limits });
  let host = await start(0);
  const { port } = host.address;
  onTestFinished(() => host.close());

  const files = () => readdirSync(data).map((file) => join(data, file));
  return {
    port,
    data,
    url: `ws://127.0.0.1:${port}/relay`,
    files,
    stored: () => files().reduce((all, file) => all + readFileSync(file, 'latin1'), ''),
    async restart(whileDown = () => {}) {
      await host.close();
      whileDown();
      host = await start(port);
    },
  };
}

/** A device that sends and hears text. `others` is what each of the other devices last said. */
export function connectDevice(access: RelayAccess, cursor = '') {
  const seen = {
    heard: [] as string[],
    denials: [] as Denial[],
    others: new Map<string, string>(),
    farewell: '',
    cursor,
  };
  const textOf = (bytes: Uint8Array) => Buffer.from(bytes).toString();
  const events: ConnectionEvents = {
    onEntered: (isFromStart) => isFromStart && (seen.heard.length = 0),
    onPackets(packets, next) {
      seen.heard.push(...packets.map(textOf));
      seen.cursor = next;
    },
    onLost: (denial) => denial && seen.denials.push(denial),
    onRefused: (denial) => seen.denials.push(denial),
    onPresence: (seat, said) =>
      said ? seen.others.set(seat, textOf(said)) : seen.others.delete(seat),
    onFarewell: (packet) => (seen.farewell = textOf(packet)),
  };
  const connection = new RelayConnection(access, events, cursor);
  onTestFinished(() => connection.close());

  const ready = () => vi.waitUntil(() => connection.isReady, { timeout: 20_000, interval: 10 });
  return Object.assign(seen, {
    connection,
    ready,
    /** Sends, and waits for the relay to store it or refuse. */
    async say(text: string) {
      await ready();
      const denials = seen.denials.length;
      connection.send(new TextEncoder().encode(text));
      await vi.waitUntil(() => seen.heard.includes(text) || seen.denials.length > denials, {
        timeout: 20_000,
        interval: 5,
      });
    },
  });
}

// Tables of devices that pass hits to each other, through the relay or through the bare echo.
import { RelayConnection } from '../../src/sync/relay/connection';
import type { RelayAccess } from '../../src/sync/relay/keys';
import { BrowserWebSocket } from '../support/websocket';

Object.assign(globalThis, { WebSocket: BrowserWebSocket });

export interface Device {
  heard: Set<string>;
  isReady(): boolean;
  send(packet: Uint8Array): void;
  close(): void;
}

export type OnHeard = (name: string) => void;

export function nameOf(packet: Uint8Array) {
  return Buffer.from(packet).toString('latin1');
}

/** Sends again only what the relay never confirmed, so a confirmed hit must survive on its disk. */
export function relayDevice(access: RelayAccess, onHeard?: OnHeard): Device {
  const heard = new Set<string>();
  const unconfirmed = new Map<string, Uint8Array>();
  const connection: RelayConnection = new RelayConnection(access, {
    onPackets(packets) {
      for (const name of packets.map(nameOf)) {
        if (!unconfirmed.delete(name) && !heard.has(name)) onHeard?.(name);
        heard.add(name);
      }
    },
    onReady: () => unconfirmed.forEach((packet) => connection.send(packet)),
  });
  return {
    heard,
    isReady: () => connection.isReady,
    send(packet) {
      connection.send(packet);
      unconfirmed.set(nameOf(packet), packet);
    },
    close: () => connection.close(),
  };
}

export function echoDevice(url: string, table: string, onHeard: OnHeard): Device {
  const heard = new Set<string>();
  const sent = new Set<string>();
  const socket = new BrowserWebSocket(`${url}/${table}`);
  socket.on('message', (packet: Buffer) => {
    const name = nameOf(packet);
    if (!sent.has(name)) onHeard(name);
    heard.add(name);
  });
  return {
    heard,
    isReady: () => socket.readyState === socket.OPEN,
    send(packet) {
      sent.add(nameOf(packet));
      socket.send(packet);
    },
    close: () => socket.close(),
  };
}

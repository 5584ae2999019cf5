import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer, type WebSocket } from 'ws';
import { BEAT_MS, MAX_MESSAGE_BYTES, type Denial } from '../../sync/relay/protocol';
import type { Disk } from './disk';
import { Allowance, type Limits } from './limits';
import { Rooms, withDisk } from './rooms';
import { Seat } from './seat';

const TIME_TO_ENTER_MS = 10_000;
/** Long enough for the largest message to cross a slow line. */
const SILENCE_MS = 150_000;
const ENTRY = /^enter ([0-9a-f]{64}) ([0-9a-f]{32}) (\d{1,15}\.[0-9a-f]{1,32})?$/;

export interface Relay {
  /** `address` is whom the limits count this socket against, if anyone. */
  upgrade(request: IncomingMessage, stream: Duplex, head: Buffer, address?: string): void;
  close(): void;
}

/** Stores and passes on sealed packets. It holds no key, and cannot read them. */
export function createRelay(disk: Disk, limits: Limits): Relay {
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_MESSAGE_BYTES });
  const rooms = new Rooms(disk, limits);
  const seats = new Set<Seat>();
  const connects = new Allowance(limits.connectsPerAddressPerMinute, 60_000);

  function crowding(address?: string): Denial | undefined {
    if (seats.size >= limits.sockets) return 'relay-full';
    if (address === undefined) return undefined;
    if (!connects.take(address)) return 'too-fast';
    const fromThere = [...seats].filter((seat) => seat.address === address);
    return fromThere.length >= limits.socketsPerAddress ? 'too-many-devices' : undefined;
  }

  function enter(seat: Seat, message: string): void {
    const [, proof, lock, cursor = ''] = ENTRY.exec(message) ?? [];
    if (!proof || !lock) return seat.turnAway('bad-message');
    const denial = withDisk(() => rooms.enter(seat, { proof, lock }, cursor));
    if (denial) seat.turnAway(denial);
  }

  function obey(seat: Seat, message: string): Denial | undefined {
    const [verb, first = '', second = ''] = message.split(' ', 3);
    switch (verb) {
      case 'add':
        return rooms.add(seat, first);
      case 'say':
        return rooms.say(seat, first);
      case 'retire':
        return rooms.retire(seat, first, second);
      case 'ping':
        seat.tell('beat');
        return undefined;
      default:
        return verb === 'pong' ? undefined : 'bad-message';
    }
  }

  function welcome(socket: WebSocket, address?: string): void {
    // `ws` closes the socket itself, with a code that names the fault.
    socket.on('error', () => {});
    const seat = new Seat(socket, address);
    const crowded = crowding(address);
    if (crowded) return seat.turnAway(crowded);

    const messages = new Allowance(limits.messagesPerTenSeconds, 10_000);
    seats.add(seat);
    socket.on('message', (data: Buffer) => {
      if (!seat.isOpen) return;
      if (!messages.take()) return seat.turnAway('too-fast');
      seat.heardAt = performance.now();
      if (!rooms.hasEntered(seat)) return enter(seat, data.toString('latin1'));
      const denial = withDisk(() => obey(seat, data.toString('latin1')));
      if (denial) seat.tell('refused', denial);
    });
    socket.once('close', () => {
      seats.delete(seat);
      rooms.leave(seat);
    });
  }

  const beating = setInterval(() => {
    for (const seat of seats) {
      const hasEntered = rooms.hasEntered(seat);
      const patience = hasEntered ? SILENCE_MS : TIME_TO_ENTER_MS;
      if (performance.now() - seat.heardAt > patience) seat.socket.terminate();
      else if (hasEntered) seat.tell('beat');
    }
  }, BEAT_MS).unref();

  return {
    upgrade: (request, stream, head, address) =>
      sockets.handleUpgrade(request, stream, head, (socket) => welcome(socket, address)),
    close() {
      clearInterval(beating);
      for (const socket of sockets.clients) socket.terminate();
    },
  };
}

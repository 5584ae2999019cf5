import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { Hocuspocus, type onStatelessPayload } from '@hocuspocus/server';
import { WebSocketServer } from 'ws';
import {
  ADD,
  MAX_MESSAGE_BYTES,
  readPass,
  RETIRE,
  type Pass,
  type Denial,
} from '../../sync/relay/protocol';
import type { Disk } from './disk';
import { Allowance, type Limits } from './limits';
import { Rooms } from './rooms';
import { GuardedSocket } from './socket';

const TIME_TO_SHOW_PASS_MS = 10_000;
const PING_EVERY_MS = 60_000;

/** What Hocuspocus carries for each socket as its context. */
interface Visitor {
  socket: GuardedSocket;
  address?: string;
  pass: Pass;
}

export interface Relay {
  /** `address` is whom the limits count this socket against, if anyone. */
  upgrade(request: IncomingMessage, stream: Duplex, head: Buffer, address?: string): void;
  close(): void;
}

function withDisk<Result>(work: () => Result): Result | 'disk-failed' {
  try {
    return work();
  } catch (error) {
    console.error(`The data folder could not be used: ${(error as Error).message}`);
    return 'disk-failed';
  }
}

function createEngine(disk: Disk, limits: Limits): Hocuspocus {
  const engine = new Hocuspocus({ timeout: PING_EVERY_MS });
  const rooms = new Rooms(engine.documents, disk, limits);

  function obey({ document, payload, connection }: onStatelessPayload): Denial | undefined {
    const { pass, address } = connection.context as Visitor;
    if (payload.startsWith(ADD)) return rooms.add(document, payload.slice(ADD.length), address);
    if (!payload.startsWith(RETIRE)) return 'bad-message';

    const denial = rooms.retire(document.name, pass, payload.slice(RETIRE.length), address);
    if (denial) return denial;
    for (const { context } of document.getConnections()) {
      (context as Visitor).socket.refuse('retired');
    }
    return undefined;
  }

  // A hook that rejects with no message turns the device away without a line in the log.
  return engine.configure({
    async onAuthenticate({ documentName, token, context }) {
      const { socket } = context as Visitor;
      const pass = readPass(token);
      const denial = withDisk(() => rooms.admit(documentName, pass));
      if (!denial) return { pass };
      socket.refuse(denial);
      throw new Error();
    },
    async onLoadDocument({ document, context }) {
      const denial = withDisk(() => rooms.load(document));
      if (!denial) return;
      (context as Visitor).socket.refuse(denial);
      document.destroy();
      throw new Error();
    },
    async connected({ context }) {
      (context as Visitor).socket.isAdmitted = true;
    },
    async onStateless(message) {
      const { socket } = message.connection.context as Visitor;
      // The room may have been retired while this message waited.
      if (socket.readyState !== socket.OPEN) return;
      const denial = withDisk(() => obey(message));
      if (denial) message.connection.sendStateless(denial);
    },
    async onDisconnect({ context }) {
      (context as Visitor).socket.close();
    },
  });
}

/** Stores and passes on sealed packets. It holds no key, and cannot read them. */
export function createRelay(disk: Disk, limits: Limits): Relay {
  const engine = createEngine(disk, limits);
  const sockets = new WebSocketServer({
    noServer: true,
    maxPayload: MAX_MESSAGE_BYTES,
    WebSocket: GuardedSocket,
  });
  const addresses = new Map<GuardedSocket, string | undefined>();
  const connects = new Allowance(limits.connectsPerAddressPerMinute, 60_000);

  function crowding(address?: string): Denial | undefined {
    if (addresses.size >= limits.sockets) return 'relay-full';
    if (address === undefined) return undefined;
    if (!connects.take(address)) return 'too-fast';
    const fromThere = [...addresses.values()].filter((other) => other === address);
    return fromThere.length >= limits.socketsPerAddress ? 'too-many-devices' : undefined;
  }

  function welcome(socket: GuardedSocket, request: IncomingMessage, address?: string): void {
    // `ws` closes the socket itself, with a code that names the fault.
    socket.on('error', () => {});
    const denial = crowding(address);
    if (denial) return socket.refuse(denial);

    const deadline = setTimeout(() => {
      if (!socket.isAdmitted) socket.terminate();
    }, TIME_TO_SHOW_PASS_MS);
    addresses.set(socket, address);
    socket.once('close', () => {
      clearTimeout(deadline);
      addresses.delete(socket);
    });
    socket.messages = new Allowance(limits.messagesPerTenSeconds, 10_000);
    engine.handleConnection(socket, request, { socket, address });
  }

  return {
    upgrade: (request, stream, head, address) =>
      sockets.handleUpgrade(request, stream, head, (socket) => welcome(socket, request, address)),
    close: () => sockets.clients.forEach((socket) => socket.terminate()),
  };
}

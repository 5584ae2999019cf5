// The yardstick for the relay: Hocuspocus as it comes, with no key, no limits and no disk.
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { Hocuspocus } from '@hocuspocus/server';
import { WebSocketServer } from 'ws';

const engine = new Hocuspocus();
const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
server.on('connection', (socket, request) => engine.handleConnection(socket, request));
await once(server, 'listening');
console.log(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);

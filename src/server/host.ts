import { once } from 'node:events';
import { createServer, type IncomingMessage, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { ADDRESSES_PATH, RELAY_PATH } from '../sync/relay/protocol';
import { networkUrls, visitorAddress } from './addresses';
import { CommandError, type Options } from './options';
import { createRelay } from './relay';
import { Disk } from './relay/disk';
import { LIMITS, type Limits } from './relay/limits';

type Place = Omit<Options, 'help'>;

export interface Host {
  address: AddressInfo;
  close(): Promise<void>;
}

function openDisk(folder: string): Disk {
  try {
    return new Disk(folder);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new CommandError(
      `Cannot write to the data folder ${folder} (${code}). Choose another with --data.`,
    );
  }
}

function explainListening({ code }: NodeJS.ErrnoException, { host, port }: Place): string {
  switch (code) {
    case 'EADDRINUSE':
      return `Port ${port} is already in use. Stop what is using it, or choose another with --port.`;
    case 'EACCES':
      return `This user may not listen on port ${port}. Choose one above 1023 with --port.`;
    default:
      return `Cannot listen on "${host}" (${code}). Give --host an address of this computer, or none.`;
  }
}

function isFor(request: IncomingMessage, path: string): boolean {
  return request.url?.split('?')[0] === `/${path}`;
}

/** Serves the app and the relay on one port. */
export async function startHost(
  place: Place,
  app: RequestListener,
  limits: Limits = LIMITS,
): Promise<Host> {
  const relay = createRelay(openDisk(place.data), limits);

  const server = createServer((request, response) => {
    if (!isFor(request, ADDRESSES_PATH)) return app(request, response);
    // Anyone on another device already has an address that works.
    const isLocal = visitorAddress(request) === undefined;
    const addresses = isLocal ? networkUrls(server.address() as AddressInfo) : [];
    response.writeHead(200, { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' });
    response.end(JSON.stringify({ addresses }));
  });
  server.on('upgrade', (request, stream, head) => {
    if (isFor(request, RELAY_PATH)) relay.upgrade(request, stream, head, visitorAddress(request));
    else stream.destroy();
  });

  try {
    await once(server.listen(place.port, place.host), 'listening');
  } catch (error) {
    throw new CommandError(explainListening(error as NodeJS.ErrnoException, place));
  }

  return {
    address: server.address() as AddressInfo,
    async close() {
      relay.close();
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}

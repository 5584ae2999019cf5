import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';

export const BUILT_APP = fileURLToPath(new URL('../../dist', import.meta.url));

export interface Site {
  /** The app's address, ending in a slash. It is the same after a restart. */
  url: string;
  stop(): Promise<void>;
  /** Serves again, from another build's folder if one is given. */
  start(folder?: string): Promise<void>;
}

/** A plain static host on a free loopback port, with no headers of ours, like GitHub Pages. */
export async function serveSite({ path = '/', folder = BUILT_APP } = {}): Promise<Site> {
  let files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(path)) return void response.writeHead(404).end();
    request.url = request.url.slice(path.length - 1);
    files(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;

  return {
    url: `http://127.0.0.1:${port}${path}`,
    async stop() {
      if (!server.listening) return;
      server.close().closeAllConnections();
      await once(server, 'close');
    },
    async start(nextFolder = folder) {
      files = sirv(nextFolder, { dev: true });
      if (!server.listening) await once(server.listen(port, '127.0.0.1'), 'listening');
    },
  };
}

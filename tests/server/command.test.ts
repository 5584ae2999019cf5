import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { get, type IncomingMessage, type OutgoingHttpHeaders } from 'node:http';
import { join } from 'node:path';
import encodeQR from 'qr';
import { describe, expect, test } from 'vitest';
import { localUrl, networkUrls } from '../../src/server/addresses';
import { serveApp } from '../../src/server/app';
import { greeting } from '../../src/server/greeting';
import { startHost } from '../../src/server/host';
import { readOptions } from '../../src/server/options';
import { openRelay, temporaryFolder } from './table';

describe('options', () => {
  test.each([
    [[], { host: '127.0.0.1', port: 4747 }],
    [['--host'], { host: '0.0.0.0' }],
    [['--host', '--port', '80'], { host: '0.0.0.0', port: 80 }],
    [['--host', '::1', '--port=0'], { host: '::1', port: 0 }],
    [['--data', 'parties'], { data: join(process.cwd(), 'parties') }],
    [['-h'], { help: true }],
  ])('%j', (words, expected) => {
    expect(readOptions(words)).toMatchObject(expected);
  });

  test.each([
    [['--port', 'eighty'], 'not "eighty"'],
    [['--port', '65536'], '0 to 65535'],
    [['--port='], '0 to 65535'],
    [['--port'], '--port'],
    [['--host='], 'empty address'],
    [['--data='], 'empty folder'],
    [['--prot', '80'], "'--prot'"],
  ])('%j is refused', (words, message) => {
    expect(() => readOptions(words)).toThrow(message);
  });
});

describe('starting', () => {
  test('a busy port is named', async () => {
    const { port, data } = await openRelay();
    await expect(startHost({ host: '127.0.0.1', port, data }, () => {})).rejects.toThrow(
      `Port ${port} is already in use`,
    );
  });

  test('a data folder that cannot be written is named', async () => {
    const file = join(temporaryFolder(), 'file');
    writeFileSync(file, '');
    const data = join(file, 'parties');
    await expect(startHost({ host: '127.0.0.1', port: 0, data }, () => {})).rejects.toThrow(
      `Cannot write to the data folder ${data}`,
    );
  });

  const adapters: any = {
    lo: [{ family: 'IPv4', internal: true, address: '127.0.0.1' }],
    docker0: [{ family: 'IPv4', internal: false, address: '172.17.0.1' }],
    wlan0: [
      { family: 'IPv6', internal: false, address: 'fe80::1' },
      { family: 'IPv4', internal: false, address: '192.168.1.20' },
    ],
  };
  const bound = (address: string) => ({ address, port: 4747, family: '' });

  test('on every network, the code holds the Wi-Fi address and not a virtual one', () => {
    const urls = networkUrls(bound('0.0.0.0'), adapters);
    expect(urls).toEqual(['http://192.168.1.20:4747/', 'http://172.17.0.1:4747/']);
    expect(greeting(localUrl(bound('0.0.0.0')), urls, 'data')).toContain(encodeQR(urls[0], 'term'));
  });

  test('on loopback there is no address for phones', () => {
    expect(networkUrls(bound('127.0.0.1'), adapters)).toEqual([]);
    expect(localUrl(bound('::1'))).toBe('http://[::1]:4747/');
  });
});

describe('the app', () => {
  async function serve() {
    const folder = temporaryFolder();
    const app = join(folder, 'app');
    mkdirSync(join(app, 'assets'), { recursive: true });
    writeFileSync(join(folder, 'secret.txt'), 'secret');
    writeFileSync(join(app, 'index.html'), '<script>start()</script>');
    writeFileSync(join(app, 'assets/main-1.js'), 'code');
    const { port } = await openRelay({}, serveApp(app));

    // `fetch` would tidy the path before sending it.
    const request = (path: string, headers: OutgoingHttpHeaders = {}) =>
      new Promise<IncomingMessage>((resolve, reject) => {
        const options = { host: '127.0.0.1', port, path, headers };
        get(options, (response) => resolve(response.resume())).on('error', reject);
      });
    return { app, request };
  }

  test('comes with its policy, and only files named by their hash are cached', async () => {
    const { request } = await serve();
    const { headers } = await request('/');
    expect(headers['content-security-policy']).toMatch(/script-src 'self' 'sha256-[^']+';/);
    expect(headers['content-security-policy']).toContain("frame-ancestors 'none'");
    expect(headers['cache-control']).toBe('no-cache');
    expect((await request('/assets/main-1.js')).headers['cache-control']).toContain('immutable');
  });

  test.each([
    '/../secret.txt',
    '/%2e%2e/secret.txt',
    '/assets/..%2f..%2fsecret.txt',
    '/..\\secret.txt',
    '/%00',
    '/%',
  ])('%s is not found', async (path) => {
    const { request } = await serve();
    expect((await request(path)).statusCode).toBe(404);
  });

  test('outlives a backwards range and a file that has gone', async () => {
    const { app, request } = await serve();
    expect((await request('/', { range: 'bytes=9-2' })).statusCode).toBe(200);
    rmSync(join(app, 'assets/main-1.js'));
    await expect(request('/assets/main-1.js')).rejects.toThrow('socket hang up');
    expect((await request('/')).statusCode).toBe(200);
  });
});

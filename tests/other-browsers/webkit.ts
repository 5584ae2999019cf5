import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, writeFile } from 'node:fs/promises';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { eventually, PATIENCE_MS, type Engine } from './driver';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** The browser's toolbar is wider than a phone, and a window never answers a size it cannot take. */
async function shrinkToolbar(home: string) {
  const folder = join(home, '.config', 'gtk-3.0');
  await mkdir(folder, { recursive: true });
  await writeFile(join(folder, 'gtk.css'), '* { min-width: 0; margin: 0; padding: 0 }');
}

/** WebKit's WebDriver on a screen of its own. */
async function startWebDriver(env: NodeJS.ProcessEnv) {
  const port = await freePort();
  const screen = ['--auto-servernum', '--server-args=-screen 0 1600x1200x24'];
  const child = spawn('xvfb-run', [...screen, 'WebKitWebDriver', `--port=${port}`], {
    // A group of its own, so that the screen, the driver and the browser all end together.
    detached: true,
    stdio: ['ignore', 'ignore', 'pipe'],
    env: {
      ...env,
      GDK_BACKEND: 'x11',
      // Otherwise GTK starts a message bus that outlives it.
      DBUS_SESSION_BUS_ADDRESS: 'disabled:',
    },
  });
  let complaints = '';
  child.stderr.on('data', (text) => (complaints += text));
  // Comes once every process that shares the pipe has ended.
  const closed = once(child, 'close');
  const end = () => child.exitCode === null && !child.signalCode && process.kill(-child.pid!);
  process.once('exit', end);

  return {
    async send(path: string, body?: object) {
      const url = `http://127.0.0.1:${port}${path}`;
      const response = await fetch(url, {
        method: body ? 'POST' : 'GET',
        body: JSON.stringify(body),
        signal: AbortSignal.timeout(PATIENCE_MS),
      });
      const { value } = await response.json();
      if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}\n${complaints}`);
      return value;
    },
    async stop() {
      process.off('exit', end);
      end();
      await closed;
    },
  };
}

/**
 * Now and then the browser crashes as it starts, before it has any page, and its driver then never
 * answers. Only that is tried again.
 */
async function startSession(env: NodeJS.ProcessEnv, alwaysMatch: object, triesLeft = 3) {
  const { send, stop } = await startWebDriver(env);
  try {
    await eventually(() => send('/status'));
    return { send, stop, session: await send('/session', { capabilities: { alwaysMatch } }) };
  } catch (failure) {
    await stop();
    if ((failure as Error).name !== 'TimeoutError' || triesLeft === 1) throw failure;
    console.warn('WebKit did not start, and is being started again.');
    return startSession(env, alwaysMatch, triesLeft - 1);
  }
}

export const webkit: Engine = {
  name: 'webkit',
  packages: { WebKitWebDriver: 'webkit2gtk-driver', 'xvfb-run': 'xvfb', xauth: 'xauth' },

  async launch({ home, env, proxyPort }) {
    await shrinkToolbar(home);
    const address = `127.0.0.1:${proxyPort}`;
    const proxy = {
      proxyType: 'manual',
      httpProxy: address,
      sslProxy: address,
      noProxy: ['127.0.0.1'],
    };
    const { send, stop, session } = await startSession(env, { proxy });
    const command = (path: string, body?: object) =>
      send(`/session/${session.sessionId}/${path}`, body);
    const evaluate = (expression: string) =>
      command('execute/sync', { script: `return ${expression}`, args: [] });
    const perform = (type: string, actions: object[]) =>
      command('actions', { actions: [{ type, id: type, actions }] });

    return {
      version: `WebKitGTK/${session.capabilities.browserVersion}`,
      goto: (url) => command('url', { url }),
      reload: () => command('refresh', {}),
      async resize({ width, height }) {
        const toolbar = await evaluate('outerHeight - innerHeight');
        await command('window/rect', { width, height: height + toolbar });
      },
      evaluate,
      click: (point) =>
        perform('pointer', [
          { type: 'pointerMove', ...point },
          { type: 'pointerDown', button: 0 },
          { type: 'pointerUp', button: 0 },
        ]),
      type: (text) =>
        perform(
          'key',
          text.split('').flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value }))),
        ),
      async chooseFile(path) {
        const input = await command('element', {
          using: 'css selector',
          value: 'input[type=file]',
        });
        await command(`element/${Object.values<string>(input)[0]}/value`, { text: path });
      },
      screenshot: async () => Buffer.from(await command('screenshot'), 'base64'),
      close: stop,
    };
  },
};

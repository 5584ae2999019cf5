/** Plays the main job in Firefox and WebKit, or in those that are named as arguments. */
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { mkdir, mkdtemp, writeFile } from 'node:fs/promises';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import build from '../e2e/support/build';
import { PHONE } from '../e2e/support/devices';
import { serveSite } from '../support/site';
import type { Engine } from './driver';
import { firefox } from './firefox';
import { notedProblems } from './in-page';
import { Player } from './player';
import { requirePackages } from '../support/programs';
import { playAndBackUp, restore } from './scenario';
import { webkit } from './webkit';

const ENGINES = [firefox, webkit];

function engineNamed(name: string) {
  const engine = ENGINES.find((each) => each.name === name);
  assert(
    engine,
    `There is no engine ${name}. Choose from ${ENGINES.map((each) => each.name).join(', ')}.`,
  );
  return engine;
}

/** Starts a browser with nothing stored. A failure leaves a screenshot in test-results/. */
async function onNewDevice<Result>(engine: Engine, play: (player: Player) => Promise<Result>) {
  const home = await mkdtemp(join(scratch, engine.name));
  const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith('XDG_'));
  const env = { ...Object.fromEntries(inherited), HOME: home, TMPDIR: home };
  const proxyPort = (deadEnd.address() as AddressInfo).port;
  const driver = await engine.launch({ home, env, proxyPort });
  try {
    console.log(`${driver.version}: a new device`);
    await driver.resize(PHONE.viewport);
    const player = new Player(driver, home);
    const result = await play(player);
    assert.equal(await player.inPage(notedProblems), '');
    return result;
  } catch (failure) {
    await mkdir('test-results', { recursive: true });
    const picture = await driver.screenshot().catch(() => undefined);
    if (picture) await writeFile(`test-results/${engine.name}.png`, picture);
    throw failure;
  } finally {
    await driver.close();
  }
}

async function check(engine: Engine) {
  requirePackages(engine.packages);
  const site = await serveSite();
  try {
    const backup = await onNewDevice(engine, (player) => playAndBackUp(player, site));
    await site.start();
    await onNewDevice(engine, (player) => restore(player, site, backup));
  } finally {
    await site.stop();
  }
}

const names = process.argv.slice(2);
const chosen = names.length > 0 ? names.map(engineNamed) : ENGINES;
build();

const scratch = mkdtempSync(join(tmpdir(), 'fleshwound-engines-'));
const tidyUp = () => rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
  // The drivers end their browsers on `exit`, which a signal would skip. The folder goes after them.
  process.on(signal, () => process.on('exit', tidyUp).exit(1));
}

const deadEnd = createServer((socket) => socket.destroy()).unref();
await once(deadEnd.listen(0, '127.0.0.1'), 'listening');

for (const engine of chosen) {
  try {
    await check(engine);
    console.log(`${engine.name} passed`);
  } catch (failure) {
    console.error(`${engine.name} FAILED`, failure);
    process.exitCode = 1;
  }
}
tidyUp();

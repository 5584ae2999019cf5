// A table of devices, each a browser of its own with a profile, a camera and the app installed.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium, expect, type Page } from '@playwright/test';
import { NO_WEBRTC_TRAFFIC, launchOptions } from '../../support/chromium';
import { PHONE, TABLET, waitUntilCached, watchForProblems } from '../support';
import { cameraFlags, photograph, writeFilm } from './film';
import { startFirefox } from './firefox';
import { makeNetwork, type Host } from './network';

const SERVE = fileURLToPath(new URL('serve.ts', import.meta.url));

export interface Device {
  page: Page;
  film: string;
  /** Absent at a table with no network. */
  host: Host;
}

async function install(page: Page, prefix: string[]) {
  const [command, ...rest] = [...prefix, process.execPath, '--import', 'tsx', SERVE];
  const server = spawn(command!, rest, { stdio: ['pipe', 'pipe', 'inherit'] });
  const stopped = once(server, 'exit');
  try {
    await page.goto(String(await once(server.stdout, 'data')).trim());
    await waitUntilCached(page);
  } finally {
    server.stdin.end();
    await stopped;
  }
}

/** Without a network, the browsers have no WebRTC at all, so that nothing can leave the machine. */
export async function setTable({ hasNetwork }: { hasNetwork: boolean }) {
  const folder = mkdtempSync(join(tmpdir(), 'fleshwound-'));
  const network = hasNetwork ? await makeNetwork() : undefined;
  const browsers: { close(): Promise<void> }[] = [];
  const problems: string[] = [];
  let count = 0;

  /** A browser with nothing installed, on a new host unless one is given. */
  async function addBrowser(
    screen = PHONE,
    onHost?: Host,
    hasCamera = true,
    flags: string[] = [],
  ): Promise<Device> {
    const name = join(folder, `device${++count}`);
    const film = `${name}.y4m`;
    writeFilm(film, []);
    const host = onHost ?? (await network?.addHost());
    const launch = launchOptions([...cameraFlags(film), ...flags]);
    if (host) {
      const script = `#!/bin/sh\nexec ${host.prefix.join(' ')} '${launch.executablePath}' "$@"\n`;
      writeFileSync(`${name}.sh`, script, { mode: 0o755 });
      launch.executablePath = `${name}.sh`;
      launch.args = launch.args.filter((flag) => flag !== NO_WEBRTC_TRAFFIC);
    }
    // Playwright denies whatever is not granted.
    const permissions = hasCamera ? ['camera', 'local-network-access'] : ['local-network-access'];
    const context = await chromium.launchPersistentContext(name, {
      ...launch,
      ...screen,
      permissions,
    });
    browsers.push(context);
    context.setDefaultTimeout(30_000);
    watchForProblems(context, problems);
    if (!host) await context.addInitScript('delete window.RTCPeerConnection');
    return { page: context.pages()[0]!, film, host: host! };
  }

  async function addDevice(screen: typeof PHONE, hasCamera: boolean, flags?: string[]) {
    const device = await addBrowser(screen, undefined, hasCamera, flags);
    await install(device.page, network ? device.host.prefix : []);
    return device;
  }

  return {
    problems,
    addHost: () => network!.addHost(),
    addBrowser,
    addTablet: () => addDevice(TABLET, true),
    addPhone: ({ hasCamera = true, flags = [] as string[] } = {}) =>
      addDevice(PHONE, hasCamera, flags),
    async addFirefox() {
      const firefox = await startFirefox(
        await network!.addHost(),
        mkdtempSync(join(folder, 'fox')),
      );
      browsers.push(firefox);
      return firefox;
    },
    async clear() {
      await Promise.all(browsers.map((browser) => browser.close()));
      network?.close();
      rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}

export type Table = Awaited<ReturnType<typeof setTable>>;

/** Holds one device's code up to the other's camera until `isTaken` passes, and gives the time taken. */
export async function scan(
  from: Device,
  label: string,
  to: Device,
  isTaken: () => Promise<unknown>,
) {
  const pictures = await photograph(from.page.getByRole('img', { name: label }));
  writeFilm(to.film, pictures);
  const start = performance.now();
  await isTaken();
  const elapsed = performance.now() - start;
  writeFilm(to.film, []);
  return elapsed;
}

export function sees({ page }: Device, text: string | RegExp, timeout?: number) {
  return expect(page.getByText(text).first()).toBeVisible({ timeout });
}

export function tap({ page }: Device, name: string | RegExp) {
  const exact = true;
  return page
    .getByRole('button', { name, exact })
    .or(page.getByRole('link', { name, exact }))
    .click();
}

/** Both are on their Connect screens, and the GM is scanning. */
export async function swapPairingCodes(gm: Device, phone: Device, isTaken: () => Promise<unknown>) {
  const reply = 'Reply for a live link';
  await scan(phone, 'Your code for a live link', gm, () =>
    expect(gm.page.getByRole('img', { name: reply })).toBeVisible(),
  );
  await scan(gm, reply, phone, isTaken);
}

export function pair(gm: Device, phone: Device) {
  return swapPairingCodes(gm, phone, () => sees(phone, 'Live with the GM'));
}

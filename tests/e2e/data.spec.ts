import { execSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, devices, type Page } from '@playwright/test';
import { acolyte, MAIL, wfrpActor } from '../files/actors';
import { launchOptions } from '../support/chromium';
import { expect, openSample, PHONE, TABLET, test as base, waitUntilCached } from './support';
import { expectAccessible } from './support/access';
import { enterRolls, expectStatus, tap } from './support/sheet';

const test = base.extend<{ folder: string }>({
  folder: async ({}, provide) => {
    const folder = mkdtempSync(join(tmpdir(), 'fleshwound-'));
    await provide(folder);
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  },
});

const DAY_MS = 24 * 60 * 60 * 1000;
const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name }).first();
const banner = (page: Page, name: string) => page.getByRole('complementary', { name });

/** Leaves Evan at Light 5, with the outcome on screen. */
async function takeHit(page: Page) {
  await tap(page, /^Torso/, 'Explosive', '1', '3', 'Use my dice');
  await enterRolls(page, 62);
  await expect(page.getByRole('heading', { name: 'Light injury' })).toBeVisible();
}

async function downloaded(page: Page) {
  const [download] = await Promise.all([page.waitForEvent('download'), tap(page, 'Download')]);
  await tap(page, 'Close');
  return readFileSync(await download.path(), 'utf8');
}

async function choose(page: Page, files: Record<string, string>) {
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    tap(page, 'Choose files'),
  ]);
  await chooser.setFiles(
    Object.entries(files).map(([name, text]) => ({
      name,
      mimeType: 'text/plain',
      buffer: Buffer.from(text),
    })),
  );
}

async function restore(page: Page, text: string) {
  await page.goto('./#/files');
  await choose(page, { 'renamed (1).txt': text });
  await tap(page, 'Restore');
  await expect(page.getByText('Restored', { exact: true })).toBeVisible();
}

async function wipe(page: Page) {
  const { origin } = new URL(page.url());
  await page.goto('about:blank');
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Storage.clearDataForOrigin', { origin, storageTypes: 'all' });
  await page.goto('./');
  await expect(page.getByRole('button', { name: 'Try a sample character' })).toBeVisible();
}

/** Writes ever smaller blocks of noise to another database, until not one more byte fits. */
function fillStorage(page: Page) {
  return page.evaluate(async () => {
    const opening = indexedDB.open('filler');
    opening.onupgradeneeded = () =>
      opening.result.createObjectStore('noise', { autoIncrement: true });
    await new Promise((resolve) => (opening.onsuccess = resolve));
    for (let size = 2 ** 20; size >= 1;) {
      const writing = opening.result.transaction('noise', 'readwrite');
      writing.objectStore('noise').add(new Uint8Array(size).map(() => Math.random() * 256));
      await new Promise((resolve) => (writing.oncomplete = writing.onabort = resolve));
      if (writing.error) size /= 4;
    }
  });
}

/** Changes one row of a table, as a failing disk might. */
function damage(page: Page, table: string, fields: object, index = 0) {
  return page.evaluate(
    ([name, changes, at]) =>
      new Promise((resolve) => {
        const opening = indexedDB.open('fleshwound');
        opening.onsuccess = () => {
          const store = opening.result.transaction(name, 'readwrite').objectStore(name);
          const rows = store.getAll();
          rows.onsuccess = () => {
            const row = rows.result[at];
            const record = 'record' in changes && {
              record: { ...row.record, ...(changes.record as object) },
            };
            store.put({ ...row, ...changes, ...record });
          };
          store.transaction.oncomplete = () => resolve(opening.result.close());
        };
      }),
    [table, fields, index] as const,
  );
}

test('killing the browser loses neither a saved hit nor a half-entered one @installed', async ({
  site,
  folder,
}) => {
  async function session(play: (page: Page) => Promise<void>) {
    const context = await chromium.launchPersistentContext(folder, {
      ...launchOptions(),
      ...PHONE,
    });
    const devtools = await context.browser()!.newBrowserCDPSession();
    const { processInfo } = await devtools.send('SystemInfo.getProcessInfo');
    const closed = context.waitForEvent('close', { timeout: 0 });
    try {
      const page = await context.newPage();
      await page.goto(site.url);
      await play(page);
    } finally {
      // The browser leads a process group of its own, so this kills its helpers in the same instant.
      const { id } = processInfo.find(({ type }) => type === 'browser')!;
      process.kill(process.platform === 'win32' ? id : -id, 'SIGKILL');
      await closed;
    }
  }

  await session(async (page) => {
    await tap(page, 'Try a sample character');
    await takeHit(page);
  });
  await session(async (page) => {
    await expectStatus(page, 'Light 5');
    await tap(page, /^Head/, '1', '7');
    await page.reload();
    await expect(page.getByRole('dialog')).toContainText('Damage 17');
  });
  await session((page) => expect(page.getByRole('dialog')).toContainText('Damage 17'));
});

test('with storage full, a hit is kept, exported, and saved once there is room @installed', async ({
  page,
  site,
  newDevice,
}) => {
  const devtools = await page.context().newCDPSession(page);
  const { origin } = new URL(site.url);
  await page.goto('./licenses.txt');
  await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 8_000_000 });
  await openSample(page);
  await waitUntilCached(page);
  await fillStorage(page);

  await takeHit(page);
  await expect(page.getByRole('dialog')).toContainText('Not saved');
  await tap(page, 'Done');
  await expect(banner(page, 'Storage')).toContainText(
    'Not saved: Hit to the torso. This device’s storage is full',
  );
  await expectStatus(page, 'Uninjured');
  await expectAccessible(page);

  await tap(page, 'Export');
  const other = await newDevice();
  await restore(other, await downloaded(page));
  await link(other, /Evan/).click();
  await expectStatus(other, 'Light 5');

  await devtools.send('Storage.overrideQuotaForOrigin', { origin });
  await expect(banner(page, 'Storage')).toBeHidden();
  await page.reload();
  await expectStatus(page, 'Light 5');
});

test('with storage denied from the start, the app says so, and two taps make one character', async ({
  page,
}) => {
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
  });
  await page.goto('./');
  await expect(banner(page, 'Storage')).toContainText('denies this app storage');
  await tap(page, 'Try a sample character');
  await expect(banner(page, 'Storage')).toContainText('Not saved: Create Evan.');
  await tap(page, 'Try a sample character');

  await page.evaluate(() => Reflect.deleteProperty(indexedDB, 'open'));
  await expect(banner(page, 'Storage')).toBeHidden();
  await page.goto('./#/home');
  await expect(page.getByRole('link', { name: /Evan/ })).toHaveCount(1);
});

test('a broken sheet offers a backup, and a repair mends it', async ({ page }) => {
  await openSample(page);
  await takeHit(page);
  await tap(page, 'Done');
  await damage(page, 'snapshots', { record: { sheet: {} } });
  await page.reload();
  await expect(page.getByRole('heading', { name: 'This screen failed' })).toBeVisible();
  await tap(page, 'Make a backup');
  expect(await downloaded(page)).toContain('Hit to the torso');
  await tap(page, 'Repair and reload');
  await expectStatus(page, 'Light 5');

  await damage(page, 'entries', { summary: { not: 'text' }, steps: 7 }, 1);
  await link(page, 'Log').click();
  await expect(page.getByText('A damaged event')).toBeVisible();
});

test('a wiped device gets everything back from a backup, and a second restore changes nothing', async ({
  page,
}) => {
  await openSample(page);
  await takeHit(page);
  await tap(page, 'Done');
  await page.goto('./#/files');
  await expect(page.getByText(/^Storage is (not )?persistent/)).toBeVisible();
  await tap(page, 'Back up everything');
  const backup = await downloaded(page);
  await expect(page.getByText(/^Last backup: .* No change since/)).toBeVisible();

  await wipe(page);
  await restore(page, `\uFEFF${backup.replaceAll('\n', '\r\n')}`);
  await link(page, /Evan/).click();
  await expectStatus(page, 'Light 5');

  await page.goto('./#/files');
  await choose(page, { 'again.json': backup });
  await expect(page.getByText('This device already has all of it.')).toBeVisible();
  await expectAccessible(page);
});

test('a wiped phone gets its character back from the GM, and a wiped GM from a backup', async ({
  page,
  newDevice,
}) => {
  const gm = await newDevice(TABLET);
  await gm.goto('./');
  await tap(gm, 'Try a sample party');
  await gm.waitForURL(/board/);
  const connect = gm.url().replace('board', 'connect');
  const changesOf = (device: Page) =>
    device.getByRole('textbox', { name: 'Changes from this device' });
  async function carry(from: Page, to: Page) {
    await to.getByLabel('Paste a code').fill(await changesOf(from).inputValue());
    await tap(to, 'Read the code');
    await expect(to.getByLabel('Paste a code')).toHaveValue('');
  }

  await gm.goto('./#/files');
  await gm.getByText('One party or character').click();
  await tap(gm, /^Copy for players/);
  await restore(page, await downloaded(gm));
  await tap(page, /^Claim Evan/);
  await tap(page, /^Head/, '9', '9', /apply$/i, 'Done');
  await expect(page.getByRole('banner')).toContainText('Dead');
  for (const device of [page, gm]) {
    await device.goto(connect);
    await device.getByText('Use text or a file').click();
  }
  await carry(page, gm);

  await gm.goto('./#/files');
  await tap(gm, 'Back up everything');
  const backup = await downloaded(gm);
  await wipe(gm);
  await restore(gm, backup);
  await link(gm, /The sample party/).click();
  await expect(gm.getByText('Evan’s phone has never connected to this device')).toBeVisible();

  await wipe(page);
  await link(page, 'Join a party').click();
  await gm.goto(connect);
  for (const device of [page, gm]) await device.getByText('Use text or a file').click();
  await carry(gm, page);
  await tap(page, /^Claim Evan/, 'Take Evan over');
  await expect(page.getByRole('banner')).toContainText('Dead');
});

test(
  'one tap updates, the data is whole offline, and an old tab keeps working @installed',
  { tag: '@long' },
  async ({ page, context, site, folder }) => {
    test.slow();
    // Not minified, so that every file of it has another name.
    execSync(`npx vite build --minify false --outDir "${folder}"`, {
      stdio: 'ignore',
    });
    const script = (tab: Page) => tab.locator('script[type=module]').getAttribute('src');
    await openSample(page);
    await takeHit(page);
    await tap(page, 'Done');
    await waitUntilCached(page);
    const first = await script(page);
    const old = await context.newPage();
    await old.goto('./');
    await expectStatus(old, 'Light 5');
    let reloads = 0;
    old.on('load', () => reloads++);

    await site.start(folder);
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await expect(banner(page, 'New version')).toBeVisible({ timeout: 30_000 });
    await site.stop();
    await Promise.all([page.waitForEvent('load'), tap(page, 'Update')]);
    await expectStatus(page, 'Light 5');
    expect(await script(page)).not.toBe(first);

    const log = /sheet:[^/]+/.exec(page.url())![0];
    const screens = ['home', 'new', 'new-party', 'settings', 'files', 'connect'].concat(
      ['edit', 'print', 'rules', 'tables'].map((screen) => `${screen}/${log}`),
      ['effects', 'recovery', 'log', 'party', 'body'].map((tab) => `sheet/${log}/${tab}`),
    );
    for (const tab of [page, old]) {
      for (const screen of screens) {
        await tab.goto(`./#/${screen}`);
        await expect(tab.getByRole('main'), screen).toContainText(/\w/);
        await expect(tab.getByText('This screen failed'), screen).toBeHidden();
      }
    }
    await tap(old, /^Undo/);
    await expectStatus(page, 'Uninjured');
    expect([reloads, await script(old)]).toEqual([0, first]);

    await Promise.all([old.waitForEvent('load'), tap(old, 'Update')]);
    expect(await script(old)).toBe(await script(page));
  },
);

test('Foundry characters come in by picker, drop and paste', async ({ page, context }) => {
  await page.goto('./#/files');
  await choose(page, {
    'gretel.json': JSON.stringify(wfrpActor({ items: [MAIL] })),
    'ishta.json': JSON.stringify(acolyte('dark-heresy')),
    'coat.json': JSON.stringify(MAIL),
  });
  await expect(page.getByRole('alert')).toContainText(
    'coat.json: “Mail Coat” (armour) is not a character',
  );
  const preview = page.getByRole('group', { name: 'From Foundry VTT' });
  await expect(preview).toContainText('Wounds 9 of 13');
  await expect(preview).toContainText('Armour: Left arm 2, Right arm 2, Body 2');
  await expectAccessible(page);
  await tap(page, 'Import 2 characters');
  await link(page, /Ishta Vane/).click();
  await expect(page.getByRole('banner')).toContainText('T 44 · TB 6');

  await page.goto('./#/files');
  const dataTransfer = await page.evaluateHandle((text) => {
    const dropped = new DataTransfer();
    dropped.items.add(new File([text], 'gretel'));
    return dropped;
  }, JSON.stringify(wfrpActor()));
  await page
    .getByRole('heading', { name: 'Restore or import' })
    .dispatchEvent('drop', { dataTransfer });
  await expect(preview).toContainText('You already have a character of this name');

  await context.grantPermissions(['clipboard-write']);
  await page.evaluate(
    (text) => navigator.clipboard.writeText(text),
    JSON.stringify(wfrpActor({ name: 'Udo' })),
  );
  await page.getByLabel('Or paste here').press('ControlOrMeta+v');
  await tap(page, 'Import 1 character');
  await expect(page.getByRole('banner')).toContainText('Udo');
});

test('an iPhone is told to install first, and its characters move across by the clipboard', async ({
  newDevice,
}) => {
  const iphone = {
    ...PHONE,
    userAgent: devices['iPhone 15'].userAgent,
    permissions: ['clipboard-read', 'clipboard-write'],
  };
  const tab = await newDevice(iphone);
  await tab.goto('./');
  await expect(tab.getByText(/Home Screen before you make a character/)).toBeInViewport();
  await expect(tab.getByRole('button', { name: 'Try a sample character' })).toBeInViewport();
  await openSample(tab);
  await tab.goto('./#/home');
  await tab.getByText('How to install').click();
  await tap(tab, 'Back up everything', 'Copy');
  await expect(tab.getByText(/^Copied/)).toBeVisible();

  const installed = await newDevice(iphone);
  await installed.addInitScript(() => Object.assign(navigator, { standalone: true }));
  await installed.goto('./');
  await installed.getByText('Move them here').click();
  await link(installed, 'Restore a backup').click();
  await installed.getByLabel('Or paste here').press('ControlOrMeta+v');
  await tap(installed, 'Restore');
  await expect(link(installed, /Evan/)).toBeVisible();
});

test('after a week with no backup, the sheet itself says so, until it is put off', async ({
  page,
}) => {
  await openSample(page);
  await takeHit(page);
  await tap(page, 'Done');
  await expect(banner(page, 'Backup reminder')).toBeHidden();
  await page.clock.setFixedTime(Date.now() + 8 * DAY_MS);
  await page.reload();
  await expect(banner(page, 'Backup reminder')).toContainText('no backup yet');
  await tap(page, 'Later');
  await expect(banner(page, 'Backup reminder')).toBeHidden();
});

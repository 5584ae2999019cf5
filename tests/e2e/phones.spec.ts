import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { devices, type Page } from '@playwright/test';
import { BUILT_APP } from '../support/site';
import { expect, openSample, PHONE, TABLET, test } from './support';
import { openTab } from './support/aftermath';
import { makeOld } from './support/old-browser';
import { enterRolls, expectStatus, tap } from './support/sheet';

/** The colours of everything on the screen, and how many columns each grid has. */
function layoutOf(page: Page) {
  return page.locator('#root *').evaluateAll((all) =>
    all.map((element) => {
      const style = getComputedStyle(element);
      const columns = style.gridTemplateColumns.split(' ').length;
      const colours = [style.color, style.backgroundColor, style.borderColor, style.fill];
      return [element.getAttribute('class'), columns, ...colours].join(' ');
    }),
  );
}

test.describe('with only what iOS 15.4 and Chrome 100 have', () => {
  const plain = { serviceWorkers: 'block', reducedMotion: 'reduce' } as const;

  test('a player’s sheet works, in the colours and columns of a new browser', async ({
    newDevice,
  }) => {
    const [old, recent] = [
      await newDevice({ ...PHONE, ...plain }),
      await newDevice({ ...PHONE, ...plain }),
    ];
    await makeOld(old.context());
    for (const page of [old, recent]) {
      await openSample(page);
      await tap(page, /^Torso/, '1', '3', 'Use my dice');
      await enterRolls(page, 71);
      await tap(page, 'Done');
      await expectStatus(page, /Heavy/);
    }
    expect(await old.evaluate(() => ['groupBy' in Object, 'canParse' in URL])).toEqual([
      false,
      false,
    ]);
    await expect(async () => expect(await layoutOf(old)).toEqual(await layoutOf(recent))).toPass({
      timeout: 10_000,
    });

    await expect(old.getByRole('button', { name: /^Left leg/ })).toBeInViewport();
    await openTab(old, 'Log');
    await expect(old.getByRole('main').getByText('Created')).toBeVisible();
    await old.goto('./#/files');
    const download = old.waitForEvent('download');
    await tap(old, 'Back up everything', 'Download');
    expect(readFileSync(await (await download).path(), 'utf8')).toContain('Evan');
  });

  test('the GM’s board works', async ({ newDevice }) => {
    const page = await newDevice({ ...TABLET, ...plain });
    await makeOld(page.context());
    await page.goto('./');
    await tap(page, 'Try a sample party', 'Hit Evan');
    // The board rolls a location, and at some of them this hit would need no dice.
    await page.getByLabel('Location for Evan', { exact: true }).selectOption('head');
    await tap(page, '9', 'Roll and apply', 'Done');
    await page.getByRole('link', { name: 'Connect' }).click();
    await expect(page.getByRole('heading', { name: /^Connect/ })).toBeVisible();
  });

  test('the stand-ins for the newer array methods give what the real ones give', async ({
    page,
  }) => {
    const samples = () => {
      const list = Object.freeze([3, 10, 2]);
      const sorted = [
        list.map(String).toSorted(),
        list.toSorted((a, b) => a - b),
        list.toReversed(),
      ];
      return [...sorted, list.toSpliced(1), list.toSpliced(1, 1, 7, 8), list.with(-1, 0)];
    };
    await makeOld(page.context());
    await page.goto('./');
    expect(await page.evaluate(() => String([].toSorted))).not.toContain('native code');
    expect(await page.evaluate(samples)).toEqual(samples());
  });

  test('no script has a pattern that looks behind or a selector with :has, which would throw', () => {
    const folder = join(BUILT_APP, 'assets');
    const isTooNew = (name: string) =>
      /\(\?<[=!]|\w:has\(/.test(readFileSync(join(folder, name), 'utf8'));
    expect(readdirSync(folder).filter((name) => name.endsWith('.js') && isTooNew(name))).toEqual(
      [],
    );
  });
});

test('an older browser is told so, and nothing is stored', async ({ page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(window, 'CSSLayerBlockRule'));
  await page.goto('./', { waitUntil: 'commit' });
  await expect(page.getByText(/too old for Fleshwound.*15\.4.*Chrome 100/)).toBeVisible();
  await page.waitForFunction(() => document.readyState === 'complete');
  expect(await page.evaluate(() => indexedDB.databases())).toEqual([]);
});

function grantWakeLock() {
  const request = async () => Object.assign(new EventTarget(), { release: async () => {} });
  Object.defineProperty(navigator, 'wakeLock', { value: { request } });
}

test.describe('an installed iPhone app', () => {
  test.use({ userAgent: devices['iPhone 15'].userAgent.replace(/OS \d+_\d+/, 'OS 17_5') });
  test.beforeEach(({ page }) =>
    page.addInitScript(() => {
      Object.assign(navigator, {
        standalone: true,
        canShare: () => true,
        async share({ files }: ShareData) {
          const refusal = sessionStorage.getItem('refusal');
          if (refusal) throw new DOMException('', refusal);
          sessionStorage.setItem('shared', files![0].name);
        },
      });
    }),
  );
  const refuseWith = (page: Page, error: string) =>
    page.evaluate((name) => sessionStorage.setItem('refusal', name), error);
  const shared = (page: Page) => page.evaluate(() => sessionStorage.getItem('shared'));

  test('saves a backup by the share sheet, and counts it only once it has left', async ({
    page,
  }) => {
    await openSample(page);
    await page.goto('./#/files');
    const dialog = page.getByRole('dialog');
    const save = dialog.getByRole('button', { name: 'Save or share' });
    for (const [error, words] of [
      ['AbortError', 'Nothing was saved.'],
      ['NotAllowedError', 'This device refused that'],
    ]) {
      await refuseWith(page, error);
      await tap(page, 'Back up everything');
      await save.press('Enter');
      await expect(dialog).toContainText(words);
      await expect(dialog.getByRole('button', { name: 'Download' })).toBeHidden();
      await page.keyboard.press('Escape');
      await expect(page.getByText(/no backup/i)).toBeVisible();
    }

    await refuseWith(page, '');
    await tap(page, 'Back up everything');
    await save.press('Enter');
    await expect(dialog).toContainText('Saved or sent.');
    expect(await shared(page)).toMatch(/^fleshwound-backup-.*\.json$/);
    await expect(page.getByText(/no backup/i)).toBeHidden();
  });

  test('says that it cannot keep the screen awake, though it is given the lock', async ({
    page,
  }) => {
    await page.addInitScript(grantWakeLock);
    await page.goto('./');
    await tap(page, 'Try a sample party');
    await expect(page.getByText(/cannot keep this screen awake.*Auto-Lock/)).toBeVisible();
  });
});

test('the board says so where there is no wake lock, and only there', async ({
  page,
  newDevice,
}) => {
  const without = await newDevice();
  await without.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, 'wakeLock'));
  await page.addInitScript(grantWakeLock);
  for (const each of [page, without]) {
    await each.goto('./');
    await tap(each, 'Try a sample party');
    await expect(each.getByRole('article').first()).toBeVisible();
  }
  await expect(without.getByText(/cannot keep this screen awake/)).toBeVisible();
  await expect(page.getByText(/cannot keep this screen awake/)).toBeHidden();
});

test('a wake lock that Safari grants only in a tap is asked for at the next tap', async ({
  page,
}) => {
  await page.addInitScript(() => {
    async function request() {
      if (window.event?.type !== 'click') throw new DOMException('', 'NotAllowedError');
      const { dataset } = document.documentElement;
      dataset.locks = `${Number(dataset.locks ?? 0) + 1}`;
      return Object.assign(new EventTarget(), { release: async () => {} });
    }
    Object.defineProperty(navigator, 'wakeLock', { value: { request } });
  });
  await page.goto('./');
  await tap(page, 'Try a sample party');
  await expect(page.getByRole('article').first()).toBeVisible();
  await page.reload();
  const warning = page.getByText(/cannot keep this screen awake/);
  await expect(warning).toBeVisible();

  const title = page.getByRole('heading', { level: 1 });
  await title.click();
  await expect(warning).toBeHidden();
  await title.click();
  await expect(page.locator('html')).toHaveAttribute('data-locks', '1');
});

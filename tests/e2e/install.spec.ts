import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative, sep } from 'node:path';
import { chromium } from '@playwright/test';
import { launchOptions } from '../support/chromium';
import { BUILT_APP } from '../support/site';
import { expect, openSample, test, waitUntilCached } from './support';
import { enterRolls, expectStatus, tap } from './support/sheet';

test.describe('with no service worker', () => {
  test('what play needs comes with the sheet, so that it goes on if the server stops', async ({
    page,
    site,
  }) => {
    await openSample(page);
    await site.stop();

    await tap(page, /^Torso/, '1', '3', 'Use my dice');
    await enterRolls(page, 71);
    await tap(page, 'Done');
    await expectStatus(page, /Heavy/);
    await tap(page, /All tests/, 'Close', 'Undo');
    await expectStatus(page, /Uninjured/);
    // None of these may need settling, which loads on first use.
    await tap(page, 'Redo', /^Head/, '5', 'Apply', 'Done', 'Undo', 'Undo', 'Redo');
    await expectStatus(page, /Heavy/);
    await expect(page.getByRole('alert')).toHaveCount(0);
  });

  for (const [theme, colour] of [
    [undefined, 'rgb(18, 17, 16)'],
    ['light', 'rgb(246, 241, 231)'],
  ]) {
    test(`the ${theme ?? 'default'} theme is painted before any file arrives`, async ({ page }) => {
      await page.route('**/assets/**', (route) => route.abort());
      await page.addInitScript(
        (chosen) => chosen && localStorage.setItem('fleshwound.theme', chosen),
        theme,
      );
      await page.goto('./');
      await expect(page.locator('html')).toHaveCSS('background-color', colour!);
    });
  }
});

test('on a static host the page still runs no script but its own', async ({ page, problems }) => {
  await page.goto('./');
  const title = await page.evaluate(() => {
    const script = document.createElement('script');
    script.textContent = 'document.title = "changed"';
    document.head.append(script);
    return document.title;
  });

  expect(title).not.toBe('changed');
  await expect.poll(() => problems).toEqual([expect.stringContaining('script-src')]);
  problems.length = 0;
});

test.describe('under a sub-path @installed', () => {
  test.use({ sitePath: '/games/fleshwound/' });

  test('the browser finds it installable, with pictures of the sizes stated', async ({ site }) => {
    // Nothing is installable in the private windows that tests usually get.
    const profile = mkdtempSync(join(tmpdir(), 'fleshwound-'));
    const context = await chromium.launchPersistentContext(profile, launchOptions());
    try {
      const page = await context.newPage();
      await page.goto(site.url);
      await waitUntilCached(page);
      const devtools = await context.newCDPSession(page);
      const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
      expect(installabilityErrors).toEqual([]);

      const { url, data } = await devtools.send('Page.getAppManifest');
      const manifest = JSON.parse(data!);
      expect(new URL(manifest.start_url, url).href).toBe(site.url);
      expect(manifest.icons).toContainEqual(expect.objectContaining({ purpose: 'maskable' }));
      expect(manifest.id).toBe('/fleshwound/');
      for (const form_factor of ['narrow', 'wide']) {
        expect(manifest.screenshots).toContainEqual(expect.objectContaining({ form_factor }));
      }
      const apple = await page.locator('link[rel=apple-touch-icon]').getAttribute('href');
      const pictures = [
        ...manifest.icons,
        ...manifest.screenshots,
        { src: apple, sizes: '180x180' },
      ];
      for (const { src, sizes } of pictures) {
        const measured = await page.evaluate(async (address) => {
          const image = await createImageBitmap(await (await fetch(address)).blob());
          return `${image.width}x${image.height}`;
        }, src);
        expect(measured, src).toBe(sizes);
      }
    } finally {
      await context.close();
      rmSync(profile, { recursive: true });
    }
  });

  test('after one visit every file and font is there with the server stopped', async ({
    page,
    site,
  }) => {
    await page.goto('./');
    await waitUntilCached(page);
    await site.stop();
    await openSample(page);

    const needed = readdirSync(BUILT_APP, { recursive: true, withFileTypes: true })
      .filter((file) => file.isFile())
      .map((file) => relative(BUILT_APP, join(file.parentPath, file.name)).replaceAll(sep, '/'))
      // The worker is kept by the browser, and .woff is a fallback that no supported browser takes.
      .filter((path) => !/^(sw\.js|workbox-\w+\.js|licenses\.txt)$|\.woff$/.test(path))
      .filter((path) => !path.startsWith('screenshots/'));
    const missing = await page.evaluate(async (paths) => {
      const found = await Promise.all(paths.map((path) => fetch(path).catch(() => undefined)));
      return paths.filter((_, index) => !found[index]?.ok);
    }, needed);
    expect(missing).toEqual([]);

    const families = await page.evaluate(async () => {
      const faces = await Promise.all([...document.fonts].map((face) => face.load()));
      return [...new Set(faces.map((face) => face.family.replaceAll('"', '')))].sort();
    });
    expect(families).toEqual(['Barlow', 'Barlow Condensed']);
  });
});

// The real worker, in each place where the app must run. Unit tests run its jobs without it.
import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expect, openSample, test, waitUntilCached } from './support';
import { makeOld } from './support/old-browser';
import { tap, typeOnPad } from './support/sheet';

/** These odds take too many runs of the rules to be found on the page. */
async function expectOddsFromWorker(page: Page) {
  await tap(page, /^Torso/);
  await typeOnPad(page, 20);
  await tap(page, /^d10/);
  await expect(page.getByRole('list', { name: 'Odds' })).toHaveText('Dead 100%');
  expect(page.workers()).toHaveLength(1);
}

test('it starts with no network, on the first visit @installed', async ({ page, site }) => {
  await openSample(page);
  await waitUntilCached(page);
  expect(page.workers()).toEqual([]);
  await site.stop();
  await expectOddsFromWorker(page);
});

test('it starts on plain http', async ({ page, site }) => {
  await openSample(page, site.url.replace(/localhost|127\.0\.0\.1/, 'table.test'));
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await expectOddsFromWorker(page);
});

test.describe(() => {
  test('it runs with only what the oldest browsers have', async ({ page, context }) => {
    await makeOld(context);
    await openSample(page);
    await expectOddsFromWorker(page);
    expect(await page.workers()[0]!.evaluate(() => 'groupBy' in Object)).toBe(false);
  });

  test('where it cannot be loaded, a hit can still be taken and a backup made', async ({
    page,
    context,
    problems,
  }) => {
    await context.route('**/assets/worker-*.js', (route) => route.abort());
    await openSample(page);
    await tap(page, /^Torso/);
    await typeOnPad(page, 20);
    await tap(page, /^d10/);
    await expect(page.getByText('This could not be worked out')).toBeVisible();
    await tap(page, 'Close', /^Torso/, '1', '3', 'Roll and apply', 'Done');

    await page.goto('./#/files');
    const download = page.waitForEvent('download');
    await tap(page, 'Back up everything', 'Download');
    expect(readFileSync(await (await download).path(), 'utf8')).toContain('Hit to the torso');
    problems.length = 0;
  });
});

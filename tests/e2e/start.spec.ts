// The page reads the database while its main script is still on the way.
import type { Page } from '@playwright/test';
import { expect, openSample, test } from './support';
import { enterRolls, expectStatus, tap } from './support/sheet';

test.use({ serviceWorkers: 'block' });

/** Gives the function that lets the script through. */
async function openWithoutScript(page: Page, url: string) {
  let letThrough = () => {};
  const held = new Promise<void>((resolve) => (letThrough = resolve));
  await page.route('**/assets/index-*.js', (route) => held.then(() => route.continue()));
  await page.goto(url, { waitUntil: 'commit' });
  await expect.poll(() => page.evaluate(() => 'headStart' in window)).toBe(true);
  return letThrough;
}

const namesRead = (page: Page) =>
  page.evaluate('headStart.read.then((read) => read?.snapshots.map(({ record }) => record.name))');

test('a hit that another tab saves between the read and the script is on the sheet', async ({
  page,
  context,
}) => {
  await openSample(page);
  const starting = await context.newPage();
  const letThrough = await openWithoutScript(starting, page.url());
  expect(await namesRead(starting)).toEqual(['Evan']);

  await page.bringToFront();
  await tap(page, /^Torso/, '1', '3', 'Use my dice');
  await enterRolls(page, 71);
  await tap(page, 'Done');
  letThrough();
  await starting.bringToFront();
  await expectStatus(starting, /Heavy/);
});

test('on a first visit the early read leaves the making of the database to the app', async ({
  page,
}) => {
  const letThrough = await openWithoutScript(page, './');
  expect(await namesRead(page)).toBeUndefined();
  expect(await page.evaluate('indexedDB.databases()')).toEqual([]);

  letThrough();
  await tap(page, 'Try a sample character');
  await expectStatus(page, /Uninjured/);
  await page.reload();
  expect(await namesRead(page)).toEqual(['Evan']);
});

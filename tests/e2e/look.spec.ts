import type { Locator } from '@playwright/test';
import { expect, openSample, TABLET, test } from './support';
import { cut, openSampleOf } from './support/aftermath';
import { tap } from './support/sheet';

/** How many lines each of these pieces of text takes. */
function lineCounts(texts: Locator) {
  return texts.evaluateAll((all) =>
    all.map((text) => {
      const range = document.createRange();
      range.selectNodeContents(text);
      return range.getClientRects().length;
    }),
  );
}

test('on a small phone, the track shows bands and effects, and leads to the injury’s row', async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await openSample(page);
  const track = page.getByLabel('Injury status');
  await expect(track.getByRole('listitem').nth(2)).toHaveText('Heavy 7–9');
  expect(await lineCounts(track.getByText(/^(Uninjured|Crippling)$/))).toEqual([1, 1]);
  await expect(page.getByRole('button', { name: /^Left arm.*Shield 3/ })).toBeVisible();

  await tap(page, /^Groin/);
  await expect(page.locator('[data-lit][data-part=groin]')).toHaveCount(2);
  await tap(page, 'Close');
  await cut(page, /^Groin/, 14, 99);
  await expect(page.locator('main [data-part=groin]')).toHaveAttribute('data-severity', '3');

  await page.getByRole('link', { name: /^Serious Groin: WP −2/ }).click();
  await expect(page.getByRole('button', { name: 'Rending', pressed: true })).toBeVisible();
  const ownRow = page.getByRole('table', { name: 'Groin' }).locator('[aria-current]');
  await expect(ownRow).toContainText(/^Serious\s*Evan/);
  await expect(ownRow).toBeInViewport({ ratio: 1 });
});

test('a sheet takes its system’s accent, and the home screen gives it back', async ({ page }) => {
  await openSampleOf(page, 'twilight');
  await expect(page.locator('html')).toHaveCSS('--accent', '#b5cc6e');
  // Tints, such as a button's faint outline, are made from these channels.
  await expect(page.locator('html')).toHaveCSS('--accent-rgb', '181 204 110');
  await page.goto('./#/home');
  await expect(page.locator('html')).toHaveCSS('--accent', '#e0b45c');
});

test('five characters and two groups of foes fit a tablet, under the turn order', async ({
  page,
}) => {
  await page.setViewportSize(TABLET.viewport);
  await page.goto('./');
  await tap(page, 'Try a sample party', 'Menu', 'Characters', 'New character');
  await page.getByLabel('Name', { exact: true }).fill('Dace');
  await page.getByLabel('Toughness', { exact: true }).fill('25');
  await tap(page, 'Create character');
  await expect(page.getByRole('article', { name: 'Dace' })).toContainText('TB 2 · Armour 0');
  await tap(page, 'Add foes');
  await page.getByLabel('How many').fill('6');
  await page.getByLabel('Name', { exact: true }).fill('Gunners');
  await tap(page, 'Add to the board', 'Roll initiative');
  await expect(page.getByRole('list', { name: 'Turn order' })).toBeVisible();

  await expect(page.getByRole('region', { name: 'Gunners' })).toBeInViewport({ ratio: 1 });
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(
    TABLET.viewport.height,
  );
});

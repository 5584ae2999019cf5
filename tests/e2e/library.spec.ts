import { expect, openSample, TABLET, test } from './support';
import { expectAccessible } from './support/access';
import { tap } from './support/sheet';

test.describe('on a tablet', () => {
  test.use(TABLET);
  test.beforeEach(async ({ page }) => {
    await page.goto('./');
    await tap(page, 'Try a sample party');
  });

  test('a monster is added in three touches, is feared, and has four legs', async ({ page }) => {
    await tap(page, 'Add foes', 'Daemon hound', 'Add to the board');
    await expect(page.getByText('Fear 2: Daemon hound')).toBeVisible();
    await page.getByRole('button', { name: /^Daemon hound 1/ }).click();
    await tap(page, /^Left hind leg/);
    await expect(page.getByRole('heading', { name: 'Hit to the left hind leg' })).toBeVisible();
  });

  test('a starter foe is copied into the library, changed, and offered in its place', async ({
    page,
  }) => {
    await tap(page, 'Menu');
    await page.getByRole('link', { name: /^Library/ }).click();
    await tap(page, 'Thug');
    await page.getByLabel('Armour', { exact: true }).fill('6');
    await tap(page, 'Save');
    await expect(page.getByRole('button', { name: /^Change Thug.*Armour 6/ })).toBeVisible();
    await expectAccessible(page);

    await page.getByRole('link', { name: 'Back' }).click();
    await tap(page, 'Add foes', 'Thug', 'Add to the board');
    await expect(page.getByRole('region', { name: 'Thug' })).toContainText('Armour 6');
  });
});

test('a weapon that equals an old preset keeps its numbers until it is updated', async ({
  page,
}) => {
  await openSample(page);
  await tap(page, 'Menu');
  await page.getByRole('link', { name: /^Edit/ }).click();
  await tap(page, /^Change Autogun/);
  await page.getByLabel('Clip', { exact: true }).fill('0');
  await tap(page, 'Done', 'Save changes', 'Menu', 'Gear and talents', 'Update Autogun');
  await expect(page.getByRole('button', { name: 'Update Autogun' })).toBeHidden();
  await tap(page, 'Close');
  await expect(page.getByRole('button', { name: /^Attack with Autogun/ })).toContainText('30');
});

test('what is typed outlasts a reload of a new character, and Back from a condition', async ({
  page,
}) => {
  await page.goto('./#/new');
  await page.getByLabel('Toughness', { exact: true }).fill('30');
  await page.getByLabel('Name', { exact: true }).fill('Varn');
  await page.reload();
  await expect(page.getByLabel('Toughness', { exact: true })).toHaveValue('30');
  await page.getByLabel('Name', { exact: true }).fill('Varn');
  await tap(page, 'Create character', /^Add condition/, 'Name your own');
  await page.getByLabel('Name', { exact: true }).fill('Haunted');
  await page.goBack();
  await tap(page, 'Name your own');
  await expect(page.getByLabel('Name', { exact: true })).toHaveValue('Haunted');
});

import type { Locator, Page } from '@playwright/test';
import { expect, openSample, test } from './support';
import { expectAccessible, expectNothingClipped } from './support/access';
import { tap } from './support/sheet';

const button = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true });
const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });
const follow = (page: Page, name: string) => page.getByRole('link', { name, exact: true }).click();

test('a typical Acolyte takes at most 30 touches, and another can follow', async ({ page }) => {
  let touches = 0;
  const touch = (target: Locator) => target.click().then(() => (touches += 1));
  const type = (keys: string) => page.keyboard.type(keys).then(() => (touches += keys.length));

  await page.goto('./');
  await follow(page, 'New character');
  await touch(field(page, 'Name'));
  await type('Varn');
  await touch(field(page, 'Close Combat'));
  await type('384235413329312735');
  for (const name of ['Flak coat', 'Flak helmet', 'True Grit', 'Iron Jaw', 'Autogun']) {
    await touch(button(page, name));
  }
  await page.getByText('More about them').click();
  await expect(field(page, 'Jaded')).toBeVisible();
  await expect(page.getByText(/Taken out at|Daemon|Warp Instability/)).toHaveCount(0);
  await expectAccessible(page);
  await expectNothingClipped(page);
  await touch(button(page, 'Save and add another'));
  expect(touches).toBeLessThanOrEqual(30);

  await expect(page.getByText('Saved: Varn')).toBeVisible();
  await expect(field(page, 'Name')).toBeFocused();
  await expect(field(page, 'Toughness')).toHaveValue('');
  await follow(page, 'Back');
  await page.getByRole('link', { name: /Varn/ }).click();
  await expect(page.getByRole('banner')).toContainText('TB 4');
  await expect(button(page, /^Torso/)).toContainText('Flak coat');
  await tap(page, /^Torso/, '9');
  await expect(page.getByRole('dialog')).toContainText('Resist on 64');
});

test('gear is made up, kept for the group, and taken off without Edit', async ({ page }) => {
  await openSample(page);
  await tap(page, 'Menu');
  await follow(page, 'Edit');

  await tap(page, 'Make up a piece of armour');
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Name').fill('Carapace');
  await dialog.getByLabel('Torso', { exact: true }).fill('8');
  await tap(page, 'Done', 'Make up a weapon');
  await dialog.getByLabel('Name').fill('Needler');
  await dialog.getByLabel('Damage', { exact: true }).fill('d10 plus 2');
  await tap(page, 'Done');
  await expect(dialog.getByRole('alert')).toHaveText(
    'Type a number, or dice such as d10+3 or d10+WPB.',
  );
  await dialog.getByLabel('Damage', { exact: true }).fill('D10 + 2');
  await dialog.getByText('Qualities').click();
  await dialog.getByLabel('Toxic').check();
  await dialog.getByLabel('Keep for the group').check();
  await expectAccessible(page);
  await tap(page, 'Done');
  await expect(button(page, 'Needler')).toHaveAttribute('aria-pressed', 'true');
  await page.locator('summary', { hasText: 'Notes' }).click();
  await field(page, 'Notes').fill('Owes <b>Korr</b> money');
  await tap(page, 'Save changes');
  await expect(button(page, /^Torso.*armour 8/)).toBeVisible();

  await tap(page, 'Menu', 'Gear and talents');
  await expect(dialog).toContainText('d10+2 Impact · Toxic 0');
  await expect(dialog).toContainText('Owes <b>Korr</b> money');
  await tap(page, 'Take off: Carapace');
  await expect(button(page, 'Put on: Carapace')).toBeVisible();
  await tap(page, 'Close');
  await expect(button(page, /^Torso.*Impact armour 5/)).toBeVisible();
});

test('Back from Edit keeps what was typed, and saving it spares a later hit', async ({ page }) => {
  await openSample(page);
  await tap(page, 'Menu');
  await follow(page, 'Edit');
  await field(page, 'Agility').fill('44');
  await page.goBack();
  await expect(page.getByText('Your changes are kept, but not saved yet.')).toBeVisible();
  await tap(page, /^Torso/, '9', '9', 'Apply', 'Done');

  await page.reload();
  await tap(page, 'Menu');
  await follow(page, 'Edit');
  await expect(field(page, 'Agility')).toHaveValue('44');
  await tap(page, 'Save changes');
  await expect(page.getByRole('banner')).toContainText('Dead');
  await tap(page, 'Menu');
  await follow(page, 'Edit');
  await expect(field(page, 'Agility')).toHaveValue('44');
  await expect(button(page, 'Discard them')).toHaveCount(0);
});

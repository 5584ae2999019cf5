// The rules around an attack that stay on a sheet, or that a group can change.
import { expect, TABLET, test } from './support';
import { enterRolls, tap } from './support/sheet';

test.use(TABLET);

test('cover counts and wears, and suppressing fire pins whoever fails', async ({ page }) => {
  await page.goto('./#/new-party');
  await tap(page, 'Use a sample party');
  const korr = page.getByRole('article', { name: 'Korr' });
  await korr.getByRole('button', { name: /^Add condition/ }).click();
  await tap(page, /^Cover: planks/);
  await expect(korr).toContainText('Cover 4');

  // A d10 of 2 is 5 damage to the torso, which beats the planks and not the armour.
  const autogun = /^Autogun ?: attack by Raiders/;
  await tap(page, autogun, 'Hit Korr', /^Take it/, 'Use my dice');
  await enterRolls(page, 35, 2);
  await expect(page.getByRole('dialog')).toContainText(/No injury.*Cover 4 → 3.*cover 4/);
  await tap(page, 'Done');

  await tap(page, autogun, 'Hit Korr', 'More', /^Suppress, full auto/, 'Use my dice');
  await enterRolls(page, 60, 90);
  await tap(page, 'Done');
  await expect(korr).toContainText('Pinned');
});

test('a Fumble is rolled on the table as the group has changed it', async ({ page }) => {
  await page.goto('./#/new');
  await page.getByLabel('Rules').selectOption('wfrp');
  await tap(page, /^Use a sample/);
  await page.getByRole('link', { name: 'Effects' }).click();
  await page.getByRole('link', { name: 'Edit tables' }).click();
  await page.getByText('Fumble', { exact: true }).first().click();
  await tap(page, 'Paste or import');
  await page
    .getByLabel('Paste cells')
    .fill('Roll\tName\tWounds\n1-50\tStubbed toe\t2\n51-100\tSneeze\t');
  await tap(page, 'Replace the table');
  await page.getByRole('link', { name: 'Back' }).click();
  await tap(page, /^Attack with Sword/, 'Use my dice');
  await enterRolls(page, 99, 30);
  await expect(page.getByRole('dialog')).toContainText(/Stubbed toe.*Lose 2 Wounds/);
});

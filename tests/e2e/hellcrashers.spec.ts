import { expect, test } from './support';
import { enterRolls, tap } from './support/sheet';

test('a new Hellcrasher is shot, all but dies, and heals', async ({ page }) => {
  const dialog = page.getByRole('dialog');
  const header = page.getByRole('banner');
  await page.goto('./#/new');
  await page.getByLabel('Rules').selectOption('hellcrashers');
  await page.getByLabel('Name').fill('Mara');
  await page.getByLabel('Resolve').fill('2');
  await page.getByLabel('Brawn').fill('3');
  await tap(page, 'Vest', 'Create character');

  await tap(page, 'Take a hit', 'Rifle', '3');
  await expect(dialog).toContainText('Rating 5 × 3 successes − vest 3 = 12');
  await tap(page, 'Use my dice');
  await expect(dialog).toContainText('Damage 0 → 12: Beaten, −3 dice');
  await tap(page, /^Moderate Injury Damage 0 → 6: Bruised/);
  await enterRolls(page, 7);
  await expect(dialog).toContainText('Wrenched knee · 2d6 days');
  await tap(page, 'Done', 'End round', /^Rally/, 'Use my dice');
  await enterRolls(page, 1);
  await expect(dialog.getByRole('heading')).toHaveText('Back in action');

  await tap(page, 'Done', 'Take a hit', '2', 'Use my dice', /One more this fight kills/);
  await enterRolls(page, 1);
  await tap(page, 'Done');
  await expect(page.getByText('One more Moderate Injury kills')).toBeVisible();

  await tap(page, 'Take a hit', 'Called shot', '4', 'Use my dice');
  await expect(dialog.getByRole('button', { name: /^Moderate Injury: you die/ })).toBeVisible();
  await tap(page, /^Take the damage/);
  await enterRolls(page, 2);
  await tap(page, 'Done', 'End round');
  await expect(page.getByText('Dies this round')).toBeVisible();

  await page.getByRole('link', { name: 'Recovery' }).click();
  await expect(page.getByText(/Any wait means death/)).toBeVisible();
  await expect(page.getByRole('button', { name: 'An hour' })).toHaveCount(0);
  await tap(page, /^First aid/, 'Use my dice');
  await enterRolls(page, 1, 2, 4);
  await expect(dialog).toContainText('Dies in 4 hours');
  await tap(page, 'Done', /^Hospital/, 'Use my dice');
  await enterRolls(page, 2, 5, 3);
  await expect(dialog).toContainText('Damage 27 → 22');
  await expect(dialog).toContainText('Dies in 3 days');
  await tap(page, 'Done');
  await expect(header).toContainText('Dying');

  await page.getByRole('checkbox', { name: 'In hospital' }).check();
  await tap(page, 'Until healed');
  await expect(dialog.getByRole('heading')).toHaveText('Healed');
  await tap(page, 'Done');
  await page.reload();
  await expect(header).toContainText('Fine');
  await expect(page.getByText('Nothing is left to heal.')).toBeVisible();
});

import { expect, TABLET, test } from './support';
import { enterRolls, loadDice, tap } from './support/sheet';

test('a new WFRP character bleeds out, spends Fate, and heals', async ({ page }) => {
  const dialog = page.getByRole('dialog');
  const header = page.getByRole('banner');
  await page.goto('./#/new');
  await page.getByLabel('Rules').selectOption('wfrp');
  await page.getByLabel('Name').fill('Otto');
  await page.getByLabel('Toughness').fill('35');
  await page.getByLabel('Armour, all over').fill('1');
  await page.getByText('More about them').click();
  await page.getByLabel('Fate points').fill('1');
  await tap(page, 'Create character');
  await expect(header).toContainText('12 of 12 Wounds left');

  await tap(page, 'Take a hit', '9', /^Attack roll/, '3', '3');
  await expect(dialog.getByRole('heading')).toHaveText('Critical Hit');
  await tap(page, 'Use my dice');
  await enterRolls(page, 30);
  await tap(page, /^Deflect it/, 'Apply');
  await expect(dialog).toContainText('Damage 9 − TB 3 − armour 1');
  await tap(page, 'Done');
  await expect(page.getByRole('button', { name: /^Right arm.* 0 down from 1/ })).toBeVisible();

  await tap(page, /^Body/, '1', '6', 'Use my dice', /^Take it/);
  await enterRolls(page, 4);
  await expect(dialog.getByRole('heading')).toHaveText('Critical +5');
  await expect(dialog).toContainText('Fleshwound’s own table: +5 Gashed flank');
  await tap(page, 'Done');
  await expect(header).toContainText('Unconscious');
  await expect(page.getByText('19% to bleed to death each round')).toBeVisible();

  await tap(page, 'End round', 'Use my dice');
  await enterRolls(page, 44);
  await expect(dialog).toContainText('Bleeding 2 → 1');
  await tap(page, 'Done', 'End round', 'Use my dice');
  await enterRolls(page, 7);
  await expect(dialog.getByRole('heading')).toHaveText('Dead');
  await tap(page, /^Spend a Fate point/);
  await expect(header).toContainText('1 of 12 Wounds left');

  await page.getByRole('link', { name: 'Recovery' }).click();
  await tap(page, 'Heal Wounds', 'Use my dice');
  await enterRolls(page, 25);
  await tap(page, 'Done');
  await expect(header).toContainText('6 of 12 Wounds left');

  await page.getByRole('checkbox', { name: 'Restful' }).check();
  await tap(page, 'Until healed');
  await expect(dialog.getByRole('heading')).toHaveText('Healed');
  await expect(dialog).toContainText('6 days passed');
  await tap(page, 'Done', 'Repair armour', 'Apply', 'Done');
  await page.getByRole('link', { name: 'Body' }).click();
  await expect(header).toContainText('12 of 12 Wounds left');
  await expect(page.getByRole('button', { name: /^Right arm.*Armour points 1$/ })).toBeVisible();
});

test.describe('on a tablet', () => {
  test.use(TABLET);

  test('a troll is feared until Cool has added up to its rating', async ({ page }) => {
    // Every d100 shows 21, which is worth 1 SL at a Cool in the thirties.
    await loadDice(page, 20);
    await page.goto('./#/new-party');
    await page.getByLabel('Rules', { exact: true }).selectOption('wfrp');
    await tap(page, 'Use a sample party', 'Add foes', 'Troll', 'Add to the board');
    await tap(page, 'Roll for them', 'Done');
    const greta = page.getByRole('article', { name: 'Greta Voss' });
    await expect(greta).toContainText('Afraid');
    await tap(page, 'End round', 'Roll for me', 'Apply');
    await expect(greta).not.toContainText('Afraid');
  });
});

import { expect, test } from './support';
import { enterRolls, tap } from './support/sheet';

test('Twilight: from a new soldier, through a Deadly wound and surgery, to healed', async ({
  page,
}) => {
  const header = page.getByRole('banner');
  const result = page.getByRole('dialog').getByRole('heading');
  const odds = page.getByLabel('Odds').getByRole('listitem');

  await page.goto('./#/new');
  await page.getByLabel('Rules').selectOption('twilight');
  for (const [name, value] of Object.entries({ STR: '5', AGL: '6', CON: '6', WILL: '5' })) {
    await page.getByLabel(name, { exact: true }).fill(value);
  }
  await page.getByLabel('Name').fill('Kowalski');
  await tap(page, 'Create character');
  await expect(
    page.getByRole('button', { name: /^Chest.*Light from 11.*Deadly from 55/ }),
  ).toBeVisible();

  await tap(page, /^Head/, '9', 'Stun hit');
  await expect(page.getByRole('dialog')).toContainText('9 × 2 = 18 stun');
  await tap(page, 'Apply', 'Done');
  await expect(page.getByLabel('Stun', { exact: true }).locator('[aria-current]')).toHaveText(
    'Light 18',
  );
  await expect(page.getByRole('main')).toContainText('Can act, sprint on 11 or under');

  await tap(page, /^Chest/, '4', '6');
  await expect(odds).toHaveText(['Minor surgery 55%', 'Major surgery 45%']);
  await tap(page, 'Use my dice');
  await enterRolls(page, 15, 10, 10, 2);
  await expect(result).toHaveText('Critical, major surgery');
  await tap(page, 'Done', 'End round');
  await expect(header).toContainText('Initiative −4 · Threat 4');
  await expect(page.getByRole('main')).toContainText('Bleeds to death in 2–5 hours');

  await tap(page, /^Chest/, '1', '9', 'Use my dice');
  await enterRolls(page, 18);
  await expect(result).toHaveText('Deadly, unconscious');
  await tap(page, 'Done');
  await expect(page.getByRole('button', { name: '2 points from death' })).toBeVisible();

  await tap(page, /^Stabilise the chest/, '1', '6', 'Use my dice');
  await enterRolls(page, 4);
  await tap(page, /^Outstanding/, 'Apply');
  await expect(result).toHaveText('Stable for 11 minutes');
  await tap(page, 'Done', /^Invasive surgery/, 'Surgeon', 'Enough saline');
  await expect(page.getByRole('dialog')).toContainText('Lacks 6 units of saline');
  await tap(page, 'Enough saline', 'Mobile suite');
  await expect(odds).toHaveText(['Works 25%', 'Fails 75%']);
  await tap(page, 'Use my dice');
  await enterRolls(page, 5);
  await expect(page.getByRole('dialog')).toContainText('Chest 63 → 54, Critical');
  await tap(page, 'Done');

  await page.reload();
  await expect(header).toContainText('Critical wound');
  await page.getByRole('link', { name: 'Recovery' }).click();
  await tap(page, 'Until healed');
  await expect(result).toHaveText('Healed');
  await expect(page.getByRole('dialog')).toContainText('33 days passed');
  await tap(page, 'Done', /^Accept the new hit points/);

  await page.getByRole('link', { name: 'Body' }).click();
  await expect(header).toContainText('Unhurt');
  await expect(
    page.getByRole('button', { name: /^Chest.*Light from 10.*Deadly from 50/ }),
  ).toBeVisible();
});

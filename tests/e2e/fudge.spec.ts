import { expect, test } from './support';
import { tap } from './support/sheet';

test('Fudge: from a new knight, through a Mortal wound and Deryni Healing, to healed', async ({
  page,
}) => {
  const header = page.getByRole('banner');
  const result = page.getByRole('dialog').getByRole('heading');
  const odds = page.getByLabel('Odds').getByRole('listitem');

  await page.goto('./#/new');
  await page.getByLabel('Rules').selectOption('fudge');
  await tap(page, 'Raise Stamina', 'Lower Armour modifier', 'Lower Armour modifier');
  await page.getByLabel('Armour level', { exact: true }).selectOption('Great');
  await page.getByLabel('Fudge Points').fill('3');
  await page.getByLabel('Name').fill('Sir Gareth');
  await tap(page, 'Create character');

  // The keys move on from the attack to the defence by themselves.
  await tap(page, 'Take a hit', 'Great', 'Mediocre');
  await expect(page.getByRole('dialog')).toContainText('Sharp +1, Great armour −2 = 2 · Hurt');
  await expect(odds).toHaveText(['Hurt 81%', 'Dying 17%', 'Dead 1%']);
  await tap(page, 'Use my dice', /^Roll 4dF/, '−2', /^Spend 2 Fudge Points/, 'Apply');
  await expect(result).toHaveText('Hurt');
  await tap(page, 'Done');
  await expect(header).toContainText('Next action −1');

  await tap(page, /^Took an action at −1/, 'End round', 'Next', /^Spend 1 Fudge Point/);
  await expect(result).toHaveText('Stays awake');
  await tap(page, 'Done');
  await expect(page.getByRole('button', { name: 'Fudge Points 0' })).toBeVisible();

  await tap(page, 'Take a hit', 'Legendary', 'Great', 'Raise Defence', 'Strength Fair', 'Great');
  await expect(odds).toHaveText(['Critical 6%', 'Dying 93%', 'Dead 1%']);
  await tap(page, 'Use my dice', '+1', /^Faint/, 'Apply');
  await expect(result).toHaveText('Dying');
  await tap(page, 'Done', /^Set lingering time/, '6', 'Apply', 'Done');
  await page.reload();
  await expect(page.getByRole('main')).toContainText('Dies in 6 h');

  await tap(page, /^Bind the wound/, 'Use my dice', '±0', 'Apply');
  await expect(result).toHaveText('Bleeding stopped');
  await tap(page, 'Done');
  await page.getByRole('link', { name: 'Recovery' }).click();
  await tap(page, /^Deryni Healing/, 'Great', 'Use my dice', /^Mortal · bound/, '−2', 'Apply');
  await expect(page.getByRole('dialog')).toContainText('No longer dying');
  await tap(page, 'Done', 'First Aid', 'Use my dice', '+1', 'Apply');
  await expect(result).toHaveText('Falls to Scratch');
  await tap(page, 'Done');

  await page.getByLabel('Continued care').check();
  await tap(page, 'Until healed');
  await expect(result).toHaveText('Healed');
  await expect(page.getByRole('dialog')).toContainText('4 days passed');
  await tap(page, 'Done');
  await expect(header).toContainText('Unhurt');
});

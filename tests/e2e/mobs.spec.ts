import type { Page } from '@playwright/test';
import { expect, PHONE, TABLET, test } from './support';
import { expectAccessible } from './support/access';
import { tap } from './support/sheet';
import { coveredByToast } from './support/toast';

test.use(TABLET);

const up = (page: Page) => page.getByRole('list', { name: 'Turn order' }).locator('[aria-current]');
const group = (page: Page, name: string) => page.getByRole('region', { name, exact: true });

async function addFoes(page: Page, count: number, name: string) {
  await tap(page, 'Add foes');
  await page.getByLabel('How many').fill(`${count}`);
  await page.getByLabel('Name', { exact: true }).fill(name);
  await tap(page, 'Autogun', 'Add to the board');
  await expect(group(page, name)).toBeVisible();
}

/** The sample party and its six Raiders, with Korr up first and the Raiders second. */
async function openFight(page: Page) {
  await page.goto('./');
  await tap(page, 'Try a sample party', 'Roll initiative');
  await up(page).click();
  await page.getByRole('dialog').getByLabel('Korr', { exact: true }).fill('90');
  await page.getByRole('dialog').getByLabel('Raiders', { exact: true }).fill('80');
  await tap(page, 'Set the order');
  await expect(up(page)).toContainText('Korr');
}

test('five characters, an order and four groups fit a tablet, and a message covers no button', async ({
  page,
}) => {
  await openFight(page);
  await tap(page, 'Menu', 'Characters');
  await page.getByRole('dialog').getByRole('button', { name: 'New character' }).click();
  await page.getByLabel('Name', { exact: true }).fill('Dace');
  await page.getByLabel('Toughness', { exact: true }).fill('33');
  await tap(page, 'Create character');
  await addFoes(page, 5, 'Cultists');
  await addFoes(page, 3, 'Hounds');
  await addFoes(page, 1, 'Magister');
  expect(await coveredByToast(page)).toEqual([]);
  await expect(group(page, 'Magister').getByRole('listitem')).toHaveText(/^Magister/);
  expect(await page.evaluate(() => document.documentElement.scrollHeight - innerHeight)).toBe(0);
  await expectAccessible(page);

  await page.setViewportSize(PHONE.viewport);
  await tap(page, /^Next/, 'Show Magister to the players');
  await expect(page.getByText('Now: Raiders')).toBeInViewport();
  expect(await coveredByToast(page)).toEqual([]);
});

test('Back keeps what was typed for the turn order and for the fight’s name', async ({ page }) => {
  await openFight(page);
  await tap(page, 'Menu');
  await page.getByRole('link', { name: 'Library, encounters and packs' }).click();
  await tap(page, 'New encounter');
  await page.getByLabel('Name').fill('The traitor’s ambush');
  await tap(page, 'Save', 'Add a group', 'Thug', 'Save', 'Start The traitor’s ambush');

  const openOrder = () => up(page).getByRole('button').click();
  const evan = page.getByRole('dialog').getByLabel('Evan', { exact: true });
  await openOrder();
  await evan.fill('55');
  await page.goBack();
  await expect(evan).toBeHidden();
  await openOrder();
  await expect(evan).toHaveValue('55');
  await tap(page, 'Set the order');
  await expect(page.getByRole('list', { name: 'Turn order' })).toContainText('55 Evan');

  // The encounter's name is a secret, so it must not come back in place of the one that was typed.
  const name = page.getByLabel('Name in the casualty report');
  await tap(page, 'End fight');
  await name.fill('The docks');
  await page.goBack();
  await expect(name).toBeHidden();
  await tap(page, 'End fight');
  await expect(name).toHaveValue('The docks');
  await tap(page, 'End the fight', 'Casualty report');
  await expect(page.getByRole('heading', { name: 'The docks' })).toBeVisible();
});

test('a turn is played by keys, and the focus is never dropped', async ({ page }) => {
  const focused = page.locator(':focus');
  await openFight(page);
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog', { name: 'Keys' })).toContainText('Next turn');
  await page.keyboard.press('Escape');

  await page.keyboard.press('w');
  await expect(page.getByRole('region', { name: 'Pick a target' })).toContainText('Korr, ');
  await page.keyboard.type('aa');
  await expect(focused).toHaveAccessibleName(/^Raiders 3,/);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('button', { name: 'Roll and apply' })).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('button', { name: 'Done' })).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);

  for (const [key, name] of [
    ['p', 'Raiders'],
    ['u', 'Korr'],
    ['n', 'Raiders'],
  ]) {
    await page.keyboard.press(key);
    await expect(up(page)).toContainText(name);
  }
  await page.keyboard.press('2');
  await expect(focused).toHaveAccessibleName('Hit Brother Hale');

  await page.getByRole('button', { name: 'Clear Raiders' }).focus();
  await page.keyboard.press('Enter');
  await expect(group(page, 'Raiders')).toHaveCount(0);
  await expect(focused).toHaveRole('button');
});

test('a mob is surprised and flees, the party tests Fear, and a nemesis is kept @long', async ({
  page,
}) => {
  await openFight(page);
  await tap(page, 'More for Raiders', 'Condition', /^Surprised/);
  await expect(group(page, 'Raiders').getByRole('button', { name: /Surprised/ })).toHaveCount(5);

  await tap(page, /^Next/);
  await expect(group(page, 'Raiders').getByLabel('Reminders')).toHaveText(
    /^ ?5 of them · Surprised: [^·]*$/,
  );

  await tap(page, 'Call for a test', 'Fear 2');
  await expectAccessible(page);
  await tap(page, 'Each rolls their own');
  const waiting = page.getByRole('group', { name: 'Fear 2' });
  await page.getByRole('article', { name: 'Korr' }).getByRole('link').click();
  await tap(page, /^Fear 2 Willpower −10/, 'Roll and apply', 'Done');
  await page.getByRole('link', { name: 'Back' }).click();
  await expect(waiting).toContainText('Ishta');
  await expect(waiting).not.toContainText('Korr');
  await tap(page, 'Roll for them', 'Done');
  await expect(waiting).toHaveCount(0);

  await tap(page, /^Raiders 3,/, 'Promote', 'More for Raiders', 'Flee');
  await expect(group(page, 'Raiders')).toContainText('0 of 5 up');
  await tap(page, 'Menu', 'Characters', 'Put away');
  await expect(page.getByRole('dialog')).toContainText('Foes put away');
  await tap(page, 'Bring back', 'Remove', 'Close', 'Menu');
  await page.getByRole('link', { name: 'All parties and characters' }).click();
  await page.reload();
  await page.getByText('Deleted (1)').click();
  await tap(page, 'Restore Raiders 3');
  await page.getByRole('link', { name: /The sample party/ }).click();
  await expect(page.getByRole('article', { name: 'Raiders 3' })).toContainText('Light');
});

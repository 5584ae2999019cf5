import type { Page } from '@playwright/test';
import { expect, openSample, test, waitUntilCached } from './support';
import { enterRolls, expectStatus, tap, typeDigits, typeOnPad } from './support/sheet';

const pad = (page: Page) => page.getByRole('dialog');
const button = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true });

test('Evan’s fight, with typed dice and the server stopped @installed', async ({ page, site }) => {
  await openSample(page);
  await waitUntilCached(page);
  await site.stop();
  await page.reload();
  await expectStatus(page, 'Uninjured');

  await tap(page, /^Torso/);
  await expect(button(page, 'Impact')).toHaveAttribute('aria-pressed', 'true');
  await tap(page, 'Explosive', '1', '3');
  await expect(pad(page)).toContainText('Damage 13 − DV 8 = 5 · Light · Resist on 47');
  await expect(page.getByLabel('Odds').getByRole('listitem')).toHaveText([
    'Shrugged off 47%',
    'Light 53%',
  ]);
  await tap(page, 'Use my dice');
  await enterRolls(page, 62);
  await expect(pad(page).getByRole('heading')).toHaveText('Light injury');
  await expect(pad(page)).toContainText('Resist: T 34, table +5, armour +8 47');
  await tap(page, 'Done');
  await expect(page.getByRole('banner')).toContainText('All tests −10');
  await tap(page, 'End my turn', 'End round', 'End my turn', 'End round');
  await expect(page.getByRole('banner')).toContainText('Round 3');

  await tap(page, /^Right leg/, 'Impact', '8', 'Use my dice');
  await enterRolls(page, 70);
  await tap(page, 'Done');
  await expectStatus(page, 'Heavy 5');
  await expect(button(page, 'Kneeling')).toBeVisible();

  await tap(page, /^Torso/, '1', '0', 'Fury 0', '3', 'Use my dice');
  await enterRolls(page, 55);
  await expect(pad(page)).toContainText('Torso Impact armour 5 → 3');
  await tap(page, 'Done', 'End my turn', 'End round');
  await expect(button(page, /^Torso.*Acute injury.*Impact armour 3 worn from 5/)).toBeVisible();

  await tap(page, /^Left arm/, 'Rending', '1', '1', 'Pen 0', '2', 'Use my dice');
  await enterRolls(page, 2);
  await tap(page, 'Done');
  await expect(page.getByText('Passes out this round, dies in 5 rounds')).toBeVisible();
  await tap(page, 'End my turn', 'End round', 'Use my dice');
  await enterRolls(page, 3);
  await tap(page, 'Done', /^Staunch/, '5', '2', 'Use my dice');
  await enterRolls(page, 42);
  await expect(pad(page).getByRole('heading')).toHaveText('Bleeding stopped');
  await tap(page, 'Done');

  await page.reload();
  await expect(page.getByLabel('Injury status').getByRole('listitem')).toHaveText([
    'Uninjured 0–3',
    'Light 5',
    'Heavy 5',
    'Serious 10–12',
    'Acute 8',
    'Crippling 6',
    'Lethal 19+',
  ]);
  await expect(button(page, 'Unconscious · 4 rounds')).toBeVisible();
  await expect(page.getByRole('banner')).toContainText('All tests −40');
});

test('a death is undone and redone across restarts, and can be overruled', async ({ page }) => {
  await openSample(page);
  await tap(page, /^Torso/, '9', '9', 'Apply');
  await expect(pad(page).getByRole('heading')).toHaveText('Dead');
  await tap(page, 'Done');
  await page.reload();
  await tap(page, 'Undo');
  await expectStatus(page, 'Uninjured');
  await expect(button(page, /^Torso.*Impact armour 5,/)).toBeVisible();
  await page.reload();
  await tap(page, 'Redo');
  await expectStatus(page, 'Lethal 94');
  await tap(page, 'Overrule the death');
  await expectStatus(page, 'Crippling 94');
});

test('a double tap applies one hit, and leaves its result in view', async ({ page }) => {
  await openSample(page);
  await tap(page, /^Torso/, '1', '3', 'Use my dice');
  await enterRolls(page, '00');
  await expect(pad(page)).toContainText('Rolled 100');
  await tap(page, 'Hit again', '9');
  await button(page, 'Apply').dblclick({ delay: 60 });
  await expect(pad(page).getByRole('heading')).toHaveText('Light hit → Serious');
  await tap(page, 'Undo');
  await expectStatus(page, 'Heavy 8');
});

test('a double tap is one tap on an iPhone too, which never counts clicks', async ({ page }) => {
  await openSample(page);
  await tap(page, /^Torso/, '9', '9', 'Apply');
  await button(page, 'Done').evaluate((done) => {
    const touch = { bubbles: true, pointerType: 'touch' };
    // The first tap fell on Apply, which was in the same place.
    document.body.dispatchEvent(new PointerEvent('pointerup', touch));
    done.dispatchEvent(new PointerEvent('pointerup', touch));
    done.dispatchEvent(new MouseEvent('click', { bubbles: true, detail: 1 }));
  });
  await expect(pad(page).getByRole('heading')).toHaveText('Dead');
  await tap(page, 'Done');
  await expect(pad(page)).toBeHidden();
});

test('the pad refuses an empty damage and an impossible die, and Back closes it', async ({
  page,
}) => {
  await openSample(page);
  await tap(page, /^Torso/, 'Apply');
  await expect(pad(page).getByRole('alert')).toHaveText('Damage: Type a number.');
  await tap(page, '1', '3', 'Use my dice');
  await tap(page, '1', '0', '1');
  await expect(pad(page).getByRole('alert')).toContainText('That was the last die');
  await page.goBack();
  await expect(pad(page)).toBeHidden();
  await expectStatus(page, 'Uninjured');
});

test('damage dice notice Righteous Fury, and the attack comes back as a chip', async ({ page }) => {
  await openSample(page);
  await tap(page, /^Torso/, 'Rending', /^d10\+/, '2', 'Use my dice');
  await enterRolls(page, 10);
  await expect(pad(page).locator('[aria-current]')).toContainText('Righteous Fury');
  await tap(page, '2');
  await enterRolls(page, 99);
  await expect(pad(page)).toContainText('Damage 12 + Fury 2 − armour 4 10');
  await tap(page, 'Done', 'Roll location', '1d10+2 · Rending');
  await expect(button(page, 'Damage 1d10+2')).toBeVisible();
});

test('a characteristic is tested with the penalty, and the bands are a tap away', async ({
  page,
}) => {
  await openSample(page);
  await tap(page, /^Heavy/);
  await expect(page.getByRole('row', { name: 'Heavy 7–9 ±0 34' })).toBeVisible();
  await tap(page, 'Close');
  await page.getByRole('link', { name: 'Effects' }).click();
  await tap(page, 'Add Fatigue', '2', 'Apply', 'Done', 'WP 30', 'Test Willpower');
  await typeDigits(page, 5);
  await tap(page, 'Minus');
  await expect(pad(page)).toContainText('Willpower on 15');
  await tap(page, 'Close', 'Explosive', 'Groin');
  await expect(page.getByRole('table', { name: 'Groin' })).toContainText(
    'Bleeding +3, Fatigue +2, WP −4 Fel −4',
  );
});

test('a character is made, edited, duplicated, switched, deleted and brought back', async ({
  page,
}) => {
  const name = '<b>Ash</b> & "co"';
  const follow = (link: string | RegExp) => page.getByRole('link', { name: link }).click();
  await page.goto('./');
  await follow('New character');
  await page.getByLabel('Name').fill(name);
  for (const typed of ['', '-', '1e3', '1,5']) {
    await page.getByLabel('Toughness', { exact: true }).fill(typed);
    await tap(page, 'Create character');
    await expect(page.getByRole('alert')).toContainText(/^Type a/);
  }
  await page.getByLabel('Toughness', { exact: true }).fill(' 047 ');
  await page.getByLabel('Armour, all over').fill('4');
  await tap(page, 'Create character');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
  await expect(page.getByRole('banner')).toContainText('T 47 · TB 4');

  await tap(page, 'Menu');
  await follow('Edit');
  await page.getByText('Armour in detail').click();
  await page.getByLabel('Head, Energy').fill('1');
  await tap(page, 'Save changes');
  await expect(button(page, /^Head.*Energy armour 1, Impact armour 4/)).toBeVisible();

  await tap(page, 'Menu', 'Duplicate');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(`${name} (copy)`);
  await tap(page, 'Menu', 'Delete');
  await expect(page.getByRole('link', { name })).toHaveCount(1);
  await tap(page, 'Undo');
  await follow(/copy/);
  await tap(page, 'Menu');
  await follow(/Ash/);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
});

test('the gory descriptions can be switched off', async ({ page }) => {
  await openSample(page);
  await tap(page, 'Menu');
  await page.getByRole('link', { name: 'Settings' }).click();
  await page.getByLabel('Describe injuries').uncheck();
  await page.getByRole('link', { name: 'Back', exact: true }).click();
  await tap(page, /^Torso/, '9', '9', 'Apply');
  await expect(pad(page)).toContainText('Torso armour destroyed');
  await expect(pad(page)).not.toContainText('spine');
});

test('a fight is played by keyboard alone, and the focus comes back', async ({ page }) => {
  await openSample(page);
  await button(page, /^Torso/).focus();
  await page.keyboard.press('Enter');
  await typeOnPad(page, 13);
  await page.keyboard.press('Enter');
  await expect(page.locator(':focus')).toContainText(/Shrugged off|injury/);
  await page.keyboard.press('Escape');
  await expect(button(page, /^Torso/)).toBeFocused();

  while (!(await button(page, 'End my turn').evaluate((element) => element.matches(':focus')))) {
    await page.keyboard.press('Tab');
  }
  await page.keyboard.press('Enter');
  await expect(page.getByRole('status').filter({ hasText: 'Turn ended' })).toBeVisible();
  await expect(button(page, 'End round')).toBeFocused();
});

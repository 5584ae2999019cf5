import type { Page } from '@playwright/test';
import { expect, openSample, TABLET, test } from './support';
import { expectAccessible, expectNothingClipped } from './support/access';
import {
  countTouches,
  enterRolls,
  expectStatus,
  tap,
  typeDigits,
  typeOnPad,
} from './support/sheet';

const dialog = (page: Page) => page.getByRole('dialog').last();
const button = (page: Page, name: string | RegExp) =>
  dialog(page).getByRole('button', { name, exact: true });

async function openSampleParty(page: Page) {
  await page.goto('./');
  await tap(page, 'Try a sample party');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Round 1');
}

test.describe('on the smallest phone', () => {
  // A dialog slides in, and a key that is measured meanwhile would seem to have moved.
  test.use({ viewport: { width: 320, height: 640 } });

  test('a hit is four touches, the keys stay put, and the odds are to scale', async ({ page }) => {
    await openSample(page);
    const touches = await countTouches(page);
    await tap(page, /^Head/, '1', '0', 'Roll and apply');
    await expect(button(page, 'Done')).toBeVisible();
    expect(await touches()).toBe(4);

    await tap(page, 'Undo', /^Torso/);
    await expect(page.getByRole('group', { name: 'Attacks' })).toBeVisible();
    const before = await button(page, '5').boundingBox();
    await tap(page, '1', '3');
    const shares = await page.getByRole('list', { name: 'Odds' }).evaluate((list) => {
      const bar = list.previousElementSibling!;
      return [...bar.children].map((part, index) => ({
        drawn: (100 * part.clientWidth) / bar.clientWidth,
        said: Number(/(\d+)%/.exec(list.children[index]!.textContent)![1]),
      }));
    });
    expect(shares).toHaveLength(3);
    for (const { drawn, said } of shares) expect(Math.abs(drawn - said)).toBeLessThan(1.5);
    await tap(page, 'More');
    expect(await button(page, '5').boundingBox()).toEqual(before);
    await expect(button(page, 'Roll and apply')).toBeInViewport({ ratio: 1 });
  });

  test('each hit of a burst has its own numbers, and the result shows them', async ({ page }) => {
    await openSampleParty(page);
    await page.getByRole('button', { name: 'Hit Korr' }).press('Enter');
    await tap(page, '6', 'Add a hit', 'Add a hit', /^Hit 2/, '9', 'Cover 0', '4');
    for (const number of [1, 2, 3])
      await page.getByLabel(`Location for Hit ${number}`, { exact: true }).selectOption('torso');
    await expect(button(page, /^Hit 2/)).toHaveText('Hit 2 9 · Impact · Cover 4');
    await expect(button(page, 'Roll and apply')).toBeInViewport({ ratio: 1 });
    await expectNothingClipped(page);
    await tap(page, 'Roll and apply');
    await expect(page.getByRole('list', { name: 'Results' })).toContainText(
      /Damage 6 − armour 4.*Damage 9 − DV 8.*Damage 6 − armour 4/,
    );
  });
});

test('odds that take long follow the digit, and are never those of an earlier one', async ({
  page,
}) => {
  await openSample(page);
  await tap(page, /^Torso/, '2', '0');
  const odds = page.getByRole('list', { name: 'Odds' });
  await expect(odds).toContainText('Acute 71%');
  // Read in the same task as the tap, before any later slice of the work.
  const atOnce = await button(page, /^d10/).evaluate(async (key: HTMLElement) => {
    key.click();
    await Promise.resolve();
    return key.closest('dialog')!.querySelector('[aria-live]')!.textContent;
  });
  expect(atOnce).toMatch(/Working out the odds…$|Estimated from sample rolls\.$/);
  expect(atOnce).not.toContain('Acute');
  await expect(odds).toHaveText('Dead 100%');
});

test('a stray tap or key changes nothing', async ({ page }) => {
  await openSample(page);
  await tap(page, /^Right leg/);
  // The second half of a double tap on the body lands on a key or a chip.
  await button(page, 'Rending').evaluate((chip) =>
    chip.dispatchEvent(new MouseEvent('click', { bubbles: true, detail: 2 })),
  );
  await expect(button(page, 'Impact')).toHaveAttribute('aria-pressed', 'true');

  await page.keyboard.type('1.5');
  await page.keyboard.press('Enter');
  await expect(dialog(page)).toContainText('Type a whole number');
  await page.mouse.click(10, 10);
  await expect(button(page, /^Damage/)).toContainText('1.5');
});

test('dice are read as they are typed, or refused', async ({ page }) => {
  await openSample(page);
  await tap(page, /^Torso/);
  await typeOnPad(page, '1d10+SB');
  await expect(dialog(page).getByRole('alert')).toContainText('That bonus is not known here');
  await tap(page, /^Damage/);
  await page.keyboard.type('2W10');
  await expect(button(page, 'Impact')).toHaveAttribute('aria-pressed', 'true');
  await tap(page, /^Damage/);
  await page.keyboard.type('3 + 1D10 + 2 E');
  await tap(page, 'Use my dice');
  await enterRolls(page, 4, 90);
  await expect(dialog(page)).toContainText('1d10: rolled 4, +5 9');
  await tap(page, 'Done', /^Torso/);
  await expect(button(page, '1d10+5 · Energy')).toBeVisible();
});

test('each die moves on by itself, says what it meant, and can be changed before Apply', async ({
  page,
}) => {
  await openSample(page);
  await tap(page, /^Torso/, /^d10\+/, '6', 'Use my dice');
  const rows = page.getByRole('list', { name: 'Dice' }).getByRole('listitem');
  await expect(button(page, 'Apply')).toBeDisabled();
  await page.keyboard.type('490');
  await expect(rows.last()).toContainText('Failed · Light injury');
  await expectAccessible(page);
  await tap(page, 'Damage: 4', '7');
  await expect(rows.last()).toContainText('Failed · Heavy injury');
  await tap(page, 'Erase', '0', '1');
  await expect(rows.last()).toContainText(/Passed, \d degrees · Shrugged off/);
  await tap(page, 'Resist: 1', '9', '5', 'Apply', 'Done');
  await expectStatus(page, /Heavy/);
});

test('Fate rerolls a failed Resist with a typed die, and is burned against a death', async ({
  page,
}) => {
  await openSample(page);
  await tap(page, /^Torso/, '1', '3', 'Use my dice');
  await enterRolls(page, 90);
  await expect(button(page, /^Reroll Resist/)).toContainText(/Shrugged off \d+%/);
  await tap(page, /^Reroll Resist/);
  await expect(dialog(page)).toContainText('Resist, second roll, d100');
  await page.reload();
  await enterRolls(page, 5);
  await expect(dialog(page)).toContainText('Shrugged off');
  await tap(page, 'Done', 'Undo');
  await expect(page.getByRole('button', { name: /^Fate 2/ })).toBeVisible();
  await tap(page, 'Redo');
  await expect(page.getByRole('button', { name: /^Fate 1/ })).toBeVisible();
  await expectStatus(page, /Uninjured/);

  await tap(page, /^Head/, '4', '0', 'Apply');
  for (const name of ['Undo', 'Overrule']) await expect(button(page, name)).toBeVisible();
  await expectAccessible(page);
  await tap(page, 'Burn Fate', 'Roll and apply', 'Done');
  await expect(page.getByRole('button', { name: 'Overrule the death' })).toHaveCount(0);
  await expect(page.getByText('Out of this fight').first()).toBeVisible();
});

test('the focus is kept when a staunch takes its own button away', async ({ page }) => {
  await openSample(page);
  await tap(page, /^Add condition/, /^Bleeding/, 'Done', /^Staunch/, '5', '2', 'Use my dice');
  await enterRolls(page, 1);
  await tap(page, 'Done');
  await expect(page.getByRole('button', { name: /^Staunch/ })).toHaveCount(0);
  await expect(page.locator('button:focus')).toHaveCount(1);
});

test('DV, Fury and the letters on the chart explain themselves', async ({ page }) => {
  await openSample(page);
  await tap(page, 'E I R X?');
  await expect(dialog(page)).toContainText('X Explosive armour');
  await tap(page, 'Close', /^Torso/, 'Explosive', '1', '3', 'Fury 0', '1');
  for (const [term, words] of [
    ['DV', 'Defensive Value'],
    ['Fury', 'natural 10'],
  ]) {
    await tap(page, term);
    await expect(dialog(page)).toContainText(words);
    await button(page, 'Close').click();
  }
  await expect(button(page, 'Damage 13')).toBeVisible();
});

test.describe('on the board', () => {
  test.use(TABLET);

  test('a new party is asked what its sheets call things', async ({ page }) => {
    await page.goto('./#/new-party');
    await tap(
      page,
      'WS and BS',
      'Use a sample party',
      /^Laspistol ?: attack by Ishta/,
      /^Raiders 1,/,
    );
    await tap(page, 'Use my dice');
    await enterRolls(page, 90);
    await expect(dialog(page)).toContainText(/BS \d+/);
  });

  test('typed dice outlast a reload, and Back returns to the die before', async ({ page }) => {
    await openSampleParty(page);
    await tap(page, /^Laspistol ?: attack by Ishta/, /^Raiders 1,/);
    await tap(page, 'Use my dice');
    await enterRolls(page, 10);
    await expect(dialog(page)).toContainText('Head: d10+2');
    await page.reload();
    await expect(dialog(page)).toContainText('Head: d10+2');
    await tap(page, 'Back');
    await enterRolls(page, 28);
    await expect(dialog(page)).toContainText('Right leg: d10+2');
  });

  test('Take back after Overrule takes back the hit, and Enter on a list fires nothing', async ({
    page,
  }) => {
    await openSampleParty(page);
    await tap(page, 'Hit Korr');
    await typeDigits(page, 60);
    await page.getByLabel('Location for Korr', { exact: true }).selectOption('head');
    await page.getByLabel('Location for Korr', { exact: true }).press('Enter');
    await page.getByLabel('Location for Korr', { exact: true }).selectOption('head');
    await tap(page, 'Apply', 'Overrule');
    await expect(dialog(page)).toContainText('Korr lives after all');
    await tap(page, 'Take back');
    await expect(page.getByRole('article', { name: 'Korr' })).toContainText('Uninjured');
    await expect(page.getByRole('button', { name: 'Undo' })).toHaveAttribute(
      'aria-disabled',
      'true',
    );
  });

  test('the focus is kept after Promote, and a fall is a preset', async ({ page }) => {
    await openSampleParty(page);
    await tap(page, /^Raiders 1,/, 'Promote');
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await expect(page.locator('button:focus')).toHaveCount(1);
    await tap(page, 'Hit Korr', 'More', 'A fall', 'Metres fallen 3', '2', 'Use my dice');
    await enterRolls(page, 1);
    await expect(dialog(page)).toContainText(/A fall.*Damage 1 \+ metres fallen 2/);
  });
});

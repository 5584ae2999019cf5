import type { Locator, Page } from '@playwright/test';
import { expect, openSample, TABLET, test } from './support';
import { expectAccessible, expectNothingClipped } from './support/access';
import { enterRolls, tap } from './support/sheet';

const button = (within: Page | Locator, name: RegExp) => within.getByRole('button', { name });
const dialog = (page: Page) => page.getByRole('dialog').last();

/** Counts the touches that the page itself sees while `act` runs. */
async function touchesFor(page: Page, act: () => Promise<void>) {
  const count = await page.evaluateHandle(() => {
    const seen = { touches: 0 };
    addEventListener('pointerdown', () => seen.touches++, true);
    return seen;
  });
  await act();
  return count.evaluate(({ touches }) => touches);
}

async function openSampleParty(page: Page, system: string) {
  await page.goto('./');
  await page.getByRole('link', { name: 'New party' }).click();
  await page.getByLabel('Rules').selectOption(system);
  await tap(page, 'Use a sample party');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Round 1');
}

test('on a sheet: a stun, a condition of one’s own, healing and Fate', async ({ page }) => {
  const main = page.getByRole('main');
  await openSample(page);
  await expect(button(page, /^Heal/)).toHaveCount(0);

  const touches = await touchesFor(page, () =>
    tap(page, /^Add condition/, '2', /^Stunned 2 turns/),
  );
  expect(touches).toBe(3);
  await tap(page, /^Stunned · 2 turns/, /^Remove/);
  await expect(main).not.toContainText('Stunned');

  await tap(page, /^Add condition/);
  await expect(button(page, /^Name your own/)).toBeVisible();
  await expectAccessible(page);
  await expectNothingClipped(page);
  await tap(page, 'Name your own');
  await page.getByLabel('Test modifier').fill('lots');
  await tap(page, 'Add it');
  await expect(dialog(page).getByRole('alert')).toHaveCount(2);
  await page.getByLabel('Name', { exact: true }).fill('Hexed');
  await page.getByLabel('Test modifier').fill('-20');
  await page.getByText('Reminder and other changes').click();
  await page.getByLabel('Reminder', { exact: true }).fill('Hears whispers');
  await tap(page, 'Add it');
  await expect(page.getByRole('banner')).toContainText('All tests −20');
  await expect(page.getByLabel('Reminders')).toHaveText('Hexed: Hears whispers');
  await tap(page, 'End my turn', 'End round');
  await expect(main).not.toContainText('Hexed');

  await tap(page, /^Torso/, '1', '2', 'Use my dice');
  await enterRolls(page, 90);
  await tap(page, 'Done', /^Heal/, '9');
  await page.getByLabel('Cause').fill('A prayer');
  await tap(page, 'Apply', 'Done');
  await expect(page.getByRole('banner')).toContainText('Uninjured');

  await tap(page, /^Add condition/, /^Stunned/, 'Had already acted', 'End round');
  await expect(main).toContainText('Stunned · 1 turn');
  await tap(page, 'Fate 2 of 2', /^End Stunned/);
  await expect(main).not.toContainText('Stunned');
  await tap(page, 'Menu', 'New game night');
  await expect(button(page, /^Fate/)).toHaveText('Fate 2 of 2');

  await page.getByRole('link', { name: 'Log' }).click();
  await expect(main).toContainText('Healing: A prayer');
});

test.describe('on the board', () => {
  test.use(TABLET);

  for (const system of ['lethal', 'wfrp', 'twilight', 'fudge', 'hellcrashers']) {
    const tag = system === 'lethal' ? [] : ['@long'];
    test(
      `${system}: a character or a foe is stunned in 3 touches or fewer`,
      { tag },
      async ({ page }) => {
        await openSampleParty(page, system);
        const card = page.getByRole('article').first();
        const tile = button(page, / 1, /).first();

        const onCard = await touchesFor(page, async () => {
          await button(card, /^Add condition/).click();
          await tap(page, /^Stunned/);
        });
        await expect(card.getByLabel('Conditions')).toContainText('Stunned');
        const onTile = await touchesFor(page, async () => {
          await tile.click();
          await button(dialog(page), /^Add condition/).click();
          await button(dialog(page), /^Stunned/).click();
        });
        await expect(tile).toContainText('Stunned');
        expect([onCard, onTile]).toEqual([2, 3]);

        await button(card, /^Add condition/).click();
        await tap(page, /^Remove: Stunned/);
        await expect(card).not.toContainText('Stunned');
      },
    );
  }

  test('WFRP: healing by dice in 3 touches, points, and a new game night', async ({ page }) => {
    await openSampleParty(page, 'wfrp');
    const card = page.getByRole('article', { name: 'Pip Tallow' });
    await button(card, /^Heal/).click();
    await expect(page.getByRole('status')).toHaveText('Pip Tallow has nothing to heal');

    await button(card, /^Fortune 2/).click();
    await button(dialog(page).getByRole('group', { name: 'Advantage' }), /^Gain one/).click();
    await button(card, /^Advantage 1/).click();
    await expectAccessible(page);
    await button(dialog(page).getByRole('group', { name: 'Fortune' }), /^Spend one/).click();
    await expect(card).toContainText('Fortune 1');
    await tap(page, 'Menu', 'New game night');
    await expect(card).toContainText('Fortune 2');

    await tap(page, 'Hit Pip Tallow', '1', 'Apply', 'Done');
    await expect(card).toContainText('9 of 10 left');
    await expect(card).not.toContainText('Advantage');
    const touches = await touchesFor(page, async () => {
      await button(card, /^Heal/).click();
      await tap(page, /^d10\+/, 'Roll and apply');
    });
    await expect(card).toContainText('10 of 10 left');
    expect(touches).toBe(3);
  });
});

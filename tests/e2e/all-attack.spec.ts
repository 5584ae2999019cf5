import { expect, TABLET, test } from './support';
import { expectAccessible, expectNothingClipped } from './support/access';
import { countTouches, tap } from './support/sheet';

test.use(TABLET);

for (const systemId of ['lethal', 'wfrp', 'twilight']) {
  const tag = systemId === 'lethal' ? [] : ['@long'];
  test(
    `a ${systemId} group attacks in two touches, and one more undoes it`,
    { tag },
    async ({ page }) => {
      await page.goto('./#/new-party');
      await page.getByLabel('Rules').selectOption(systemId);
      await tap(page, 'Use a sample party');
      const spent = page.getByRole('button', { name: /, attacked/ });
      const touches = await countTouches(page);
      await page.getByRole('button', { name: 'All attack' }).first().click();
      await expectAccessible(page);
      await tap(page, 'Roll and apply');
      expect(await touches()).toBe(2);

      // A character may be asked how they defend, or whether their armour takes a Critical.
      const dialog = page.getByRole('dialog').last();
      const takeBack = dialog.getByRole('button', { name: 'Take back' });
      const choice = dialog.getByRole('button', { name: /^(Take it|Melee|Dodge)/ }).first();
      await expect(async () => {
        if (await choice.isVisible()) await choice.click({ timeout: 1000 });
        await expect(takeBack).toBeVisible({ timeout: 1000 });
      }).toPass();
      await expectAccessible(page);
      await expectNothingClipped(page);
      await tap(page, 'Done');
      await expect(spent.first()).toBeVisible();
      await tap(page, /^Undo/);
      await expect(spent).toHaveCount(0);
    },
  );
}

test('a group’s attacks are shared out by tapping cards', async ({ page }) => {
  await page.goto('./#/new-party');
  await page.getByLabel('Rules').selectOption('twilight');
  await tap(page, 'Use a sample party');
  const bar = page.getByRole('region', { name: 'Pick a target' });
  const spent = page.getByRole('button', { name: /, attacked/ });
  await page.getByRole('button', { name: 'All attack' }).first().click();
  await tap(page, /^Tap cards/);
  for (const name of ['Novak', 'Bear', 'Zofia', 'Novak'])
    await page.getByRole('button', { name: `Hit ${name}` }).click();
  await expect(bar).toContainText('In turn: Bear, Zofia');
  await expect(page.getByRole('button', { name: /^Hit /, pressed: true })).toHaveCount(2);
  await expectAccessible(page);
  await tap(page, 'Attack 2 targets', 'Roll and apply');
  await expect(page.getByRole('list', { name: 'Targets' }).locator('> li')).toHaveText([
    /^Bear/,
    /^Zofia/,
  ]);
  await tap(page, 'Done');
  await expect(spent.first()).toBeVisible();

  // A weapon still takes one target, at the next tap.
  await page.locator('[data-weapon]').last().click();
  await expect(bar).toContainText('tap a target');
  await page.getByRole('button', { name: 'Hit Novak' }).click();
  await expect(page.getByRole('button', { name: 'Roll and apply' })).toBeVisible();
  await expect(bar).toBeHidden();
});

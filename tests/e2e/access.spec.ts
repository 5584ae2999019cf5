import type { Locator, Page } from '@playwright/test';
import { registry } from '../../src/systems/registry';
import { expect, TABLET, test } from './support';
import { expectAccessible, expectNothingClipped } from './support/access';
import { openFromMenu, openTab } from './support/aftermath';
import { tap } from './support/sheet';

// A phone's browser would widen the page to fit whatever overflows, and so hide it.
test.use({ isMobile: false });
test.describe.configure({ timeout: 300_000 });

async function inspect(page: Page, screen: string, shown: Locator) {
  await expect(shown.first(), screen).toBeVisible();
  await expectAccessible(page, screen);
  await expectNothingClipped(page, screen);
}

async function inspectDialog(page: Page, screen: string, ...buttons: (string | RegExp)[]) {
  await tap(page, ...buttons);
  await inspect(page, screen, page.getByRole('dialog').getByRole('heading'));
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
}

const heading = (page: Page, name: string | RegExp) => page.getByRole('heading', { name });

/** For each system, the taps that make a hit which is sure to ask for a die or a choice. */
const HITS: Record<string, (string | RegExp)[]> = {
  lethal: [/^Torso/, '9', 'More'],
  hellcrashers: ['Take a hit', '9'],
  twilight: [/^Chest/, '3', '5'],
  fudge: ['Take a hit', 'Great', 'More'],
  wfrp: [/^Body/, '2', '0', 'More'],
};

async function inspectHit(page: Page, system: string) {
  const dialog = page.getByRole('dialog');
  const button = (name: string | RegExp) => dialog.getByRole('button', { name, exact: true });
  await tap(page, ...HITS[system]);
  await inspect(page, 'The pad', dialog);
  await tap(page, 'Use my dice');
  await inspect(page, 'A question', button('Back'));

  // The app's dice decide how many more choices there are.
  const answer = button('Roll the rest').or(dialog.locator('button.flex-col'));
  await expect(async () => {
    await answer
      .first()
      .click({ timeout: 1000 })
      .catch(() => {});
    await expect(button('Done')).toBeVisible({ timeout: 500 });
  }).toPass();
  await inspect(page, 'The result', button('Done'));
  await tap(page, 'Done');
}

for (const system of Object.keys(registry)) {
  test(
    `every screen of ${system} passes axe in both themes, and nothing is clipped`,
    { tag: '@long' },
    async ({ page }) => {
      await page.goto('./#/new');
      await page.getByLabel('Rules', { exact: true }).selectOption(system);
      await inspect(page, 'New character', page.getByRole('button', { name: /^Use a sample/ }));

      await page.goto('./#/new-party');
      await page.getByLabel('Rules', { exact: true }).selectOption(system);
      await tap(page, 'Use a sample party');
      await inspect(page, 'The board', page.getByRole('article'));
      const phone = page.viewportSize()!;
      await page.setViewportSize(TABLET.viewport);
      await expectAccessible(page, 'The board on a tablet');
      await page.setViewportSize(phone);
      await inspectDialog(page, 'Add foes', 'Add foes');
      await inspectDialog(page, 'Pass time', 'Pass time');
      await page.getByRole('article').first().getByRole('button', { name: /^Hit / }).click();
      await inspectDialog(page, 'The board’s pad');
      await openFromMenu(page, 'Rules and house rules');
      await inspect(page, 'Rules', heading(page, 'Rulings'));
      await page.goBack();

      await page.getByRole('article').first().getByRole('link').first().click();
      await inspect(page, 'The sheet', page.getByRole('navigation'));
      await page.getByRole('main').getByRole('listitem').first().getByRole('button').click();
      await expect(page.getByRole('dialog').getByRole('table').first()).toBeVisible();
      await inspectDialog(page, 'Thresholds');
      await openTab(page, 'Effects');
      await inspect(page, 'Effects', heading(page, 'Effects sheet'));
      await openTab(page, 'Recovery');
      await inspect(page, 'Recovery', page.getByRole('main').getByRole('heading'));
      await openTab(page, 'Log');
      await inspect(page, 'Log', page.getByRole('main').getByText('Created'));
      await openTab(page, 'Party');
      await inspect(page, 'Party', page.getByRole('main').getByRole('heading'));
      await openTab(page, 'Body');
      await inspectHit(page, system);

      await openFromMenu(page, 'Print');
      await inspect(page, 'Print', page.getByRole('region', { name: 'Preview' }));
      await page.goBack();
      await openFromMenu(page, 'Edit');
      await expect(heading(page, /^Edit/)).toBeVisible();
      const closed = page.locator('details:not([open]) > summary');
      while ((await closed.count()) > 0) await closed.first().click();
      await inspect(page, 'Edit', heading(page, /^Edit/));
    },
  );
}

test('the screens that all systems share pass too', { tag: '@long' }, async ({ page }) => {
  await page.goto('./');
  await inspect(page, 'Welcome', heading(page, 'I am playing'));
  await tap(page, 'Try a sample party');
  await inspectDialog(page, 'The board’s menu', 'Menu');
  for (const name of ['Characters', 'Notes', 'Name and calendar']) {
    await inspectDialog(page, name, 'Menu', name);
  }
  await inspectDialog(page, 'Area hit', 'Area hit');
  await inspectDialog(page, 'End fight', 'End fight');
  await page.getByRole('link', { name: 'Connect' }).click();
  await inspect(page, 'Connect', heading(page, /^Connect/));
  await page.goBack();
  await page.getByRole('article').first().getByRole('link').first().click();
  await expect(page.getByRole('navigation')).toBeVisible();
  await inspectDialog(page, 'The sheet’s menu', 'Menu');

  for (const [path, title] of [
    ['home', 'Characters'],
    ['new-party', 'New party'],
    ['settings', 'Settings'],
    ['files', 'Restore or import'],
    ['connect', 'Connect'],
    ['sheet/sheet:lethal:nobody', 'Not here'],
  ]) {
    await page.goto(`./#/${path}`);
    await inspect(page, title, heading(page, title));
  }
});

import type { Page } from '@playwright/test';
import { registry } from '../../src/systems/registry';
import { expect, TABLET } from './support';
import { expectAccessible } from './support/access';
import { enterRolls, tap } from './support/sheet';
import { joinAs, makeParty, scanInvitation, takeHit, test } from './sync/relay';

test.use(TABLET);

const HD = { width: 1280, height: 720 };
const UHD = { width: 3840, height: 2160 };
const column = (screen: Page, name: string) =>
  screen.getByLabel('The party').getByRole('listitem').filter({ hasText: name });

async function openWindow(gm: Page) {
  await tap(gm, 'Menu', 'Show on a screen');
  const opening = gm.context().waitForEvent('page');
  await tap(gm, 'Open a window');
  const screen = await opening;
  await screen.setViewportSize(HD);
  await expect(screen.getByLabel('The party')).toBeVisible();
  return screen;
}

async function addCharacter(gm: Page, name: string) {
  await tap(gm, 'Menu', 'Characters', 'New character');
  await gm.getByLabel('Name', { exact: true }).fill(name);
  await gm.getByLabel('Toughness', { exact: true }).fill('34');
  await tap(gm, 'Create character');
  await expect(gm.getByRole('article', { name })).toBeVisible();
}

/** Nothing is off the screen, and the bodies and names can be read from across a room. */
async function expectFits(screen: Page, size: typeof HD) {
  await screen.setViewportSize(size);
  const found = await screen.evaluate(() => {
    const boxes = (selector: string) =>
      [...document.querySelectorAll(selector)].map((each) => each.getBoundingClientRect());
    const least = (selector: string) => Math.min(...boxes(selector).map(({ height }) => height));
    return {
      outside: boxes('main > *, main li').filter(
        ({ left, right, bottom }) => left < 0 || right > innerWidth + 1 || bottom > innerHeight + 1,
      ).length,
      body: least('li > div > svg') / innerHeight,
      name: least('li h2') / innerHeight,
    };
  });
  expect(found.outside).toBe(0);
  expect(found.body).toBeGreaterThan(0.3);
  expect(found.name).toBeGreaterThan(0.04);
}

test('a window follows the board, and shows nothing of the GM’s', async ({ page: gm }, info) => {
  await gm.goto('./');
  await tap(gm, 'Try a sample party');
  await addCharacter(gm, 'Dace');
  await tap(gm, 'Roll initiative');
  const screen = await openWindow(gm);
  await expect(screen.getByRole('heading', { level: 1 })).toHaveText('Round 1');
  await expect(screen.getByLabel('Turn order')).toContainText('A foe');

  await test.step('a blow, with its dice, and its undoing', async () => {
    await tap(gm, 'Hit Dace', 'Rending');
    await gm.getByLabel('Location for Dace', { exact: true }).selectOption('torso');
    await tap(gm, '1', '6', 'Use my dice');
    await enterRolls(gm, 90, 3);
    await expect(screen.getByText('Dace is hit in the torso').first()).toBeVisible();
    await expect(screen.getByLabel('Dice').first()).toContainText('90');
    await expect(column(screen, 'Dace')).toContainText(/dies in/i);
    await expect(screen.getByRole('alert')).toBeHidden();
    await screen.screenshot({ path: info.outputPath('blow.png') });
    await expectAccessible(screen);
    await expect(screen.locator('body')).not.toContainText('Raiders');

    const told = screen.locator('[aria-live] p').last();
    const gory = await told.textContent();
    await tap(screen, 'Hide gore');
    await expect(told).toHaveText('16 Rending');
    expect(gory).toMatch(/^16 Rending\. \w/);

    await tap(gm, 'Done', 'Undo');
    await expect(column(screen, 'Dace')).toContainText('Uninjured');
    await expect(screen.getByText('Dace is hit')).toBeHidden();
  });

  await test.step('a death takes the screen, and gives it back', async () => {
    await tap(gm, 'Hit Dace', '6', '0');
    // The GM's half-entered hit stays on the GM's screen.
    await screen.reload();
    await expect(column(screen, 'Dace')).toBeVisible();
    await expect(screen.getByRole('dialog')).toBeHidden();
    await tap(gm, /apply$/i, 'Done');
    await expect(screen.getByRole('alert')).toContainText('Dace is dead');
    await screen.screenshot({ path: info.outputPath('death.png'), animations: 'disabled' });
    await expect(screen.getByRole('alert')).toBeHidden();
  });

  await test.step('eight fit, at both sizes', async () => {
    for (const name of ['Bartholomew the Unwashed', 'Io', 'Wilhelmina'])
      await addCharacter(gm, name);
    await expect(screen.getByLabel('The party').getByRole('listitem')).toHaveCount(8);
    for (const size of [UHD, HD]) await expectFits(screen, size);
    await screen.screenshot({ path: info.outputPath('eight.png') });
  });

  await tap(gm, 'End fight', 'End the fight');
  await expect(screen.getByRole('heading', { level: 1 })).toHaveText('Day 1');
  await expect(screen.getByText(/are healing$/)).toBeVisible();
  await screen.screenshot({ path: info.outputPath('healing.png') });
});

test(
  'another device joins by its own invitation, and is no phone',
  { tag: '@long' },
  async ({ page: gm, newDevice, relay }, info) => {
    await makeParty(gm, `http://localhost:${relay.port}/`);
    await tap(gm, 'Invite players');
    const phone = await newDevice();
    await joinAs(phone, await scanInvitation(gm), 'Wilhelmina');
    await gm.getByRole('link', { name: 'Back' }).click();
    await tap(gm, 'Menu', 'Show on a screen');
    await gm.getByRole('link', { name: 'Invite another device' }).click();
    await tap(gm, 'Invite the screen');

    const screen = await newDevice({ viewport: HD, reducedMotion: 'reduce' });
    await screen.goto(await scanInvitation(gm));
    await expect(column(screen, 'Wilhelmina')).toContainText('Uninjured');
    await expect(gm.getByRole('button', { name: 'Remove: The table’s screen' })).toBeVisible();
    await gm.getByRole('link', { name: 'Back' }).click();
    await expect(gm.getByText('1 of 1 phone live')).toBeVisible();

    await screen.goto(`http://localhost:${relay.port}/`);
    await expect(column(screen, 'Wilhelmina')).toBeVisible();
    await takeHit(phone);
    const blow = screen.getByText('Wilhelmina is hit in the torso');
    await expect(blow).toBeVisible();
    await expect(screen.locator('.arrive')).toHaveCSS('animation-name', 'none');
    for (const size of [UHD, HD]) await expectFits(screen, size);

    await expect(screen.getByText('Not live')).toBeHidden();
    await relay.kill();
    await expect(screen.getByText('Not live')).toBeVisible();
    await screen.screenshot({ path: info.outputPath('one.png') });
    await relay.start();
  },
);

for (const system of Object.keys(registry).slice(1)) {
  test(`${system}: it has the system’s colours`, { tag: '@long' }, async ({ page: gm }, info) => {
    await gm.goto('./#/new-party');
    await gm.getByLabel('Rules', { exact: true }).selectOption(system);
    await tap(gm, 'Use a sample party', 'Roll initiative');
    const screen = await openWindow(gm);
    await expect(screen.locator('html')).toHaveAttribute('data-world', system);
    await expect(screen.getByText(/ is hit/)).toBeVisible();
    await expectFits(screen, HD);
    await screen.screenshot({ path: info.outputPath(`${system}.png`), animations: 'disabled' });
  });
}

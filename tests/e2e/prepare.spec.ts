import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { registry } from '../../src/systems/registry';
import { expect, TABLET, test } from './support';
import { expectAccessible, expectNothingClipped } from './support/access';
import { tap } from './support/sheet';

const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name });
const headline = (page: Page) => page.getByRole('status').filter({ hasText: 'The party wins' });

async function expectFigures(page: Page) {
  await expect(headline(page)).toContainText('From 1,000 fights', { timeout: 60_000 });
  await expect(headline(page)).not.toContainText('…', { timeout: 30_000 });
}

async function newEncounter(page: Page, system = 'lethal') {
  await page.goto('./#/new-party');
  await page.getByLabel('Rules', { exact: true }).selectOption(system);
  await tap(page, 'Use a sample party', 'Add foes');
  await link(page, 'Prepare encounters').click();
  await tap(page, 'New encounter');
  await page.getByLabel('Name').fill('The <b>chapel</b> ambush');
  await tap(page, 'Save');
}

/** With no weapon named, they get the first preset. */
async function addGroup(
  page: Page,
  count: number,
  name: string,
  { weapon = '', reserve = false } = {},
) {
  await tap(page, 'Add a group');
  await page.getByLabel('How many').fill(`${count}`);
  await page.getByLabel('Name', { exact: true }).fill(name);
  const weapons = page.getByRole('group', { name: 'Weapons' });
  await weapons.getByRole('button', { name: weapon, pressed: false }).first().click();
  await page.getByLabel('Hold them in reserve').setChecked(reserve);
  await tap(page, 'Save');
  await expect(page.getByRole('dialog')).toBeHidden();
}

/** They can neither hurt nor be hurt. */
async function addHarmlessFoes(page: Page, count: number) {
  await tap(page, 'Add a group');
  await page.getByLabel('How many').fill(`${count}`);
  await page.getByLabel('Armour', { exact: true }).fill('99');
  await tap(page, /^Make up a weapon/);
  const weapon = page.getByRole('dialog', { name: 'New weapon' });
  await weapon.getByLabel('Name').fill('Feather');
  await weapon.getByLabel('Damage', { exact: true }).fill('0');
  await weapon.getByLabel('Name').press('Enter');
  await expect(weapon).toBeHidden();
  await page.getByRole('button', { name: 'Save' }).press('Enter');
}

test.describe('on a tablet', () => {
  test.use(TABLET);

  test('an encounter is prepared, weighed, started in two touches and reinforced', async ({
    page,
  }) => {
    await newEncounter(page);
    await addGroup(page, 2, 'Cultists', { weapon: 'Autogun' });
    await addGroup(page, 3, 'Plaguebearers', { weapon: 'Chainsword', reserve: true });
    await expectFigures(page);
    const figures = await headline(page).textContent();
    await page.getByText('Cultists: Autogun').click();
    const odds = page.getByRole('table', { name: 'Cultists: Autogun' });
    await expect(odds.getByRole('row', { name: /^Evan/ })).toContainText(
      /No injury \d+%No hit \d+%/,
    );
    await page.reload();
    await expectFigures(page);
    await expect(headline(page)).toHaveText(figures!);

    await link(page, 'Back').click();
    await expect(page.getByRole('heading', { name: 'Encounters' })).toBeVisible();
    await link(page, 'Back').click();
    await expect(page.getByRole('region', { name: 'Raiders' })).toBeVisible();
    await expect(page.getByText(/chapel|Cultists/)).toHaveCount(0);

    await tap(page, 'Add foes', 'Start The <b>chapel</b> ambush');
    await expect(page.getByRole('region', { name: 'Cultists' })).toContainText('2 of 2 up');
    await expect(page.getByRole('banner')).toContainText('The <b>chapel</b> ambush');
    await tap(page, 'Bring them in');
    await expect(page.getByRole('region', { name: 'Plaguebearers', exact: true })).toContainText(
      '3 of 3 up',
    );
    await expect(page.getByText('In reserve')).toBeHidden();
  });

  test(
    'a change that the rehearsal offers is made in one tap, and gives its figure',
    { tag: '@long' },
    async ({ page }) => {
      test.slow();
      await newEncounter(page);
      await addGroup(page, 2, 'Cultists', { weapon: 'Autopistol' });
      await addGroup(page, 2, 'Gunner', { weapon: 'Flamer' });
      const change = page.getByRole('listitem').filter({ hasText: 'Without the flamer' });
      await expect(change).toContainText(/falls from \d+% to/, { timeout: 120_000 });
      await expect(page.locator('[aria-busy=true]')).toHaveCount(0, { timeout: 120_000 });
      const [, wins] = /The party wins (\S+%)/.exec((await change.textContent())!)!;

      await tap(page, 'Do it: Without the flamer');
      const gunner = page.getByRole('button', { name: /^Change Gunner/ });
      await expect(gunner).toContainText('Autopistol');
      await expectFigures(page);
      await expect(headline(page)).toContainText(`The party wins${wins}`);
    },
  );

  test('a fight that cannot end is cut off, and says so', async ({ page }) => {
    await newEncounter(page);
    await addHarmlessFoes(page, 1);
    await expect(headline(page)).toContainText('of the fights were cut off, after 20 rounds', {
      timeout: 20_000,
    });
  });

  test('the page answers a tap while the fights are being played', async ({ page }) => {
    await newEncounter(page);
    // A horde that can hurt nobody never runs out of targets: over a million attacks.
    await addHarmlessFoes(page, 900);
    await expect(headline(page)).toBeVisible();
    await tap(page, 'Rename');
    await expect(page.getByRole('dialog', { name: 'Rename' })).toBeVisible();
    await expect(page.locator('[role=status][aria-busy=true]')).toHaveCount(1);
  });

  test('a pack goes to another GM through a preview, and only once', async ({
    page,
    newDevice,
  }) => {
    await newEncounter(page);
    await addGroup(page, 1, 'Gunner', { weapon: 'Heavy stubber' });
    await link(page, 'Back').click();
    const download = page.waitForEvent('download');
    await tap(page, 'Save as a pack');
    const pack = {
      name: 'pack.json',
      mimeType: 'text/plain',
      buffer: readFileSync(await (await download).path()),
    };

    const other = await newDevice();
    const preview = other.getByRole('group', { name: /^Pack/ });
    async function open() {
      await other.goto('./#/files');
      await other.locator('input[type=file]').setInputFiles(pack);
    }
    await open();
    await expect(preview).toContainText('This device runs no party');
    await other.goto('./#/home');
    await tap(other, 'Try a sample party');
    await expect(other.getByRole('article').first()).toBeVisible();
    await open();
    await expect(preview.getByRole('listitem')).toHaveText(/^The <b>chapel<\/b> ambush NewGunner/);
    await tap(other, 'Bring in 1 item');
    await expect(link(other, /chapel.*Gunner/)).toBeVisible();
    await open();
    await expect(preview).toContainText(/Already here.*nothing new/);
    await expectAccessible(other);
  });
});

test.describe('every system’s preparation screens', { tag: '@long' }, () => {
  // A phone's browser would widen the page to fit whatever overflows, and so hide it.
  test.use({ isMobile: false });

  async function inspect(page: Page, screen: string) {
    await expectAccessible(page, screen);
    await expectNothingClipped(page, screen);
  }

  for (const system of Object.keys(registry)) {
    test(`${system} passes axe, and nothing is clipped`, async ({ page }) => {
      test.slow();
      await newEncounter(page, system);
      await addGroup(page, 2, 'Cultists');
      await addGroup(page, 1, 'Champion', { reserve: true });
      await expectFigures(page);
      await page.getByText(/^Cultists: /).click();
      await expect(page.getByText('Working it out')).toHaveCount(0, { timeout: 60_000 });
      await inspect(page, 'An encounter');
      await tap(page, /^Change Cultists/);
      await inspect(page, 'A group');
      await tap(page, 'Close');
      await link(page, 'Back').click();
      await expect(page.getByRole('heading', { name: 'Packs' })).toBeVisible();
      await inspect(page, 'Prepare');
      await tap(page, /^Start /);
      await expect(page.getByText('In reserve')).toBeVisible();
      await inspect(page, 'The board with a reserve');
    });
  }
});

// `npm run screenshots` plays the real app, and writes the manual's pictures to docs/images/
// and the manifest's to public/screenshots/.
import { execSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { chromium, expect, type Locator, type Page } from '@playwright/test';
import { registry } from '../../src/systems/registry';
import { PHONE, TABLET } from '../e2e/support/devices';
import { enterRolls, tap } from '../e2e/support/sheet';
import { TOAST } from '../e2e/support/toast';
import { launchOptions } from '../support/chromium';
import { serveSite } from '../support/site';
import { firstEvening } from './first-evening';

const GAP = 16;

execSync('npm run build', { stdio: ['ignore', 'ignore', 'inherit'] });
const site = await serveSite();
const browser = await chromium.launch(launchOptions());

function imagePath(name: string) {
  return fileURLToPath(new URL(`../../docs/images/${name}.png`, import.meta.url));
}

function manifestPath(name: string) {
  return fileURLToPath(new URL(`../../public/screenshots/${name}.png`, import.meta.url));
}

async function open(device: typeof PHONE, sample: string) {
  const page = await browser.newPage({ ...device, reducedMotion: 'reduce' });
  await page.goto(site.url);
  await tap(page, sample);
  return page;
}

async function sideBySide(shots: Buffer[], path: string) {
  const { width, height } = PHONE.viewport;
  const page = await browser.newPage({
    viewport: { width: shots.length * (width + GAP) - GAP, height },
  });
  const images = shots.map(
    (shot) =>
      `<img style="border-radius:20px" src="data:image/png;base64,${shot.toString('base64')}">`,
  );
  await page.setContent(`<body style="margin:0;display:flex;gap:${GAP}px">${images.join('')}`);
  await page.screenshot({ path, omitBackground: true });
}

/** Numbers the parts of the screen, in the order that docs/playing.md explains them. */
async function numberParts(parts: Locator[]) {
  for (const [index, part] of parts.entries()) {
    await part.evaluate((element, number) => {
      const { top, height } = element.getBoundingClientRect();
      const badge = document.body.appendChild(document.createElement('b'));
      badge.textContent = `${number}`;
      badge.style.cssText = `position:fixed;z-index:99;right:8px;top:${top + Math.min(height, 48) / 2 - 14}px;width:28px;line-height:28px;text-align:center;border-radius:50%;background:#fff;color:#000`;
    }, index + 1);
  }
}

async function playPhone(page: Page) {
  await tap(page, /^Right leg/, '1', '0', 'Use my dice');
  await enterRolls(page, 80, 12);
  await tap(page, 'Done', /^Torso/, '1', '3');
  await page.getByLabel('Odds').waitFor();
  const pad = await page.screenshot({ path: manifestPath('hit') });
  await tap(page, 'Use my dice');
  await enterRolls(page, 71);
  await page.getByRole('button', { name: /^Reroll Resist/ }).waitFor();
  const result = await page.screenshot();
  await tap(page, 'Done');
  await page.getByRole('button', { name: /^Fatigue/ }).waitFor();
  await page.screenshot({ path: manifestPath('sheet') });
  await sideBySide([pad, result], imagePath('hit'));

  // The numbers stand in a margin at the right.
  await page.setViewportSize({ ...PHONE.viewport, width: PHONE.viewport.width + 32 });
  await page.evaluate(() => (document.body.style.paddingRight = '32px'));
  await numberParts([
    page.getByRole('banner'),
    page.getByLabel('Injury status'),
    page.getByRole('link', { name: /^Acute/ }),
    page.getByRole('button', { name: /^Stunned/ }),
    page.getByRole('button', { name: /^Torso/ }),
    page.getByRole('button', { name: 'Roll location' }),
  ]);
  await page.screenshot({ path: imagePath('sheet') });
}

/** Adds a fifth character who is bleeding to death, a second group of foes and a turn order. */
async function playBoard(page: Page) {
  await tap(page, 'Menu', 'Characters', 'New character');
  await page.getByLabel('Name', { exact: true }).fill('Dace');
  await page.getByLabel('Toughness', { exact: true }).fill('32');
  await tap(page, 'Create character', 'Add foes');
  await page.getByLabel('How many').fill('2');
  await page.getByLabel('Name', { exact: true }).fill('Heavy gunners');
  await tap(page, 'Elite', 'Add to the board', 'Hit Dace', 'Rending');
  await page.getByLabel('Location for Dace', { exact: true }).selectOption('torso');
  await tap(page, '1', '6', 'Use my dice');
  await enterRolls(page, 90, 3);
  await tap(page, 'Done', 'Roll initiative');
  await page.getByRole('list', { name: 'Turn order' }).waitFor();
  await settle(page);
  await page.screenshot({ path: imagePath('board') });
  await page.screenshot({ path: manifestPath('board') });

  await tap(page, 'Menu', 'Show on a screen');
  const [screen] = await Promise.all([page.waitForEvent('popup'), tap(page, 'Open a window')]);
  await screen.setViewportSize({ width: 1280, height: 720 });
  await screen.getByText('Dace is hit').waitFor();
  await screen.screenshot({ path: imagePath('table-screen'), animations: 'disabled' });
}

/** The first of a system's sample party, who is already hurt. */
async function sheetIn(system: string) {
  const page = await browser.newPage({ ...PHONE, reducedMotion: 'reduce' });
  await page.goto(`${site.url}#/new-party`);
  await page.getByLabel('Rules', { exact: true }).selectOption(system);
  await tap(page, 'Use a sample party');
  await page.getByRole('article').first().getByRole('link').first().click();
  await page.getByLabel('Hit locations').waitFor();
  await settle(page);
  return page.screenshot();
}

/** Waits for what loads on first use, and for any passing message to go. */
async function settle(page: Page) {
  await page.mouse.move(0, 0);
  await page.waitForLoadState('networkidle');
  await expect(page.locator(TOAST)).toHaveCount(0, { timeout: 15_000 });
}

try {
  await firstEvening(browser, imagePath);
  await playPhone(await open(PHONE, 'Try a sample character'));
  await playBoard(await open(TABLET, 'Try a sample party'));
  const sheets = [];
  for (const system of Object.keys(registry).slice(1)) sheets.push(await sheetIn(system));
  await sideBySide(sheets, imagePath('systems'));
} finally {
  await browser.close();
  await site.stop();
}

// `npm run screenshots` plays the real app, and writes the README's pictures to docs/images/
// and the manifest's to public/screenshots/.
import { execSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { chromium, type Page } from '@playwright/test';
import { PHONE, TABLET } from '../e2e/support/devices';
import { enterRolls, tap } from '../e2e/support/sheet';
import { launchOptions } from '../support/chromium';
import { serveSite } from '../support/site';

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

async function playPhone(page: Page) {
  await tap(page, /^Right leg/, '1', '0', 'Use my dice');
  await enterRolls(page, 80, 12);
  await tap(page, 'Done', /^Torso/, '1', '3');
  const pad = await page.screenshot({ path: manifestPath('hit') });
  await tap(page, 'Use my dice');
  await enterRolls(page, 71);
  await page.getByRole('heading', { name: 'Acute injury' }).waitFor();
  const result = await page.screenshot();
  await tap(page, 'Done');
  await page.getByRole('button', { name: /^Fatigue/ }).waitFor();
  const sheet = await page.screenshot({ path: manifestPath('sheet') });
  await sideBySide([sheet, pad, result], imagePath('phone'));
}

try {
  await playPhone(await open(PHONE, 'Try a sample character'));
  const board = await open(TABLET, 'Try a sample party');
  await board.getByText('Fight started').waitFor();
  await board.screenshot({ path: imagePath('board') });
  await board.screenshot({ path: manifestPath('board') });
} finally {
  await browser.close();
  await site.stop();
}

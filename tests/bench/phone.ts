import { mkdtempSync } from 'node:fs';
import { basename, join } from 'node:path';
import {
  chromium,
  type BrowserContext,
  type BrowserContextOptions,
  type Locator,
  type Page,
} from '@playwright/test';
import { PHONE } from '../e2e/support/devices';
import { launchOptions } from '../support/chromium';
import { fitStopwatch, LONG_WORK } from './stopwatch';

const opened: BrowserContext[] = [];

export function closeDevices() {
  return Promise.all(opened.splice(0).map((context) => context.close()));
}

/** A browser of its own, with its storage on a real disk, and the app's files already cached. */
export async function openDevice(
  scratch: string,
  url: string,
  usable: string,
  size: BrowserContextOptions = PHONE,
): Promise<Page> {
  const profile = mkdtempSync(join(scratch, 'profile-'));
  const context = await chromium.launchPersistentContext(profile, { ...launchOptions(), ...size });
  opened.push(context);
  const page = context.pages()[0]!;
  await fitStopwatch(page, usable);
  await page.goto(url);
  while (!(await page.evaluate('navigator.serviceWorker.controller?.state === "activated"'))) {
    await page.waitForTimeout(100);
  }
  return page;
}

export const SHEET = 'button[aria-label^="Torso"]';
export const PAD = 'dialog[open] button';

export function button(page: Page | Locator, name: string | RegExp) {
  return page.getByRole('button', { name, exact: true });
}

/** From the home screen, through the app's own Restore, to the character's sheet or the party's board. */
export async function restore(page: Page, file: string) {
  await page.getByRole('link', { name: 'Back up, restore or import' }).click();
  await page.locator('input[type=file]').setInputFiles(file);
  await page.locator('button[type=submit]').click(LONG_WORK);
  const isParty = basename(file).startsWith('party');
  await page.locator(`a[href^="#/${isParty ? 'board' : 'sheet'}"]`).click(LONG_WORK);
  await page
    .locator(isParty ? 'article' : SHEET)
    .first()
    .waitFor();
}

export function goTo(page: Page, path: string) {
  return page.evaluate(`void (location.hash = ${JSON.stringify(path)})`);
}

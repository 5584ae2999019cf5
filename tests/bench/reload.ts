// Reloading a device whose party is on a relay, until it is in step with that relay again.
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { startCommand } from '../support/command';
import { campaignFile } from './campaign';
import type { Figure } from './figure';
import { button, openDevice, restore, SHEET } from './phone';
import { inTurns, median, settle } from './stopwatch';

const RELOADS = 15;
const whenConnected = () => document.body?.innerText.includes('Connected to') && performance.now();

async function hostCampaign(scratch: string, url: string, entries: number) {
  const file = await campaignFile(scratch, entries, 'character');
  const page = await openDevice(scratch, url, SHEET);
  await restore(page, file);
  await page.goto(`${url}#/new-party`);
  await page.getByLabel('Name').fill('The long campaign');
  for (const name of ['Create party', 'Bring a character', 'Add to the party', 'Close']) {
    await button(page, name).click();
  }
  await page.getByRole('link', { name: 'Connect', exact: true }).click();
  await button(page, 'Invite players').click();
  await page.waitForFunction(whenConnected);
  await settle(page);
  return page;
}

async function timeReload(page: Page) {
  await page.reload({ waitUntil: 'commit' });
  const time = await (await page.waitForFunction(whenConnected)).jsonValue();
  await settle(page);
  return time as number;
}

export async function benchReload(scratch: string, sizes = [10_000, 100_000]): Promise<Figure[]> {
  const relay = await startCommand(join(scratch, 'parties'));
  const pages: Page[] = [];
  try {
    for (const entries of sizes) pages.push(await hostCampaign(scratch, relay.url, entries));
    const { small, large } = await inTurns(RELOADS, {
      small: () => timeReload(pages[0]!),
      large: () => timeReload(pages[1]!),
    });
    const measure = 'Reload with the relay on, large party against small';
    return [{ measure, value: median(large), baseline: median(small), unit: 'ms', goal: 1.25 }];
  } finally {
    await Promise.all([relay.kill(), ...pages.map((page) => page.context().close())]);
  }
}

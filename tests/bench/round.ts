// Ending a round on the board, with few foes and with many.
import type { Page } from '@playwright/test';
import { TABLET } from '../e2e/support/devices';
import { serveSite } from '../support/site';
import type { Figure } from './figure';
import { button, openDevice } from './phone';
import { inTurns, median, timeThrottledTap } from './stopwatch';

const ROUNDS = 15;

/** The sample party, with its own foes cleared away and this many in their place. */
async function boardWith(scratch: string, url: string, foes: number) {
  const page = await openDevice(scratch, url, 'article', TABLET);
  await button(page, 'Try a sample party').click();
  await button(page, 'End fight').click();
  await page.getByRole('dialog').getByRole('button', { name: /^End/ }).click();
  await button(page, 'Start fight').click();
  await button(page, 'Add foes').click();
  await page.getByLabel('How many').fill(`${foes}`);
  await button(page, 'Add to the board').click();
  await page.getByText(`Added ${foes} foes`).waitFor();
  return page;
}

/** From a fresh start, since the board remembers which foes a round leaves as they are. */
async function timeRound(page: Page) {
  await page.reload();
  await page.locator('article').first().waitFor();
  await page.waitForTimeout(1000);
  return timeThrottledTap(button(page, 'End round'), 'h1');
}

export async function benchRound(scratch: string): Promise<Figure[]> {
  const site = await serveSite();
  const [few, many] = [
    await boardWith(scratch, site.url, 10),
    await boardWith(scratch, site.url, 100),
  ];
  const times = await inTurns(ROUNDS, { few: () => timeRound(few), many: () => timeRound(many) });
  for (const page of [few, many]) await page.context().close();
  await site.stop();
  const [value, baseline] = [median(times.many), median(times.few)];
  return [{ measure: 'End round with 100 foes, against 10', value, baseline, unit: 'ms', goal: 3 }];
}

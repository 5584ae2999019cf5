// Starting, typing and applying a hit: against the floor, and with a long campaign stored.
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Page } from '@playwright/test';
import react from '@vitejs/plugin-react';
import { build } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { serveSite } from '../support/site';
import { campaignFile } from './campaign';
import { ratio, type Figure } from './figure';
import { PAD, SHEET, button, openDevice, restore } from './phone';
import {
  inTurns,
  median,
  percentile,
  timeStart,
  timeStartAndTap,
  timeThrottledTap,
} from './stopwatch';

const STARTS = 11;
/** A 95th percentile needs more taps than a median does. */
const TAPS = 40;
const TAPS_WITH_CAMPAIGN = 9;

async function buildFloor(outDir: string) {
  await build({
    configFile: false,
    logLevel: 'error',
    root: fileURLToPath(new URL('floor', import.meta.url)),
    base: './',
    plugins: [react(), VitePWA({ manifest: false, workbox: { clientsClaim: true } })],
    build: { outDir },
  });
}

/** A torso hit of 13, which is then undone so that every round starts alike. */
async function timeHit(page: Page, digits: number[]) {
  await page.locator(SHEET).click();
  await button(page, '1').click();
  digits.push(await timeThrottledTap(button(page, '3'), '[aria-label=Odds]'));
  const time = await timeThrottledTap(button(page, 'Roll and apply'), 'dialog h2');
  await page.getByRole('dialog').getByRole('button', { name: 'Undo' }).click();
  await page.locator('[aria-label=Redo][aria-disabled=false]').waitFor();
  return time;
}

export async function* benchSheet(scratch: string): AsyncIterable<Figure> {
  await buildFloor(join(scratch, 'floor'));
  const sites = [await serveSite({ folder: join(scratch, 'floor') }), await serveSite()];
  const floor = await openDevice(scratch, sites[0]!.url, 'output');
  await button(floor, 'Write').click();

  async function withCampaign(entries: number) {
    const file = await campaignFile(scratch, entries, 'character');
    const page = await openDevice(scratch, sites[1]!.url, SHEET);
    await restore(page, file);
    return page;
  }
  const [short, long] = [await withCampaign(100), await withCampaign(10_000)];
  for (const site of sites) await site.stop();

  const start = await inTurns(STARTS, {
    floor: () => timeStart(floor),
    short: () => timeStart(short),
    long: () => timeStart(long),
    async pad() {
      const time = await timeStartAndTap(short, SHEET, PAD);
      await button(short, 'Close').click();
      return time;
    },
  });
  const [toPad, toSheet, toFloor] = [median(start.pad), median(start.short), median(start.floor)];
  yield ratio('Offline start to an open pad, against the floor’s start', toPad, toFloor, 2.5);
  yield ratio('Offline start to the sheet, against the floor', toSheet, toFloor, 2);
  yield ratio('Start with 10,000 entries, against 100', median(start.long), toSheet, 1.25);

  const grown = await inTurns(TAPS_WITH_CAMPAIGN, {
    short: () => timeHit(short, []),
    long: () => timeHit(long, []),
  });
  await long.context().close();
  const applying = [median(grown.long), median(grown.short)] as const;
  yield ratio('Roll and apply with 10,000 entries, against 100', ...applying, 1.25);

  const digits: number[] = [];
  const tap = await inTurns(TAPS, {
    write: () => timeThrottledTap(button(floor, 'Write'), 'output'),
    hit: () => timeHit(short, digits),
    repaint: () => timeThrottledTap(button(floor, 'Repaint'), 'output'),
  });
  const slowest = [percentile(tap.hit, 0.95), percentile(tap.write, 0.95)] as const;
  yield ratio('A digit to its odds, against the floor', median(digits), median(tap.repaint), 2.2);
  yield ratio('Roll and apply (95th percentile), against the floor', ...slowest, 2);
}

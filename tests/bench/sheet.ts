// Starting, typing and applying a hit: against the floor, and with a long campaign stored.
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Page } from '@playwright/test';
import react from '@vitejs/plugin-react';
import { build } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { serveSite } from '../support/site';
import { campaignFile } from './campaign';
import type { Figure } from './figure';
import { PAD, SHEET, button, openDevice, restore } from './phone';
import {
  inTurns,
  median,
  percentile,
  timeStart,
  timeStartAndTap,
  timeThrottledTap,
} from './stopwatch';

const STARTS = 15;
const TAPS = 40;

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

export async function benchSheet(scratch: string): Promise<Figure[]> {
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
  const digits: number[] = [];
  const tap = await inTurns(TAPS, {
    write: () => timeThrottledTap(button(floor, 'Write'), 'output'),
    short: () => timeHit(short, digits),
    repaint: () => timeThrottledTap(button(floor, 'Repaint'), 'output'),
    long: () => timeHit(long, []),
  });
  for (const page of [floor, short, long]) await page.context().close();

  const figures: [string, number, number, number][] = [
    [
      'Offline start to an open pad, against the floor’s start',
      median(start.pad),
      median(start.floor),
      2.5,
    ],
    ['Offline start to the sheet, against the floor', median(start.short), median(start.floor), 2],
    [
      'Roll and apply (95th percentile), against the floor',
      percentile(tap.short, 0.95),
      percentile(tap.write, 0.95),
      2,
    ],
    ['A digit to its odds, against the floor', median(digits.slice(1)), median(tap.repaint), 2.2],
    ['Start with 10,000 entries, against 100', median(start.long), median(start.short), 1.25],
    ['Roll and apply with 10,000 entries, against 100', median(tap.long), median(tap.short), 1.25],
  ];
  return figures.map(([measure, value, baseline, goal]) => ({
    measure,
    value,
    baseline,
    goal,
    unit: 'ms',
  }));
}

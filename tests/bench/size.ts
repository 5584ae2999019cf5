// What a first visit fetches, from an empty browser up to the result of a first hit.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { PHONE } from '../e2e/support/devices';
import { tap } from '../e2e/support/sheet';
import { launchOptions } from '../support/chromium';
import { BUILT_APP, serveSite } from '../support/site';
import { ratio, type Figure } from './figure';
import { button } from './phone';

const GOAL_KB = 240;
/** These make the offline copy, which nobody waits for. Whether they come before the hit is chance. */
const CHORES = /\/(Chores|workbox-window)[^/]*$/;

export async function benchSize(): Promise<Figure[]> {
  const site = await serveSite();
  const browser = await chromium.launch(launchOptions());
  const fetched = new Set<string>();
  try {
    const page = await browser.newPage({ ...PHONE, serviceWorkers: 'block' });
    page.on('request', (request) => fetched.add(new URL(request.url()).pathname));
    await page.goto(site.url);
    await tap(page, 'Try a sample character', /^Torso/, '1', '3', 'Roll and apply');
    await button(page, 'Done').waitFor();
  } finally {
    await Promise.all([browser.close(), site.stop()]);
  }
  const value = [...fetched]
    .filter((path) => /\.(js|css)$/.test(path) && !CHORES.test(path))
    .reduce(
      (total, path) => total + gzipSync(readFileSync(join(BUILT_APP, path))).length / 1000,
      0,
    );
  const measure = 'Gzipped JS and CSS up to a first hit’s result, against 240 kB';
  return [ratio(measure, value, GOAL_KB, 1, 'kB')];
}

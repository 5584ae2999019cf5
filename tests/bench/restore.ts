// Restoring a backup and opening its sheet, at two sizes, and how long files hold up the page.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { serveSite } from '../support/site';
import { campaignFile, LONG } from './campaign';
import { longestTask, ratio, type Figure } from './figure';
import { SHEET, button, goTo, openDevice, restore } from './phone';
import { appears, LONG_WORK, longestTaskIn } from './stopwatch';

/** The resident memory of every process of the browsers whose profiles are in `scratch`. */
function megabytesInUse(scratch: string): number {
  const processes = execFileSync('ps', ['-A', '-ww', '-o', 'rss=,args='], { encoding: 'utf8' });
  const ours = processes.split('\n').filter((line) => line.includes(join(scratch, 'profile-')));
  return ours.reduce((total, line) => total + Number.parseInt(line), 0) / 1024;
}

/** One character's log, since work on a log shows most where it is longest. */
async function restored(scratch: string, url: string, entries: number) {
  const file = await campaignFile(scratch, entries, 'character');
  const page = await openDevice(scratch, url, SHEET);

  const before = megabytesInUse(scratch);
  let peak = before;
  const sampler = setInterval(() => (peak = Math.max(peak, megabytesInUse(scratch))), 250);
  const started = performance.now();
  const longest = await longestTaskIn(page, () => restore(page, file));
  clearInterval(sampler);
  return { page, file, longest, time: performance.now() - started, memory: peak - before };
}

async function* inBackups(page: Page, file: string): AsyncIterable<Figure> {
  await goTo(page, '/files');
  const comparing = await longestTaskIn(page, async () => {
    await page.locator('input[type=file]').setInputFiles(file);
    await appears(page, 'form li');
  });
  yield longestTask('opening that backup again', comparing);
  const backingUp = await longestTaskIn(page, async () => {
    await button(page, 'Back up everything').click();
    await button(page, 'Download').waitFor(LONG_WORK);
  });
  yield longestTask('backing them up', backingUp);
}

export async function* benchRestore(scratch: string): AsyncIterable<Figure> {
  const site = await serveSite();
  const small = await restored(scratch, site.url, LONG / 10);
  await small.page.context().close();
  const large = await restored(scratch, site.url, LONG);
  const sizes = '100,000 entries, against 10,000';
  yield ratio(`Time to restore ${sizes}`, large.time, small.time, 12);
  yield ratio(`Memory to restore ${sizes}`, large.memory, small.memory, 12, 'MB');
  yield longestTask('restoring 100,000 entries', large.longest);
  yield* inBackups(large.page, large.file);
}

// Restoring a backup and opening its sheet, at two sizes.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { serveSite } from '../support/site';
import { campaignFile } from './campaign';
import type { Figure } from './figure';
import { SHEET, openDevice, restore } from './phone';
import { throttled } from './stopwatch';

/** The resident memory of every process of the browsers whose profiles are in `scratch`. */
function megabytesInUse(scratch: string): number {
  const processes = execFileSync('ps', ['-A', '-ww', '-o', 'rss=,args='], { encoding: 'utf8' });
  const ours = processes.split('\n').filter((line) => line.includes(join(scratch, 'profile-')));
  return ours.reduce((total, line) => total + Number.parseInt(line), 0) / 1024;
}

async function measure(scratch: string, url: string, entries: number) {
  const file = await campaignFile(scratch, entries, 'character');
  const page = await openDevice(scratch, url, SHEET);

  const before = megabytesInUse(scratch);
  let peak = before;
  const sampler = setInterval(() => (peak = Math.max(peak, megabytesInUse(scratch))), 250);
  const started = performance.now();
  await throttled(page, () => restore(page, file));
  const time = performance.now() - started;
  clearInterval(sampler);
  await page.context().close();
  return { time, memory: peak - before };
}

export async function benchRestore(scratch: string): Promise<Figure[]> {
  const site = await serveSite();
  const small = await measure(scratch, site.url, 10_000);
  const large = await measure(scratch, site.url, 100_000);
  await site.stop();
  const sizes = '100,000 entries, against 10,000';
  return [
    {
      measure: `Time to restore ${sizes}`,
      value: large.time,
      baseline: small.time,
      unit: 'ms',
      goal: 12,
    },
    {
      measure: `Memory to restore ${sizes}`,
      value: large.memory,
      baseline: small.memory,
      unit: 'MB',
      goal: 12,
    },
  ];
}

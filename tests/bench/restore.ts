// Restoring a backup and opening its sheet, at two sizes, and how long files hold up the page.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { TABLET } from '../e2e/support/devices';
import { serveSite } from '../support/site';
import { campaignFile, LONG } from './campaign';
import { longestTask, type Figure } from './figure';
import { SHEET, button, goTo, openDevice, restore } from './phone';
import { appears, longestTaskIn, throttled } from './stopwatch';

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

/** One character's log, since work on a log shows most where it is longest. */
async function longestInBackups(scratch: string, url: string): Promise<Figure[]> {
  const file = await campaignFile(scratch, LONG, 'character');
  const page = await openDevice(scratch, url, SHEET);
  const restoring = await longestTaskIn(page, () => restore(page, file));
  await goTo(page, '/files');
  const comparing = await longestTaskIn(page, async () => {
    await page.locator('input[type=file]').setInputFiles(file);
    await appears(page, 'form li');
  });
  const backingUp = await longestTaskIn(page, async () => {
    await button(page, 'Back up everything').click();
    await button(page, 'Download').waitFor();
  });
  await page.context().close();
  return [
    longestTask('restoring 100,000 entries', restoring),
    longestTask('opening that backup again', comparing),
    longestTask('backing them up', backingUp),
  ];
}

/** A GM saves the party's whole history for a new phone, which opens the file. */
async function longestInSwapping(scratch: string, url: string): Promise<Figure[]> {
  const gm = await openDevice(scratch, url, 'article', TABLET);
  await restore(gm, await campaignFile(scratch, LONG, 'party'));
  await gm.getByRole('link', { name: 'Connect', exact: true }).click();
  const file = join(scratch, 'changes.txt');
  const writing = await longestTaskIn(gm, async () => {
    await gm.getByText('Use text or a file').click();
    const download = gm.waitForEvent('download');
    await button(gm, 'Save as a file').click();
    await (await download).saveAs(file);
  });
  await gm.context().close();

  const phone = await openDevice(scratch, url, SHEET);
  await goTo(phone, '/connect');
  await phone.getByText('Use text or a file').click();
  const reading = await longestTaskIn(phone, async () => {
    await phone.locator('input[type=file]').setInputFiles(file);
    await button(phone, /^Claim Evan/).waitFor();
  });
  await phone.context().close();
  return [
    longestTask('saving a history as a file', writing),
    longestTask('joining by that file', reading),
  ];
}

export async function benchRestore(scratch: string): Promise<Figure[]> {
  const site = await serveSite();
  const small = await measure(scratch, site.url, LONG / 10);
  const large = await measure(scratch, site.url, LONG);
  const longest = [
    ...(await longestInBackups(scratch, site.url)),
    ...(await longestInSwapping(scratch, site.url)),
  ];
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
    ...longest,
  ];
}

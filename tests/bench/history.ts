// A party of five with 100,000 entries: a new phone, an update, and a change to the far past.
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { build, type Plugin } from 'vite';
import { BUILT_APP, serveSite, type Site } from '../support/site';
import { campaignFile, LONG, PARTY, sheetOf } from './campaign';
import { longestTask, ratio, type Figure } from './figure';
import { button, goTo, openDevice, restore, SHEET } from './phone';
import {
  aimAt,
  appears,
  inTurns,
  LONG_WORK,
  longestTaskIn,
  median,
  settle,
  timeTap,
} from './stopwatch';

const UPDATES = 5;
const OPENINGS = 3;
const EVAN = `/sheet/${sheetOf('Evan')}`;
const PROGRESS = 'dialog progress';
const EVENTS = '[aria-label="Events, newest first"] button';

const reworded: Plugin = {
  name: 'reworded',
  transform: (code) => code.replace('Try a sample character', 'Try a ready-made character'),
};

async function timeReload(page: Page) {
  await page.reload();
  return page.evaluate<number>('started');
}

/** The site goes back and forth between two builds that differ in a word on the first screen. */
async function timeUpdates(page: Page, site: Site, scratch: string) {
  const folders = [join(scratch, 'reworded'), BUILT_APP];
  await build({ logLevel: 'error', plugins: [reworded], build: { outDir: folders[0] } });
  return inTurns(UPDATES, {
    async first() {
      await site.start(folders.reverse()[1]);
      await timeReload(page);
      await button(page, 'Update').waitFor();
      await settle(page);
      await Promise.all([page.waitForEvent('load'), button(page, 'Update').click()]);
      return page.evaluate<number>('started');
    },
    async ordinary() {
      // By the third start the browser has kept the compiled script.
      for (let start = 1; start < 3; start++) await timeReload(page).then(() => settle(page));
      return timeReload(page);
    },
  });
}

/** Every snapshot is marked as another version's, as it is after an update to the rules. */
async function startAfterNewRules(page: Page) {
  await page.evaluate(`new Promise((resolve) => {
    indexedDB.open('fleshwound').onsuccess = ({ target: { result: database } }) => {
      const writing = database.transaction('snapshots', 'readwrite');
      const heads = writing.objectStore('snapshots');
      heads.getAll().onsuccess = ({ target }) =>
        target.result.forEach((head) => heads.put({ ...head, build: 'older' }));
      writing.oncomplete = resolve;
    };
  })`);
  await page.reload();
  await appears(page, PROGRESS);
  const shownAt = await page.evaluate<number>('performance.now()');
  const usableAt = await page.evaluate<number>('started');
  console.log(
    `With new rules: progress by ${shownAt | 0} ms, and the sheet at ${usableAt | 0} ms.`,
  );
  return page.evaluate<number>('longestTask');
}

async function timeLogTab(page: Page) {
  const { times } = await inTurns(OPENINGS, {
    async times() {
      await goTo(page, `${EVAN}/body`);
      await timeReload(page);
      return timeTap(page.getByRole('link', { name: 'Log' }), EVENTS);
    },
  });
  return median(times);
}

/** Goes back through the hits to the first, and makes it so hard that all since is played again. */
export async function correctFirstHit(page: Page) {
  await page.getByText('Hits', { exact: true }).click();
  const earlier = page.locator('button', { hasText: 'Show earlier' });
  while (await earlier.count()) {
    await earlier.dispatchEvent('click', undefined, { timeout: 1000 }).catch(() => {});
    await page.waitForTimeout(500);
  }
  await page.locator(EVENTS).last().click(LONG_WORK);
  const dialog = page.locator('dialog');
  for (const name of ['Correct', '1', '9']) await button(dialog, name).click();
  const apply = await aimAt(button(dialog, /^(Roll and apply|Apply)$/));
  const started = performance.now();
  return longestTaskIn(page, async () => {
    await apply();
    await appears(page, PROGRESS);
    await appears(page, PROGRESS, false);
    console.log(`The correction took ${Math.round(performance.now() - started)} ms.`);
  });
}

/** The GM saves the party's whole history for a new phone, which opens the file. */
async function* inSwapping(gm: Page, scratch: string, url: string): AsyncIterable<Figure> {
  const file = join(scratch, 'changes.txt');
  await goTo(gm, `/connect/${PARTY}`);
  const writing = await longestTaskIn(gm, async () => {
    await gm.getByText('Use text or a file').click();
    const download = gm.waitForEvent('download', LONG_WORK);
    await button(gm, 'Save as a file').click(LONG_WORK);
    await (await download).saveAs(file);
  });
  yield longestTask('saving a history as a file', writing);

  const phone = await openDevice(scratch, url, SHEET);
  await goTo(phone, '/connect');
  await phone.getByText('Use text or a file').click();
  const reading = await longestTaskIn(phone, async () => {
    await phone.locator('input[type=file]').setInputFiles(file);
    await button(phone, /^Claim Evan/).waitFor(LONG_WORK);
  });
  await phone.context().close();
  yield longestTask('joining by that file', reading);
}

export async function* benchHistory(scratch: string): AsyncIterable<Figure> {
  const site = await serveSite();
  const page = await openDevice(scratch, site.url, SHEET);
  await restore(page, await campaignFile(scratch, LONG, 'party'));
  yield* inSwapping(page, scratch, site.url);

  await goTo(page, `${EVAN}/body`);
  const { first, ordinary } = await timeUpdates(page, site, scratch);
  const starts = [median(first), median(ordinary)] as const;
  yield ratio('First start after an update, against any other', ...starts, 1.25);
  yield longestTask('in the first start with new rules', await startAfterNewRules(page));

  const before = await timeLogTab(page);
  yield longestTask('correcting the first hit', await correctFirstHit(page));
  yield ratio('The Log tab after that, against before', await timeLogTab(page), before, 2);
}

// The board with few foes and with many: the next turn, a round's end, and a blast and its odds.
import type { Page } from '@playwright/test';
import { TABLET } from '../e2e/support/devices';
import { serveSite } from '../support/site';
import { campaignFile } from './campaign';
import { longestTask, ratio, type Figure } from './figure';
import { button, openDevice, restore } from './phone';
import { aimAt, appears, inTurns, longestTaskIn, median, timeThrottledTap } from './stopwatch';

const ROUNDS = 5;
const FOES_TURN = 'section.outline-accent';
const CAN_REDO = '[aria-label=Redo][aria-disabled=false]';

/** A party of five, in a fight with one group of this many. */
export async function boardWith(scratch: string, url: string, foes: number) {
  const page = await openDevice(scratch, url, 'article', TABLET);
  await restore(page, await campaignFile(scratch, 1000, 'party'));
  await button(page, 'Start fight').click();
  await button(page, 'Add foes').click();
  await page.getByLabel('How many').fill(`${foes}`);
  await button(page, 'Add to the board').click();
  await page.getByText(/^Added .* foes/).waitFor();
  return page;
}

/** Each is timed from a fresh start, with nothing that an earlier tap has warmed up. */
async function restart(page: Page) {
  await page.reload();
  await page.locator('article').first().waitFor();
  await page.waitForTimeout(500);
}

async function timeRound(page: Page) {
  await restart(page);
  return timeThrottledTap(button(page, 'End round'), 'h1');
}

async function tapAndWait(page: Page, name: string | RegExp) {
  await button(page, name).click();
  await page.waitForTimeout(600);
}

/** Rolls again where the foes come last, since their turn would then end the round too. */
export async function goToFoesTurn(page: Page): Promise<void> {
  await tapAndWait(page, 'Roll initiative');
  let taps = 1;
  for (; (await page.locator(FOES_TURN).count()) === 0; taps++) await tapAndWait(page, /^Next/);
  if ((await button(page, 'Next round').count()) === 0) return;
  while (taps-- > 0) await tapAndWait(page, 'Undo');
  return goToFoesTurn(page);
}

async function timeTurn(page: Page) {
  await restart(page);
  const time = await timeThrottledTap(button(page, /^Next: /), 'header');
  await button(page, 'Undo').click();
  await page.locator(FOES_TURN).waitFor();
  return time;
}

export async function* benchRound(scratch: string): AsyncIterable<Figure> {
  const site = await serveSite();
  const [few, many] = [
    await boardWith(scratch, site.url, 10),
    await boardWith(scratch, site.url, 100),
  ];
  const round = await inTurns(ROUNDS, { few: () => timeRound(few), many: () => timeRound(many) });
  yield ratio('End round with 100 foes, against 10', median(round.many), median(round.few), 3);
  await Promise.all([few, many].map(goToFoesTurn));
  const turn = await inTurns(ROUNDS, { few: () => timeTurn(few), many: () => timeTurn(many) });
  yield ratio('Next turn with 100 foes, against 10', median(turn.many), median(turn.few), 2);
}

export async function blast(page: Page) {
  await button(page, 'Area hit').click();
  await page.getByRole('dialog').getByRole('button', { name: /^All / }).last().click();
  for (const name of [/^Hit .* targets/, '9', /^Roll and apply/, 'Done']) {
    await page.getByRole('dialog').getByRole('button', { name, exact: true }).click();
  }
  await restart(page);
}

/** The costliest odds there are: twenty dice on each of the party, sampled for each. */
async function longestInTyping(page: Page) {
  const dialog = page.getByRole('dialog');
  await button(page, 'Area hit').click();
  await button(dialog, /^All /).first().click();
  for (const name of [/^Hit .* targets/, '2', '0']) await button(dialog, name).click();
  const dice = await aimAt(button(dialog, /^d10/));
  const longest = await longestTaskIn(page, async () => {
    await dice();
    await page.waitForTimeout(100);
    await appears(page, '[aria-label=Odds]');
  });
  await button(dialog, 'Close').click();
  return longest;
}

export async function* benchBlast(scratch: string): AsyncIterable<Figure> {
  const site = await serveSite();
  const page = await boardWith(scratch, site.url, 1000);
  yield longestTask('in the odds of 20d10 on the party', await longestInTyping(page));
  await blast(page);
  const undo = await aimAt(button(page, 'Undo'));
  const started = performance.now();
  const longest = await longestTaskIn(page, () => undo().then(() => appears(page, CAN_REDO)));
  console.log(`Undoing the blast took ${Math.round(performance.now() - started)} ms.`);
  yield longestTask('undoing a blast on 1,000 foes', longest);
}

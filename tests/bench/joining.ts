// A party on a relay, with a short campaign and a long one: reloading, joining, and a code for one hit.
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { TABLET } from '../e2e/support/devices';
import { scanInvitation } from '../e2e/sync/relay';
import { startCommand } from '../support/command';
import { campaignFile } from './campaign';
import { ratio, type Figure } from './figure';
import { button, openDevice, restore, SHEET } from './phone';
import { appears, inTurns, LONG_WORK, median, settle, timeTap } from './stopwatch';

const SIZES = [1000, 10_000];
const RELOADS = 9;
const JOINS = 3;
const CODES = 5;

/** When the page first says so, in milliseconds since it was loaded. */
function connectedAt(page: Page): Promise<number> {
  return page.evaluate(`new Promise((resolve) => {
    const look = () => document.body?.textContent.includes('Connected to')
      ? resolve(performance.now())
      : requestAnimationFrame(look);
    look();
  })`);
}

async function hostCampaign(scratch: string, url: string, entries: number) {
  const gm = await openDevice(scratch, url, 'article', TABLET);
  await restore(gm, await campaignFile(scratch, entries, 'party'));
  await gm.getByRole('link', { name: 'Connect', exact: true }).click();
  await button(gm, 'Invite players').click();
  await connectedAt(gm);
  const unclaimed = ['Evan', 'Ilse', 'Dace', 'Korr', 'Mira'];
  return { gm, entries, invitation: await scanInvitation(gm), unclaimed, phones: [] as Page[] };
}

type Hosted = Awaited<ReturnType<typeof hostCampaign>>;

async function timeReload({ gm }: Hosted) {
  await gm.reload({ waitUntil: 'commit' });
  const time = await connectedAt(gm);
  await settle(gm);
  return time;
}

/** From opening the invitation to the claimed sheet. A long wait must show its progress. */
async function timeJoin(
  scratch: string,
  url: string,
  { entries, invitation, unclaimed, phones }: Hosted,
) {
  await phones.pop()?.context().close();
  const phone = await openDevice(scratch, url, SHEET);
  phones.push(phone);
  const started = performance.now();
  await phone.goto(invitation);
  await phone.evaluate(`void paintedWhen('progress').then(() => (window.hadProgress = true))`);
  await button(phone, new RegExp(`^Claim ${unclaimed.pop()}`)).click(LONG_WORK);
  await appears(phone, SHEET);
  const usable = performance.now() - started;
  if (entries >= 10_000 && !(await phone.evaluate('window.hadProgress'))) {
    throw new Error('No progress was shown.');
  }
  return usable;
}

async function takeHitAndConnect(phone: Page) {
  await phone.locator(SHEET).click();
  for (const name of ['9', /^(Roll and apply|Apply)$/, 'Done']) await button(phone, name).click();
  await phone.getByRole('link', { name: 'Party' }).click();
  await phone.getByRole('link', { name: 'Connect' }).first().click();
}

/** On the Connect screen, with the relay down. */
async function timeCode(phone: Page) {
  await phone.reload();
  return timeTap(button(phone, 'Scan or show a code'), '[role=img][aria-label^="Your changes"]');
}

export async function* benchJoining(scratch: string): AsyncIterable<Figure> {
  const relay = await startCommand(join(scratch, 'parties'));
  const hosted: Hosted[] = [];
  const atBothSizes = async (rounds: number, time: (party: Hosted) => Promise<number>) => {
    const { short, long } = await inTurns(rounds, {
      short: () => time(hosted[0]!),
      long: () => time(hosted[1]!),
    });
    return [median(long), median(short)] as const;
  };
  try {
    for (const entries of SIZES) hosted.push(await hostCampaign(scratch, relay.url, entries));
    const reload = await atBothSizes(RELOADS, timeReload);
    yield ratio('Reload with the relay on, 10,000 entries against 1,000', ...reload, 1.25);
    const joining = await atBothSizes(JOINS, (party) => timeJoin(scratch, relay.url, party));
    yield ratio('Joining a party with 10,000 entries, against 1,000', ...joining, 3);

    const joined = hosted.flatMap(({ phones }) => phones);
    for (const phone of joined) {
      await takeHitAndConnect(phone);
      await connectedAt(phone);
    }
    await relay.kill();
    for (const phone of joined) {
      await phone.goBack();
      await phone.getByRole('link', { name: 'Body' }).click();
      await takeHitAndConnect(phone);
      await button(phone, 'Scan or show a code').click();
      await phone.getByText('Codes only').click();
    }
    const code = await atBothSizes(CODES, ({ phones }) => timeCode(phones[0]!));
    yield ratio('A code of one hit, 10,000 entries against 1,000', ...code, 1.25);
  } finally {
    await relay.kill();
  }
}

// Two browsers on a network of their own, with the web server stopped. Both read this machine's clock.
import { expect } from '@playwright/test';
import { tap as tapKeys } from '../e2e/support/sheet';
import { canMakeNetwork, NO_NAMESPACES } from '../e2e/sync/network';
import {
  card,
  hit,
  inviteSamplePlayer,
  openConnect,
  startParty,
  swapChanges,
} from '../e2e/sync/play';
import { pair, scan, sees, setTable, tap, type Device, type Table } from '../e2e/sync/table';
import type { Figure } from './figure';
import { fitStopwatch, median, settle, timeTap } from './stopwatch';

const TAPS = 40;
const SCANS = 5;
const ROUNDS = 5;
const SCAN_GOAL_MS = 3000;

async function seat(table: Table) {
  const [gm, phone] = [await table.addTablet(), await table.addPhone()];
  for (const { page } of [gm, phone]) {
    await fitStopwatch(page, 'main');
    await page.reload();
  }
  await startParty(gm);
  await inviteSamplePlayer(phone);
  await openConnect(gm);
  return { gm, phone };
}

/** The dice are typed, so that every hit is a Light injury and changes the card. */
async function timeHit(gm: Device, phone: Device) {
  await tapKeys(phone.page, /^Torso/, '1', '0', 'Use my dice', '9', '9');
  await gm.page.evaluate(`void (window.painted = paintedWhen('article', true))`);
  const enter = phone.page.getByRole('button', { name: 'Apply', exact: true });
  const own = await timeTap(enter, 'dialog h2');
  const paintedAt = await gm.page.evaluate<number>('painted.then((at) => at + clockOffset())');
  const tappedAt = await phone.page.evaluate<number>('tappedAt + clockOffset()');
  await expect(card(gm, 'Evan')).toContainText('EvanLight');
  await tapKeys(phone.page, 'Undo');
  await expect(card(gm, 'Evan')).toContainText('EvanUninjured');
  await settle(gm.page);
  return { own, linked: paintedAt - tappedAt };
}

async function overTheLink(table: Table): Promise<Figure> {
  const { gm, phone } = await seat(table);
  await pair(gm, phone);
  await tap(phone, 'Go to Evan');
  await tap(gm, 'Back');
  for (const { page } of [gm, phone]) {
    await page.evaluate('void (window.clockOffset = () => Date.now() - performance.now())');
  }

  await timeHit(gm, phone);
  const times = [];
  while (times.length < TAPS) times.push(await timeHit(gm, phone));
  return {
    measure: 'Tap to the GM’s card, against the phone’s result',
    value: median(times.map(({ linked }) => linked)),
    baseline: median(times.map(({ own }) => own)),
    unit: 'ms',
    goal: 2,
  };
}

/** Three hits and five rounds. The tablet never answers, so each scan is of the whole fight. */
async function byCodes(table: Table): Promise<Figure> {
  const { gm, phone } = await seat(table);
  await swapChanges(gm, phone, 'Evan');
  await tap(phone, 'Go to Evan');
  await hit(phone, /^Torso/, 10, 99);
  await hit(phone, /^Torso/, 13, 1);
  await hit(phone, /^Torso/, 12, 2);
  for (let round = 0; round < ROUNDS; round++)
    await tapKeys(phone.page, 'End my turn', 'End round');
  await tap(phone, 'Connect');

  const times = [];
  while (times.length < SCANS) {
    await tap(gm, 'Back');
    await openConnect(gm);
    await gm.page.evaluate(`void (window.painted = paintedWhen('main p[role=status]', true))`);
    const isTaken = () => gm.page.evaluate('painted');
    times.push(await scan(phone, 'Your changes', gm, isTaken));
    await sees(gm, /^Evan: .*new/);
  }
  const measure = 'Scanning a fight’s changes, against 3 seconds';
  return { measure, value: median(times), baseline: SCAN_GOAL_MS, unit: 'ms', goal: 1 };
}

async function atTable(hasNetwork: boolean, measure: (table: Table) => Promise<Figure>) {
  const table = await setTable({ hasNetwork });
  return measure(table).finally(table.clear);
}

export async function benchLink(): Promise<Figure[]> {
  const codes = await atTable(false, byCodes);
  if (canMakeNetwork()) return [await atTable(true, overTheLink), codes];
  console.log(NO_NAMESPACES);
  return [codes];
}

// Two browsers on a network of their own, with the web server stopped. Both read this machine's clock.
import { expect } from '@playwright/test';
import { tap as tapKeys, typeRolls } from '../e2e/support/sheet';
import { canMakeNetwork, NO_NAMESPACES } from '../e2e/sync/network';
import { hit, inviteSamplePlayer, openConnect, startParty, swapChanges } from '../e2e/sync/play';
import { pair, scan, sees, setTable, tap, type Device, type Table } from '../e2e/sync/table';
import type { Figure } from './figure';
import { fitStopwatch, median, MOST_ROUNDS, settle, timeTap } from './stopwatch';

const TAPS = 15;
const SCANS = 3;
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

/** From the phone's Apply to its own result, and to a change in `onBoard`. Undo then takes it back. */
async function timeApply(gm: Device, phone: Device, onBoard: string) {
  const changing = gm.page.locator(onBoard).first();
  const before = (await changing.textContent())!;
  await gm.page.evaluate(`void (window.painted = paintedWhen(${JSON.stringify(onBoard)}, true))`);
  const own = await timeTap(
    phone.page.getByRole('button', { name: 'Apply', exact: true }),
    'dialog h2',
  );
  const paintedAt = await gm.page.evaluate<number>('painted.then((at) => at + clockOffset())');
  const tappedAt = await phone.page.evaluate<number>('tappedAt + clockOffset()');
  await tapKeys(phone.page, 'Undo');
  await expect(changing).toHaveText(before);
  await settle(gm.page);
  return { own, linked: paintedAt - tappedAt };
}

async function againstOwn(
  measure: string,
  time: () => ReturnType<typeof timeApply>,
): Promise<Figure> {
  // The first only warms up.
  await time();
  const times = [];
  while (times.length < Math.min(TAPS, MOST_ROUNDS)) times.push(await time());
  const [value, baseline] = [times.map(({ linked }) => linked), times.map(({ own }) => own)].map(
    median,
  );
  return { measure, value: value!, baseline: baseline!, unit: 'ms', goal: 2 };
}

/** The dice are typed, so that every hit is a Light injury and every shot kills. */
async function overTheLink(table: Table): Promise<Figure[]> {
  const { gm, phone } = await seat(table);
  await pair(gm, phone);
  await tap(phone, 'Go to Evan');
  await tap(gm, 'Back');
  for (const { page } of [gm, phone]) {
    await page.evaluate('void (window.clockOffset = () => Date.now() - performance.now())');
  }
  await tapKeys(gm.page, 'Add foes');
  await gm.page.getByLabel('Name', { exact: true }).fill('Cultists');
  await gm.page.getByLabel('TB', { exact: true }).fill('1');
  await tapKeys(gm.page, 'Add to the board', 'Roll initiative', 'Show Cultists');
  await gm.page.getByRole('list', { name: 'Turn order' }).locator('[aria-current]').click();
  await gm.page.getByRole('dialog').getByLabel('Evan', { exact: true }).fill('90');
  await tapKeys(gm.page, 'Set the order');
  await sees(phone, 'Your turn');

  const ownHit = await againstOwn('Tap to the GM’s card, against the phone’s result', async () => {
    await tapKeys(phone.page, /^Torso/, '1', '0', 'Use my dice');
    await typeRolls(phone.page, 99);
    return timeApply(gm, phone, 'article [aria-current]');
  });
  const attack = await againstOwn(
    'A phone’s attack to the foe’s tile, against its own result',
    async () => {
      await tapKeys(phone.page, /^Attack with/, 'Cultists 1', 'Use my dice');
      await typeRolls(phone.page, 24, 9);
      return timeApply(gm, phone, 'section[aria-label=Cultists] ul');
    },
  );
  return [ownHit, attack];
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

async function atTable<Found>(hasNetwork: boolean, measure: (table: Table) => Promise<Found>) {
  const table = await setTable({ hasNetwork });
  return measure(table).finally(table.clear);
}

export async function benchLink(): Promise<Figure[]> {
  const codes = await atTable(false, byCodes);
  if (canMakeNetwork()) return [...(await atTable(true, overTheLink)), codes];
  console.log(NO_NAMESPACES);
  return [codes];
}

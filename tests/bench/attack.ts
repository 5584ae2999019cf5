// Attacks on the board: opening the pad with a weapon in hand, and a whole group's attacks at once.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { coerce } from '../../src/engine/coerce';
import { weaponsOf } from '../../src/engine/fight';
import { writeBackup } from '../../src/files/backup';
import { newFoeEntries } from '../../src/table/foes';
import { fightStartEntries } from '../../src/table/turns/fight-start';
import { TABLET } from '../e2e/support/devices';
import { serveSite } from '../support/site';
import { newGm } from '../support/table';
import { ratio, type Figure } from './figure';
import { button, openDevice, PAD, restore, SHEET } from './phone';
import { inTurns, median, timeThrottledTap } from './stopwatch';

const TAPS = 7;
const CAN_REDO = '[aria-label=Redo][aria-disabled=false]';

/** A system's sample characters, in a fight with 20 foes who have the first one's weapon. */
async function openFight(scratch: string, url: string, systemId: string) {
  const gm = await newGm(systemId);
  const { party, system } = gm;
  for (const [index, { sheet }] of system.samples.entries()) gm.join(`Hero${index}`, sheet);
  const weapons = weaponsOf(coerce(system.sheet, system.samples[0]!.sheet)).slice(0, 1);
  gm.write(newFoeEntries(gm.table, party, system, { name: 'Raiders', count: 20, weapons }));
  gm.write(fightStartEntries(gm.table, party));

  const file = join(scratch, `party-${systemId}.txt`);
  const entries = Object.values(gm.table.logs).flat();
  const about = { madeAt: Date.now(), own: [party], rules: {}, snapshots: [] };
  const text = writeBackup({ kind: 'backup', ...about, entries }).join('');
  // A test's device puts a full stop in its ids, which no stored id may have.
  writeFileSync(file, text.replace(/("gm\d+)\./g, '$1-'));
  const page = await openDevice(scratch, url, 'article', TABLET);
  await restore(page, file);
  return page;
}

/** Takes up the foes' weapon, and gives the button of their target. */
async function aim(page: Page) {
  await button(page, /: attack by Raiders$/).click();
  return button(page, 'Hit Hero0');
}

async function timePads(page: Page) {
  const close = () => button(page.getByRole('dialog'), 'Close').click();
  const times = await inTurns(TAPS, {
    async board() {
      const time = await timeThrottledTap(await aim(page), PAD);
      await close();
      return time;
    },
    async sheet() {
      await page.getByRole('link', { name: 'Hero0' }).first().click();
      const time = await timeThrottledTap(page.locator(SHEET), PAD);
      await close();
      await page.getByRole('link', { name: 'Back to the board' }).click();
      return time;
    },
  });
  return [median(times.board), median(times.sheet)] as const;
}

async function timeRollAndUndo(page: Page) {
  const time = await timeThrottledTap(button(page, 'Roll and apply'), 'dialog[open] h2');
  await button(page, 'Done').click();
  await button(page, 'Undo').click();
  await page.locator(CAN_REDO).waitFor();
  return time;
}

async function timeAttacks(page: Page) {
  const times = await inTurns(TAPS, {
    async all() {
      await button(page, /^All attack/).click();
      return timeRollAndUndo(page);
    },
    async one() {
      await (await aim(page)).click();
      return timeRollAndUndo(page);
    },
  });
  return [median(times.all), median(times.one)] as const;
}

export async function* benchAttack(scratch: string): AsyncIterable<Figure> {
  const site = await serveSite();
  const lethal = await openFight(scratch, site.url, 'lethal');
  const pads = await timePads(lethal);
  yield ratio('The board’s attack pad opening, against the sheet’s pad', ...pads, 1.25);
  await lethal.context().close();
  // Here nobody is asked how they defend, so one tap plays every attack to its end.
  const attacks = await timeAttacks(await openFight(scratch, site.url, 'twilight'));
  yield ratio('All attack with 20 foes, against one attack', ...attacks, 4);
}

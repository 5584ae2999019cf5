// Follows docs/first-evening.md from empty browsers, and films one exchange of it for the README.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect as strictly, type Browser, type Page } from '@playwright/test';
import { PHONE, TABLET } from '../e2e/support/devices';
import { enterRolls, loadDice, tap } from '../e2e/support/sheet';
import { injury, scanInvitation } from '../e2e/sync/relay';
import { startCommand } from '../support/command';
import { Film } from './film';

const LAPTOP = { ...TABLET, viewport: { width: 1080, height: 680 } };
const expect = strictly.configure({ timeout: 20_000 });

async function gather(gm: Page, address: string, phones: Record<string, Page>) {
  await gm.goto(address);
  await gm.getByRole('link', { name: 'New party' }).click();
  await gm.getByLabel('Name').fill('The Sump Job');
  await tap(gm, 'Create party');
  await gm.getByRole('link', { name: 'Invite the phones' }).click();
  await tap(gm, 'Invite players');
  const invitation = await scanInvitation(gm);

  let agility = 44;
  for (const [name, phone] of Object.entries(phones)) {
    await phone.goto(invitation);
    await tap(phone, 'New character');
    await phone.getByText('Armour, talents and weapons').click();
    await tap(phone, 'Flak vest', 'Boltgun');
    const values = { Name: name, Toughness: 34, 'Ranged Combat': 42, Agility: agility-- };
    for (const [label, value] of Object.entries({ ...values, 'Fate threshold': 2 }))
      await phone.getByLabel(label, { exact: true }).fill(`${value}`);
    await tap(phone, 'Create character');
  }
  await gm.getByRole('link', { name: 'Back' }).click();
  await tap(gm, 'Add foes', 'Cultist');
  await gm.getByLabel('Name', { exact: true }).fill('Cultists');
  await tap(gm, 'Add to the board', 'Roll initiative', 'Show Cultists');
}

async function exchange(film: Film, gm: Page, ama: Page, kell: Page) {
  await expect(ama.getByText('Your turn', { exact: true })).toBeVisible();
  await film.shoot('It is Ama’s turn, and her phone says so.');
  await tap(ama, /^Attack with Boltgun/, 'Cultists 2');
  await expect(ama.getByRole('dialog')).toContainText(/\d+% to hit/);
  await film.shoot('She picks a weapon and a target, and sees her odds.');
  await tap(ama, 'Roll and apply');
  await expect(ama.getByRole('dialog')).toContainText('Cultists 2: down');
  await film.shoot('The blow lands on the board. The GM has touched nothing.');
  await tap(ama, 'Done', 'End my turn');
  await expect(kell.getByText('Your turn', { exact: true })).toBeVisible();
  await tap(kell, 'End my turn');

  await expect(ama.getByText(/^Now: Cultist/)).toBeVisible();
  await tap(gm, /^Autopistol ?: attack by Cultist/, 'Hit Ama', 'Use my dice');
  await enterRolls(gm, 24, 9);
  await tap(gm, 'Done');
  await expect(ama.getByRole('button', { name: 'Dodge' })).toContainText(/\d+%/);
  await film.shoot('A cultist fires back, and Ama chooses how to meet it.');
  await tap(ama, 'Dodge');
  await expect(injury(gm, 'Ama')).toContainText(/Light|Heavy/);
  await film.shoot('She rolls her own defence, and the wound shows on both.');
  await tap(ama, 'Done');
}

export async function firstEvening(browser: Browser, imagePath: (name: string) => string) {
  const data = mkdtempSync(join(tmpdir(), 'fleshwound-'));
  const command = await startCommand(data);
  try {
    const open = async (device: typeof PHONE) => {
      const page = await browser.newPage({ ...device, reducedMotion: 'reduce' });
      await loadDice(page);
      return page;
    };
    const [gm, ama, kell] = [await open(LAPTOP), await open(PHONE), await open(PHONE)];
    await gather(gm, command.url, { Ama: ama, Kell: kell });
    const film = new Film(await browser.newPage(), [ama, gm]);
    await exchange(film, gm, ama, kell);
    writeFileSync(imagePath('exchange'), film.asAnimatedPng());

    await tap(gm, 'Next round', 'End fight', 'End the fight', 'Casualty report');
    await expect(gm.getByRole('article')).toContainText('1 foe down');
    await gm.setViewportSize({ width: 560, height: 820 });
    await gm.getByRole('article').screenshot({ path: imagePath('report') });
    await gm.setViewportSize(LAPTOP.viewport);
    await gm.goBack();
    await tap(gm, 'Pass time', 'A week', 'Done');
    await expect(gm.getByRole('heading', { level: 1 })).toHaveText('Day 8');
  } finally {
    await command.kill();
    rmSync(data, { recursive: true });
  }
}

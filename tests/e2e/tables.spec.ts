import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { expect, test } from './support';
import { expectAccessible } from './support/access';
import { tap } from './support/sheet';

const rows = (page: Page, list = 'Rows') =>
  page.getByRole('list', { name: list }).getByRole('listitem');

test.beforeEach(async ({ page }) => {
  await page.goto('./#/new');
  await page.getByLabel('Rules').selectOption('wfrp');
  await tap(page, /^Use a sample/);
  await page.getByRole('link', { name: 'Effects' }).click();
  await page.getByRole('link', { name: 'Edit tables' }).click();
  await expect(page.getByText('Fleshwound’s own starter table')).toBeVisible();
});

test('a pasted table is previewed, kept as a second set, and used by a hit', async ({ page }) => {
  await expectAccessible(page);
  await tap(page, 'Add a set');
  await page.getByLabel('Name').fill('Fire');
  await tap(page, 'Save the set', 'Paste or import');

  const paste = page.getByLabel('Paste cells');
  await paste.fill('Value\tName\tAblaze\n1-3\tSinged\t\n4+\tTorched\tlots');
  await expect(page.getByRole('alert')).toContainText('Row 3: Ablaze is “lots”');
  await expect(page.getByRole('button', { name: 'Replace the table' })).toBeHidden();
  await paste.fill('Value\tName\tAblaze\n1-3\tSinged\t\n4+\tTorched\t2');
  await expect(rows(page, 'Preview')).toHaveText([/1–3 Singed/, /4\+ Torched\s+Ablaze 2/]);
  await expectAccessible(page);
  await tap(page, 'Replace the table');
  await expect(rows(page)).toHaveCount(2);

  await page.getByRole('link', { name: 'Back' }).click();
  await tap(page, /^Head/, '4', /^Attack roll/, '5', '5', 'Next', 'Fire');
  await expect(page.getByRole('dialog')).toContainText('Head, your Fire table: +5 Torched');
  await tap(page, 'Done');
  await expect(page.getByRole('button', { name: 'Ablaze 2' })).toBeVisible();
});

test('the user says what a doubtful column is', async ({ page }) => {
  await tap(page, 'Paste or import');
  await page.getByLabel('Paste cells').fill('Name,Weight,Au\nSinged,3,1\nTorched,9,2');
  await page.getByLabel('“Weight” is').selectOption('Value');
  await page.getByLabel('“Au” is').selectOption('Ablaze');
  await expect(rows(page, 'Preview')).toHaveText([/1–3 Singed\s+Ablaze 1/, /4\+ Torched/]);
  await expectAccessible(page);
});

test('a row is edited, exported as text, undone, and imported again', async ({ page }) => {
  await tap(page, /Nicked brow/);
  await page.getByLabel('Name').fill('=Bléssure');
  await page.getByLabel('Days to heal').fill('soon');
  await page.mouse.click(2, 2, { delay: 400 });
  await tap(page, 'Save the row');
  await expect(page.getByRole('alert')).toContainText('Days to heal must be');
  await expectAccessible(page);
  await page.getByLabel('Days to heal').fill('2 weeks');
  await tap(page, 'Save the row');
  await expect(rows(page).first()).toContainText('Heals in 14 days');
  await tap(page, /Bléssure/);
  await page.getByLabel('Days to heal').fill('d10 + 1');
  await tap(page, 'Save the row');
  await expect(rows(page).first()).toContainText('Heals in 1d10+1 days');

  const downloading = page.waitForEvent('download');
  await tap(page, 'Export');
  const exported = await readFile(await (await downloading).path(), 'utf8');
  expect(exported).toContain(`1,"'=Bléssure",`);

  await tap(page, 'Undo');
  await expect(rows(page).first()).toContainText('Heals in 14 days');
  await tap(page, 'Undo');
  await expect(rows(page).first()).toContainText('Nicked brow');
  await tap(page, 'Paste or import');
  const buffer = Buffer.from(exported, 'utf16le');
  await page
    .locator('[type=file]')
    .setInputFiles({ name: 'a.txt', mimeType: 'text/plain', buffer });
  await tap(page, 'Replace the table');
  await expect(rows(page).first()).toContainText('1 =Bléssure');
  await page.reload();
  await expect(rows(page).first()).toContainText('1 =Bléssure');
});

import type { Page } from '@playwright/test';
import { item, MAIL, wfrpActor } from '../files/actors';
import { expect, test } from './support';
import { expectAccessible } from './support/access';
import { tap } from './support/sheet';

async function open(page: Page, actor: unknown) {
  await page.goto('./#/files');
  const buffer = Buffer.from(JSON.stringify(actor));
  await page
    .locator('[type=file]')
    .setInputFiles({ name: 'a.json', mimeType: 'text/plain', buffer });
  return page.getByRole('group', { name: 'From Foundry VTT' });
}

test('the user says what an item is and sets a value, and a later file updates the character', async ({
  page,
}) => {
  const hide = item('trait', 'Panssari', { specification: { value: '3' } });
  const preview = await open(page, wfrpActor({ items: [hide] }));
  await expect(preview).toContainText('No armour');
  await page.getByLabel('Panssari is').selectOption('The Armour trait');
  await expect(preview).toContainText('Armour: Head 3');
  await page.getByText('Set the values').click();
  await page.getByLabel('Toughness', { exact: true }).fill('45');
  await expect(preview).toContainText('Toughness: 41 → 45');
  await expectAccessible(page);
  await tap(page, 'Import 1 character');
  await expect(page.getByRole('banner')).toContainText('T 45');

  await open(page, wfrpActor({ items: [MAIL], wounds: { value: 20, max: 20 } }));
  await expect(preview).toContainText('gains Mail Coat');
  await tap(page, 'Import 1 character');
  await expect(page.getByText('16 of 20 Wounds left')).toBeVisible();
  await tap(page, 'Undo');
  await expect(page.getByText('9 of 13 Wounds left')).toBeVisible();
});

test('an NPC comes onto the board as foes', async ({ page }) => {
  await page.goto('./#/new-party');
  await page.getByLabel('Rules').selectOption('wfrp');
  await page.getByLabel('Name').fill('Reik');
  await tap(page, /^Create/);
  await expect(page).toHaveURL(/board/);

  await open(page, wfrpActor({ name: 'Guard', type: 'npc' }));
  await page.getByLabel('How many').fill('3');
  await tap(page, 'Import 1 character');
  await expect(page.getByRole('button', { name: /^Guard \d/ })).toHaveCount(3);
});

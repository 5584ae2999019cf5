import type { Page } from '@playwright/test';
import { expect, test } from './support';
import { expectAccessible, expectNothingClipped } from './support/access';
import { openFromMenu } from './support/aftermath';
import { enterRolls, tap } from './support/sheet';

const card = (page: Page, name: string) => page.getByRole('article', { name });

test.use({ viewport: { width: 320, height: 640 } });

test('a phone-sized board offers the rescue, and warns of what time will do', async ({ page }) => {
  const dialog = page.getByRole('dialog');
  await page.goto('./');
  await tap(page, 'Try a sample party');
  await expect(page).toHaveURL(/board/);
  const board = page.url();
  await card(page, 'Korr').getByRole('link', { name: 'Korr' }).click();
  await openFromMenu(page, 'Edit');
  await page.getByText('Set injuries and conditions by hand').click();
  await page.getByLabel('Bleeding, each round').fill('3');
  await tap(page, 'Save changes');
  await expect(page.getByText(/to be saved in time, by Ishta/)).toBeVisible();
  await page.goto(board);

  await expect(page.getByRole('button', { name: /^Ishta: staunch Korr \d+%$/ })).toBeVisible();
  await card(page, 'Korr')
    .getByRole('button', { name: /^Staunch · Ishta/ })
    .click();
  await tap(page, 'Use my dice');
  // A botch, which infects. Ishta has had her try, so the next is someone else's.
  await enterRolls(page, 98, 2);
  await tap(page, 'Done', 'Staunch · someone else', 'Use my dice');
  await expect(dialog.getByRole('alert')).toContainText('Medicae');
  await tap(page, '3', '3', 'Use my dice');
  await enterRolls(page, 5);
  await tap(page, 'Done', 'Pass time', 'Someone else');
  await expect(dialog.getByLabel('Medicae')).toHaveValue('33');
  await page.getByLabel('Korr’s carer').selectOption({ label: 'Carer: Ishta' });
  await expect(dialog.getByRole('listitem', { name: 'Korr' })).toContainText(/Prognosis: .*days/);
  await expectAccessible(page);
  await expectNothingClipped(page);

  await tap(page, 'Pass 1 day');
  await expect(page.getByRole('list', { name: 'Warnings' })).toContainText(
    'Korr loses 1 S, T and WP',
  );
  await page.getByRole('button', { name: 'Pass it anyway' }).click();
  await expect(dialog.last().getByRole('heading')).toHaveText(/1 day/);
  await tap(page, 'Pass more time', 'Half an hour');
  await expect(dialog.last().getByRole('heading')).toHaveText('30 minutes passed');
  await tap(page, 'Done');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Day 2');
});

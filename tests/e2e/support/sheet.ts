import { expect, type Page } from '@playwright/test';

/** Taps buttons in turn, in the dialog that is open if there is one. */
export async function tap(page: Page, ...names: (string | RegExp)[]) {
  const reachable = page.locator('dialog[open], body:not(:has(dialog[open]))');
  for (const name of names) await reachable.getByRole('button', { name, exact: true }).click();
}

export async function typeDigits(page: Page, digits: string | number) {
  await tap(page, ...String(digits).split(''));
}

/** Keys go to the page whatever is on it, and a pad opens a moment after the tap that asks for it. */
export async function typeOnPad(page: Page, keys: string | number) {
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.keyboard.type(`${keys}`);
}

/** Answers the questions of `Use my dice`, one roll after another. */
export async function enterRolls(page: Page, ...rolls: (string | number)[]) {
  for (const roll of rolls) {
    await typeDigits(page, roll);
    await tap(page, 'Enter roll');
  }
}

export async function expectStatus(page: Page, box: string | RegExp) {
  await expect(page.getByLabel('Injury status').locator('[aria-current]')).toHaveText(box);
}

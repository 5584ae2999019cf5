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

/** Types real dice into the tray, one after another. */
export async function typeRolls(page: Page, ...rolls: (string | number)[]) {
  const tray = page.getByRole('list', { name: 'Dice' });
  for (const roll of rolls) {
    const wanted = await tray.locator('[aria-current]').elementHandle();
    const words = (await wanted!.textContent())!;
    let digits = `${roll}`;
    if (words.includes('00 is 100')) digits = digits.padStart(2, '0').slice(-2);
    else if (words.includes('0 is 10')) digits = digits.slice(-1);
    else if (words.includes('After a 6')) digits = '6'.repeat(+roll / 6) + (+roll % 6);
    await typeDigits(page, digits);
    // A roll that could have had another digit waits to be told that it has not.
    await expect(async () => {
      const accept = page.getByRole('button', { name: `It is ${+roll}` });
      if (await accept.isVisible()) await accept.click({ timeout: 500 });
      expect(await wanted!.evaluate((row) => row.isConnected && row.ariaCurrent)).toBeFalsy();
    }).toPass({ intervals: [20, 50, 100], timeout: 10_000 });
  }
}

/** As `typeRolls`, and applies them if no more are wanted. */
export async function enterRolls(page: Page, ...rolls: (string | number)[]) {
  await typeRolls(page, ...rolls);
  const apply = page.getByRole('dialog').last().getByRole('button', { name: 'Apply', exact: true });
  if (rolls.length === 0 || !(await apply.isEnabled())) return;
  await apply.click();
  await expect(page.getByRole('list', { name: 'Dice' })).toBeHidden();
}

export async function expectStatus(page: Page, box: string | RegExp) {
  await expect(page.getByLabel('Injury status').locator('[aria-current]')).toHaveText(box);
}

/** Counts the touches from here on. */
export async function countTouches(page: Page) {
  const count = await page.evaluateHandle(() => {
    const touches = { made: 0 };
    addEventListener('pointerdown', () => touches.made++, { capture: true });
    return touches;
  });
  return () => count.evaluate(({ made }) => made);
}

/** By default, the app's dice then show 45 on a d100 and 5 on a d10. */
export async function loadDice(page: Page, random = 44) {
  await page.addInitScript((random) => {
    const real = crypto.getRandomValues.bind(crypto);
    // A method, since tsx wraps a named function in a helper that the page lacks.
    Object.assign(crypto, {
      getRandomValues(array: Uint8Array | Uint32Array) {
        return array instanceof Uint32Array ? array.fill(random) : real(array);
      },
    });
  }, random);
}

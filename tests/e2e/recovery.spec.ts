import type { Page } from '@playwright/test';
import { registry } from '../../src/systems/registry';
import { expect, openSample, test } from './support';
import { expectAccessible } from './support/access';
import { cut, openFromMenu, openSampleOf, openTab } from './support/aftermath';
import { enterRolls, expectStatus, tap } from './support/sheet';

const dialog = (page: Page) => page.getByRole('dialog');
const forecast = (page: Page, name: string) => page.getByRole('group', { name, exact: true });

/** The original's Evan after his fight, with his Fatigue slept off. */
async function setEvansBoxes(page: Page, toughness = 32) {
  await openFromMenu(page, 'Edit');
  await page.getByLabel('Toughness', { exact: true }).fill(`${toughness}`);
  await page.getByText('Set injuries and conditions by hand').click();
  await page.getByText('Damage on the track').click();
  for (const [box, damage] of Object.entries({ Light: 5, Heavy: 5, Acute: 8 })) {
    await page.getByLabel(box, { exact: true }).fill(`${damage}`);
  }
  await tap(page, 'Save changes');
}

test('Evan goes from Crippling to recovered', async ({ page }) => {
  await openSample(page);
  await cut(page, /^Left leg/, 20, 99);
  await expectStatus(page, 'Crippling 16');

  await openTab(page, 'Recovery');
  await expect(page.getByText('Time cannot pass while Bleeding')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Until healed' })).toHaveCount(0);
  await tap(page, 'Play a round');
  await expect(page.getByText('Blood loss made good in 3 days')).toBeVisible();
  await tap(page, /^Staunch/, 'Use my dice');
  await enterRolls(page, 10);
  await tap(page, 'Done', 'Half an hour');
  await expect(page.getByText('Fatigue rested off in 1 hour')).toBeVisible();

  await tap(page, 'A medic');
  await page.getByLabel('Medicae').fill('70');
  await page.getByLabel('Int Bonus').fill('5');
  await tap(page, 'Transfuse blood');
  await expect(dialog(page)).toContainText('Medicae on 50');
  await tap(page, 'Use my dice');
  await enterRolls(page, 50);
  await tap(page, 'Done');
  await expectAccessible(page);

  await page.getByLabel('Use my dice').check();
  await tap(page, 'Until healed');
  await expect(dialog(page)).toContainText('Day 5: Medicae');
  await enterRolls(page, 97, 2);
  await expect(dialog(page)).toContainText('Stopped after 5 days');
  await tap(page, 'Treat the infection');
  await expect(dialog(page)).toContainText('Medicae on 60');
  await tap(page, 'Use my dice');
  await enterRolls(page, 60);
  await tap(page, 'Done', 'Until healed');
  await expect(dialog(page)).toContainText('Evan loses 1 S, T and WP to each day of infection.');
  await tap(page, 'Pass it anyway');
  await enterRolls(page, 90, 1, 90, 1);
  await expect(dialog(page).getByRole('heading')).toHaveText('Healed');
  await expect(dialog(page)).toContainText('Day 11: Crippling → Uninjured');
  await expect(dialog(page)).toContainText('Ag −4');

  await tap(page, 'Undo');
  await expect(page.getByRole('banner')).toContainText('Crippling injury');
  await tap(page, 'Redo');
  await expect(page.getByRole('banner')).toContainText('Uninjured');

  await tap(page, /^Fit bionic leg/, 'Repair armour', 'Apply', 'Done');
  for (const regained of ['S +1', 'T +1', 'Ag +4', 'WP +1']) {
    await tap(page, 'Buy back a characteristic', regained.at(-1)!, 'Apply');
    await expect(dialog(page).getByRole('heading')).toHaveText(regained);
    await tap(page, 'Done');
  }
  await expect(page.getByText('Nothing is left to heal.')).toBeVisible();
  await expect(page.getByLabel('Waiting')).toHaveCount(0);
  await expect(page.getByRole('banner')).toContainText('T 34 · TB 3');
});

test('the prognosis is about 23 days with a medic and 125 alone', async ({ page }) => {
  await openSample(page);
  await setEvansBoxes(page);
  await openTab(page, 'Recovery');
  await expect(forecast(page, 'With a medic')).toContainText(/About 2[2-4] days/);
  await expect(forecast(page, 'Without care')).toContainText(/About 1(1[5-9]|2\d|3[0-5]) days/);
  await expectAccessible(page);
});

test('the page answers a tap while the prognosis is being worked out', async ({ page }) => {
  await openSample(page);
  await setEvansBoxes(page);
  await openTab(page, 'Recovery');
  await expect(forecast(page, 'Without care')).toContainText('About');

  // With timers held, the work can only be waiting its turn: done in one go, it would be finished.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await tap(page, 'A medic');
  await page.getByLabel('Medicae').fill('30');
  await page.getByLabel('Days', { exact: true }).fill('7');
  await expect(page.getByRole('button', { name: 'Pass 7 days' })).toBeVisible();
  await expect(forecast(page, 'With this care')).toContainText('Working…');
  await page.clock.resume();
  await expect(forecast(page, 'With this care')).toContainText(/About \d+ days/);
});

test('where healing is impossible it says why, and no days are wasted', async ({ page }) => {
  await openSample(page);
  await setEvansBoxes(page, 25);
  await openTab(page, 'Recovery');
  await expect(forecast(page, 'Without care')).toContainText(
    'At TB 2, no roll heals the Acute box. It needs a medic.',
  );

  await expect(page.getByRole('button', { name: 'Until healed' })).toBeDisabled();
});

test('a party member tends with their own penalty, and is remembered', async ({ page }) => {
  await page.goto('./');
  await tap(page, 'Try a sample party');
  await expect(page).toHaveURL(/board/);
  const openSheet = async (name: string) => {
    await page.goto('./#/home');
    await page.getByText('In your parties').click();
    await page.getByRole('link', { name: new RegExp(`^${name}`) }).click();
  };
  const skill = async () => {
    const line = await page.getByText(/^From Ishta’s sheet/).innerText();
    return Number(/Medicae (\d+)/.exec(line)![1]);
  };
  await openSheet('Evan');
  await openTab(page, 'Recovery');
  await tap(page, 'Ishta');
  const rested = await skill();

  await openSheet('Ishta');
  await openTab(page, 'Effects');
  await tap(page, 'Add Fatigue', 'Blood loss', '2', 'Apply', 'Done');
  await page.reload();
  await openSheet('Evan');
  await openTab(page, 'Recovery');
  expect(await skill()).toBe(rested - 10);

  await tap(page, 'Pass 1 day');
  await expect(dialog(page).getByRole('list', { name: 'Results' })).toContainText('Ishta');
  await tap(page, 'Done');
  expect(await skill()).toBe(rested - 5);
});

for (const system of Object.keys(registry)) {
  test(`${system}: several days pass as one undo`, async ({ page }) => {
    await openSampleOf(page, system);
    await openTab(page, 'Recovery');

    await page.getByLabel('Days', { exact: true }).fill('0');
    await tap(page, /^Pass \d/);
    await expect(page.getByRole('alert')).toContainText('1');
    await page.getByLabel('Days', { exact: true }).fill('3');
    await tap(page, 'Pass 3 days');
    await expect(dialog(page)).toContainText('3 days passed');
    await tap(page, 'Undo');
    await expect(page.getByRole('button', { name: 'Undo', exact: true })).not.toHaveAttribute(
      'title',
      'Pass time',
    );
    await expect(page.getByRole('button', { name: 'Redo' })).toHaveAttribute('title', 'Pass time');
  });
}

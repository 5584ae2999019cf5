import type { Page } from '@playwright/test';
import { FORMAT } from '../../src/log/entry';
import { expect, openSample, test } from './support';
import { expectAccessible } from './support/access';
import {
  cut,
  lastEntry,
  openFromMenu,
  openSampleOf,
  openTab,
  restartWith,
} from './support/aftermath';
import { enterRolls, expectStatus, tap } from './support/sheet';

const dialog = (page: Page) => page.getByRole('dialog');
const header = (page: Page) => page.getByRole('banner');
const events = (page: Page) => page.getByLabel('Events').getByRole('listitem');

test('undoing an old hit plays the later one again, and says so', async ({ page }) => {
  await openSample(page);
  await cut(page, /^Groin/, 8, 99);
  await cut(page, /^Torso/, 11, 99);
  await openTab(page, 'Log');
  await expect(page.getByRole('list', { name: 'Scars' })).toContainText('Torso, rending, day 1');

  await tap(page, /^Hit to the groin/);
  await expect(dialog(page)).toContainText('Rolled 99');
  await expectAccessible(page);
  await tap(page, 'Undo this');
  await expect(header(page)).toContainText('Heavy injury');
  await expect(events(page)).toHaveText([
    /^“Hit to the torso” \(now Heavy injury\) was played again for Evan/,
    /Heavy injury 11 Rending Played again/,
    /Undone/,
    /Created/,
  ]);
  await expectAccessible(page);

  await tap(page, 'Undo');
  await expect(header(page)).toContainText('Serious injury');
});

test('a replay asks for a roll that was never made', async ({ page }) => {
  await openSample(page);
  await cut(page, /^Groin/, 8, 99);
  await cut(page, /^Torso/, 8);
  await openTab(page, 'Log');
  await tap(page, /^Hit to the groin/, 'Undo this', 'Use my dice');
  await enterRolls(page, 5);
  await expect(header(page)).toContainText('Uninjured');
});

test('a correction keeps the dice, and a replay waits before it kills', async ({ page }) => {
  await openSample(page);
  await cut(page, /^Right leg/, 8, 99);
  await cut(page, /^Torso/, 14, 99);
  await openTab(page, 'Log');
  await tap(page, /^Hit to the right leg/, 'Correct', '1', '4');
  await expect(page.getByLabel('Kept from before')).toContainText('Resist: 99');
  await tap(page, 'Apply');
  await expect(dialog(page).getByRole('heading')).toHaveText('Serious injury');
  await tap(page, 'Done');
  await expect(
    page.getByText(/^With “Hit to the right leg” corrected, this kills Evan/),
  ).toBeVisible();
  await expect(header(page)).not.toContainText('Dead');
  await expectAccessible(page);

  await tap(page, 'Apply it');
  await expect(header(page)).toContainText('Dead');
  await openTab(page, 'Recovery');
  await tap(page, 'Overrule the death');
  await openTab(page, 'Log');
  await expect(events(page).first()).toContainText('Lives Overruled');
});

test('a mistyped die is typed again', async ({ page }) => {
  await openSample(page);
  await cut(page, /^Torso/, 8, 91);
  await openTab(page, 'Log');
  await tap(page, /^Hit to the torso/, 'Correct', 'Resist: 91', 'Use my dice');
  await enterRolls(page, 19);
  await tap(page, 'Done');
  await expect(header(page)).toContainText('Uninjured');
});

test('a hit is moved to the character who really took it', async ({ page }) => {
  await openSampleOf(page, 'lethal');
  await page.goto('./#/new');
  await page.getByLabel('Name').fill('Mara');
  await page.getByLabel('Toughness', { exact: true }).fill('45');
  await tap(page, 'Create character');
  await cut(page, /^Torso/, 11, 99);
  await openTab(page, 'Log');
  await tap(page, /^Hit to the torso/, 'Move', 'Evan', 'Apply', 'Done');
  await expect(header(page)).toContainText('Uninjured');
  await expect(events(page).first()).toContainText('Moved to Evan');

  await openFromMenu(page, 'All characters');
  await page.getByRole('link', { name: /^Evan/ }).click();
  await expectStatus(page, 'Heavy 7');
});

test('a hand edit shows its note and what changed, and can be corrected', async ({ page }) => {
  await openSample(page);
  await openFromMenu(page, 'Edit');
  await page.getByLabel('Toughness', { exact: true }).fill('93');
  await page.getByLabel('Note for the log').fill('<b>An advance</b>');
  await tap(page, 'Save changes');
  await openTab(page, 'Log');
  await expect(events(page).first()).toContainText('<b>An advance</b> Set by hand');
  await tap(page, /^Sheet edited/);
  await expect(dialog(page)).toContainText('Toughness 34 → 93');
  await tap(page, 'Correct');
  await page.getByLabel('Toughness', { exact: true }).fill('39');
  await tap(page, 'Save the correction');
  await expect(header(page)).toContainText('T 39');
});

test('a long log is shown a page at a time', async ({ page }) => {
  await openSample(page);
  for (let round = 0; round < 14; round++) await tap(page, 'End my turn', 'End round');
  await expect(header(page)).toContainText('Round 15');
  await openTab(page, 'Log');
  await expect(events(page)).toHaveCount(25);
  await tap(page, 'Show earlier');
  await expect(events(page).last()).toContainText('Created');
});

test('a house rule applies from now on, and leaves the past alone', async ({ page }) => {
  await openSample(page);
  await cut(page, /^Torso/, 14, 99);
  await openFromMenu(page, 'Rules and house rules');
  await expect(page.getByText('Chronicles of the 41st Millennium')).toBeVisible();
  await page.getByLabel('Armour wears down').uncheck();
  await expect(page.getByRole('status')).toContainText('Saved');
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Back' }).click();
  await cut(page, /^Torso/, 8);
  await expectStatus(page, /^Acute/);
  await expect(
    page.getByRole('button', { name: /^Torso.*Rending armour 3 worn from 4/ }),
  ).toBeVisible();
  await openTab(page, 'Log');
  await expect(page.getByText(/to answer/i)).toHaveCount(0);
  await tap(page, /^House rule/);
  await expect(dialog(page)).toContainText('Armour wears down Yes → No');
});

/** The last event, as another device would have written it a moment later. */
async function enteredElsewhere(page: Page) {
  const entry = await lastEntry(page);
  const saw = { [entry.device]: entry.seq - 1 };
  const writer = { device: 'tablet', author: 'The GM', seq: 1, saw, time: entry.time + 1 };
  return { ...entry, ...writer, id: 'other', slot: 'other' };
}

test('a hit that two devices both entered is asked about', async ({ page }) => {
  await openSample(page);
  await cut(page, /^Torso/, 8, 99);
  await restartWith(page, 'entries', [await enteredElsewhere(page)]);
  await page.getByRole('link', { name: '1 question to answer' }).click();
  await expect(page.getByText('Were these two hits, or one typed twice?')).toBeVisible();
  await tap(page, 'One, typed twice');
  await expect(events(page).filter({ hasText: 'Undone · The GM' })).toHaveCount(1);

  await tap(page, 'Undo', 'Two hits');
  await expect(header(page)).toContainText('Heavy injury');
});

test('an edit to a talent that was removed here can bring it back', async ({ page }) => {
  await openSample(page);
  for (const isTaken of ['false', 'true']) {
    await openFromMenu(page, 'Edit');
    await expect(page.getByRole('button', { name: 'Iron Jaw', exact: true })).toHaveAttribute(
      'aria-pressed',
      isTaken,
    );
    await tap(page, 'Iron Jaw', 'Save changes');
    await expect(page.getByRole('button', { name: /^Torso/ })).toBeVisible();
  }
  const removal = await enteredElsewhere(page);
  const [[, talent]] = removal.effects;
  const edit = { ...removal, effects: [['set', [...talent, 'modifier'], 10]], was: [0] };
  await restartWith(page, 'entries', [edit]);
  await page.getByRole('link', { name: '1 question to answer' }).click();
  await expect(page.getByText(/Iron Jaw removed.*Iron Jaw, Test modifier 0 → 10/)).toBeVisible();
  await tap(page, 'The GM is right');
  await expect(page.getByText('question to answer')).toHaveCount(0);
  await tap(page, 'Menu', 'Gear and talents');
  await expect(dialog(page)).toContainText(/Iron Jaw.*\+10/);
});

test('what a newer version wrote is shown by its summary, and cannot be changed', async ({
  page,
}) => {
  await openSample(page);
  await cut(page, /^Torso/, 8, 99);
  const newer = {
    ...(await enteredElsewhere(page)),
    v: FORMAT + 1,
    summary: 'Struck by lightning',
  };
  await restartWith(page, 'entries', [{ ...newer, steps: 'in a new form', outcome: 7 }]);
  await openTab(page, 'Log');
  await tap(page, /^Struck by lightning From a newer version/);
  await expect(dialog(page).getByRole('button')).toHaveText(['Close']);
});

test('a player can read another’s log and the house rules, and change neither', async ({
  page,
}) => {
  await page.goto('./');
  await tap(page, 'Try a sample party');
  await expect(page).toHaveURL(/board/);
  await page.goto('./#/home');
  await page.getByText('In your parties').click();
  await page.getByRole('link', { name: /^Evan/ }).click();
  await expect(page).toHaveURL(/sheet/);
  await restartWith(page, 'settings', [{ key: 'device', value: 'a-players-phone' }]);

  await openTab(page, 'Log');
  await tap(page, /^Hit to/);
  await expect(dialog(page).getByRole('button')).toHaveText(['DV', 'TB', 'Close']);
  await tap(page, 'Close');
  await openTab(page, 'Recovery');
  await expect(page.getByRole('heading', { level: 2 })).toHaveText(['What is due', 'Prognosis']);
  await openFromMenu(page, 'Rules and house rules');
  await expect(page.getByText('Armour wears down: Yes')).toBeVisible();
  await expect(page.getByRole('checkbox')).toHaveCount(0);
});

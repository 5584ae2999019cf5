// The pad for a weapon in hand, on the board and on a lone sheet.
import type { Page } from '@playwright/test';
import { expect, openSample, TABLET, test } from './support';
import { expectAccessible, expectNothingClipped } from './support/access';
import { countTouches, enterRolls, tap, typeRolls } from './support/sheet';

const dialog = (page: Page) => page.getByRole('dialog').last();
const button = (page: Page, name: string | RegExp) =>
  dialog(page).getByRole('button', { name, exact: true });
const weapon = (name: string, owner: string) => new RegExp(`^${name} ?: attack by ${owner}`);

async function openSampleParty(page: Page, systemId = 'lethal') {
  await page.goto('./#/new-party');
  await page.getByLabel('Rules').selectOption(systemId);
  await tap(page, 'Use a sample party');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Round 1');
}

test('with no GM, an attack counts its shots and shows its hits to be read out', async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await openSample(page);
  const touches = await countTouches(page);
  await tap(page, /^Attack with Autogun/, /^Aim/, 'Use my dice');
  await enterRolls(page, 38, 7);
  await expect(page.getByRole('list', { name: 'Hits to read out' })).toHaveText(
    'Right leg: 10 Impact',
  );
  expect(await touches()).toBe(7);
  await expectNothingClipped(page);
  await tap(page, 'Done');
  await expect(page.getByRole('button', { name: /^Attack with Autogun/ })).toContainText(
    '29 of 30',
  );
});

test('a burst’s odds run from a miss upwards, and its location dice name their places', async ({
  page,
}) => {
  await openSample(page);
  await tap(page, /^Attack with Autogun/, /^Semi-auto/);
  await expect(page.getByRole('list', { name: 'Odds of the attack roll' })).toHaveText(
    /^Miss.*1 hit.*2 hits.*Jam/,
  );
  await tap(page, 'Use my dice');
  await typeRolls(page, 4, 7, 2);
  await expect(page.getByRole('list', { name: 'Dice' })).toContainText(
    /Hit 2: location, d10\s*Right arm/,
  );
});

test('a jammed weapon and then an empty one say so, and offer what mends them', async ({
  page,
}) => {
  await openSample(page);
  await tap(page, /^Attack with Autogun/, 'Use my dice');
  await enterRolls(page, 97);
  await tap(page, 'Done', /^Attack with Autogun.*Jammed/);
  await expect(button(page, 'Roll and apply')).toBeDisabled();
  await tap(page, /^Clear the jam/);
  await page
    .getByRole('dialog', { name: /jam/i })
    .getByRole('button', { name: 'Use my dice' })
    .click();
  await enterRolls(page, 5);
  await tap(page, 'Done');
  await expect(dialog(page).getByRole('alert')).toHaveText('Empty');
  await tap(page, 'Reload');
  await expect(dialog(page)).toContainText('30 of 30');
  await expect(button(page, 'Roll and apply')).toBeEnabled();
});

test.describe('on the board', () => {
  test.use(TABLET);

  test('the pad is quiet, and a weapon, a target and Roll and apply are a whole attack', async ({
    page,
  }) => {
    await openSampleParty(page);
    const touches = await countTouches(page);
    await tap(page, weapon('Laspistol', 'Ishta'), /^Raiders 1,/);
    await expect(dialog(page)).toContainText(/\d+% to hit.*The whole attack on Raiders 1/);
    await expect(dialog(page)).not.toContainText(/Metres fallen|Pen 0|Rending/);
    await expectAccessible(page);
    await tap(page, 'Roll and apply');
    await expect(dialog(page)).toContainText('Ishta · Laspistol');
    expect(await touches()).toBe(3);
    await tap(page, 'Take back');
    await expect(page.getByText('Undone: Laspistol on Raiders 1')).toBeVisible();
  });

  test('a character is asked how they react once a hit is coming', async ({ page }) => {
    await openSampleParty(page);
    await tap(page, weapon('Autogun', 'Raiders'), 'Hit Korr', 'Use my dice');
    await typeRolls(page, 31, 4);
    await page.reload();
    await tap(page, /^Dodge/);
    await enterRolls(page, 5);
    await expect(dialog(page)).toContainText('No hit');
    await tap(page, 'Done');
    await expect(page.getByRole('article', { name: 'Korr' })).toContainText('Reaction used');
  });

  test('a burst is one roll spread over its targets, and Hit again keeps its rate', async ({
    page,
  }) => {
    await openSampleParty(page);
    await tap(page, weapon('Autogun', 'Evan'), /^Raiders 1,/);
    await expect(dialog(page).getByRole('alert')).toContainText(/Evan cannot attack: .*Stunned/);
    await expect(button(page, 'Roll and apply')).toBeDisabled();
    await tap(page, 'Attack anyway', /^Semi-auto/, 'Raiders 4', /^Short/, 'Use my dice');
    await typeRolls(page, 1);
    await tap(page, 'Roll the rest');
    const results = page.getByRole('list', { name: 'Results' });
    await expect(results).toContainText(
      /Evan · Attack with Autogun.*Short \+10.*Raiders 1.*Raiders 4/,
    );
    await tap(page, 'Take back', weapon('Autogun', 'Evan'), /^Raiders 1,/, 'Attack anyway');
    await tap(page, /^Full auto/, 'Use my dice');
    await enterRolls(page, 80);
    await tap(page, 'Hit again');
    await expect(button(page, /^Full auto/)).toHaveAttribute('aria-pressed', 'true');
    await expect(dialog(page)).toContainText('20 of 30');
  });

  test('a called shot needs its place, and a weapon’s numbers are one tap further in', async ({
    page,
  }) => {
    await openSampleParty(page);
    await tap(page, weapon('Boltgun', 'Korr'), /^Raiders 1,/, /^Change its numbers/);
    await page.getByLabel('Pen', { exact: true }).fill('1');
    await tap(page, /^(Save|Done)/, 'More', /^Called shot/, /^Modifier/, '5');
    await expect(dialog(page)).toContainText(/Pen 1.*Say where it is aimed/);
    await tap(page, 'Head', 'Use my dice');
    await typeRolls(page, 25);
    await tap(page, 'Roll the rest');
    await expect(dialog(page)).toContainText(/Hit to the head.*Called shot −20, modifier \+5/i);
  });

  test('a grenade that misses asks whom it catches', async ({ page }) => {
    await openSampleParty(page);
    await tap(page, weapon('Frag grenade', 'Korr'), /^Raiders 1,/, 'Use my dice');
    await typeRolls(page, 90);
    await tap(
      page,
      /^(Roll the rest)$/,
      'Whom does it catch?',
      'Raiders 4',
      'Raiders 5',
      'Roll and apply',
    );
    await expect(page.getByRole('list', { name: 'Results' })).toContainText(/Raiders 4.*Raiders 5/);
  });

  for (const [systemId, name, owner] of [
    ['wfrp', 'Sword', 'Greta'],
    ['fudge', 'Mace', 'Bran'],
    ['twilight', 'Assault rifle', 'Novak'],
    ['hellcrashers', '.*', 'Tank'],
  ]) {
    test(`a weapon is rolled in ${systemId}`, { tag: '@long' }, async ({ page }) => {
      await openSampleParty(page, systemId);
      await tap(page, weapon(name, owner), /^Raiders 4,/);
      await expect(page.getByRole('list', { name: 'Odds', exact: true })).toBeVisible();
      await expectNothingClipped(page);
      await tap(page, 'Roll and apply');
      await expect(button(page, /^(Done|Back)$/)).toBeVisible();
    });
  }
});

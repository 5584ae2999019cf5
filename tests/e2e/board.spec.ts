import type { Page } from '@playwright/test';
import { expect, TABLET, test } from './support';
import { expectAccessible, expectNothingClipped } from './support/access';
import { enterRolls, tap, typeOnPad } from './support/sheet';

test.use(TABLET);

const card = (page: Page, name: string) => page.getByRole('article', { name });
const dialog = (page: Page) => page.getByRole('dialog').last();
const tile = (page: Page, name: string) =>
  page.getByRole('button', { name: new RegExp(`^${name},`) });
const expectHeading = (page: Page, text: string) =>
  expect(page.getByRole('heading', { level: 1 })).toHaveText(text);

async function openSampleParty(page: Page) {
  await page.goto('./');
  await tap(page, 'Try a sample party');
  await expectHeading(page, 'Round 1');
}

async function addCharacter(page: Page, name: string, fields: Record<string, number>) {
  await tap(page, 'Menu', 'Characters');
  await dialog(page).getByRole('button', { name: 'New character' }).click();
  await page.getByLabel('Name', { exact: true }).fill(name);
  await page.getByText('More about them').click();
  for (const [label, value] of Object.entries(fields))
    await page.getByLabel(label, { exact: true }).fill(`${value}`);
  await tap(page, 'Create character');
  await expect(card(page, name)).toBeVisible();
}

async function addFoes(page: Page, count: number, name: string) {
  await tap(page, 'Add foes');
  await page.getByLabel('How many').fill(`${count}`);
  await page.getByLabel('Name', { exact: true }).fill(name);
}

/** Rolls 90 to resist. */
async function hit(page: Page, name: string, location: string, damage: number) {
  await tap(page, `Hit ${name}`);
  await page.getByLabel(`Location for ${name}`, { exact: true }).selectOption(location);
  await page.keyboard.type(`${damage}`);
  await tap(page, 'Use my dice');
  await enterRolls(page, 90);
}

/** Answers each roll that is still asked for with the same number, up to the result. */
async function rollUntilDone(page: Page, roll: number) {
  const wanted = page.getByRole('list', { name: 'Dice' }).locator('[aria-current]');
  const done = page.getByRole('button', { name: 'Done' });
  for (;;) {
    await expect(wanted.or(done)).toBeVisible();
    if (await done.isVisible()) return;
    await enterRolls(page, roll);
  }
}

test('three rounds against cultists, and then a week of healing', async ({ page }) => {
  await page.goto('./');
  await page.getByRole('link', { name: 'New party' }).click();
  await page.getByLabel('Name').fill('The Sump Job');
  await tap(page, 'Create party');
  await addCharacter(page, 'Evan', { Toughness: 34 });
  await addCharacter(page, 'Hale', { Toughness: 38 });
  await addCharacter(page, 'Ishta', { Toughness: 31, 'Medicae skill': 52, Intelligence: 42 });
  await addCharacter(page, 'Korr', { Toughness: 45 });
  await addFoes(page, 6, 'Cultists');
  await page.getByLabel('Armour').fill('2');
  await tap(page, 'Add to the board');
  const cultists = page.getByRole('region', { name: 'Cultists' });
  await expect(cultists).toContainText('Mooks, out at Heavy');

  await test.step('a blast starts the fight', async () => {
    await tap(page, 'Area hit', 'Evan', 'Cultists 1', 'Cultists 2', 'Hit 3 targets');
    for (const [name, location] of [
      ['Evan', 'torso'],
      ['Cultists 1', 'groin'],
      ['Cultists 2', 'rightLeg'],
    ]) {
      await page.getByLabel(`Location for ${name}`, { exact: true }).selectOption(location!);
    }
    await tap(page, '9', 'Use my dice');
    await enterRolls(page, 90, 90, 5);
    await expect(dialog(page).getByRole('list', { name: 'Results' }).locator('> li')).toContainText(
      [
        'Evan · Hit to the torso Heavy injury',
        'Cultists 1 · Hit to the groin Taken out · down',
        'Cultists 2 · Hit to the right leg Shrugged off · up',
      ],
    );
    await tap(page, 'Done');
    await expectHeading(page, 'Round 1');
    await expect(cultists).toContainText('5 of 6 up');
    await tap(page, 'End round');
  });

  await test.step('Hale starts to bleed out, and a round is undone', async () => {
    await expectHeading(page, 'Round 2');
    await tap(page, 'Hit Hale', 'Rending');
    await page.getByLabel('Location for Hale', { exact: true }).selectOption('groin');
    await tap(page, '1', '3', 'Use my dice');
    await enterRolls(page, 90);
    await tap(page, 'Done');
    await expect(card(page, 'Hale')).toContainText(/Bleeding \d.*dies in \d/);
    const before = await card(page, 'Hale').textContent();

    await tap(page, 'End round');
    await expectHeading(page, 'Round 3');
    const changes = page.getByRole('list', { name: 'Results' });
    await expect(changes).toContainText(/Hale.*Blood loss \+\d/);
    await expect(changes).not.toContainText('Korr');
    await tap(page, 'Undo');
    await expectHeading(page, 'Round 2');
    await expect(card(page, 'Hale')).toHaveText(before!);
    await tap(page, 'End round');
    await expectHeading(page, 'Round 3');
  });

  await test.step('ending the fight warns of it, and Ishta staunches it', async () => {
    await tap(page, 'End fight');
    await expect(dialog(page)).toContainText('Hale is still Bleeding.');
    await tap(page, 'Play it out');
    await dialog(page)
      .getByRole('button', { name: /^Staunch the bleeding/ })
      .click();
    await expect(dialog(page).getByRole('button', { name: 'Ishta' })).toHaveAttribute(
      'aria-pressed',
      'true',
    );
    await tap(page, 'Use my dice');
    await enterRolls(page, 42);
    await expect(dialog(page)).toContainText('Bleeding stopped');
    await tap(page, 'Done', 'Close', 'End round');
    await expectHeading(page, 'Round 4');
    await tap(page, 'End fight', 'End the fight');
    await expectHeading(page, 'Day 1');
    await expect(cultists).toBeHidden();
  });

  await test.step('a week in Ishta’s care', async () => {
    await tap(page, 'Pass time');
    await expect(dialog(page).getByRole('button', { name: 'Ishta', pressed: true })).toBeVisible();
    await page.getByLabel('Use my dice').check();
    await tap(page, 'A week');
    await rollUntilDone(page, 5);
    await expect(dialog(page).getByRole('heading')).toHaveText('7 days passed');
    await tap(page, 'Done');
    await page.reload();
    await expectHeading(page, 'Day 8');
    await expect(page.getByRole('article').getByRole('heading')).toHaveText([
      'Evan',
      'Hale',
      'Ishta',
      'Korr',
    ]);
    await expect(card(page, 'Evan').locator('[aria-current]')).toContainText('Uninjured');
    // Of 13, Ishta's treatment on day 4 restores 6, and his own healing test 3.
    await expect(card(page, 'Hale').locator('[aria-current]')).toHaveText('Acute 4');
    await expect(page.getByRole('group', { name: 'Log' })).toContainText('7 days passed');
  });
});

test('with 8 characters and 100 foes, six cards fit and a hit redraws only its own @long', async ({
  page,
}) => {
  await openSampleParty(page);
  for (const name of ['Vex', 'Orla', 'Pike', 'Sabe'])
    await addCharacter(page, name, { Toughness: 30 });
  await addFoes(page, 995, 'Horde');
  await tap(page, 'Add to the board');
  await expect(page.getByRole('alert')).toHaveText(
    'A fight can hold 1,000 foes, and there is room for 994 more.',
  );
  await page.getByLabel('How many').fill('94');
  await tap(page, 'Add to the board');
  await expect(tile(page, 'Horde 94')).toBeAttached();

  // React gives an element a new props object each time that its component draws it.
  const redrawn = await page.evaluateHandle(() => {
    const propsOf = (element: Element) =>
      Object.entries(element).find(([key]) => key.startsWith('__reactProps'))![1];
    const parts = [...document.querySelectorAll('article, section[aria-label] li button')];
    let last = parts.map(propsOf);
    return () => {
      const changed = parts.filter((part, index) => propsOf(part) !== last[index]);
      last = parts.map(propsOf);
      return changed.map((part) => part.ariaLabel);
    };
  });
  await hit(page, 'Korr', 'leftLeg', 26);
  await tap(page, 'Done');
  await expect(card(page, 'Korr')).toContainText('One more injury kills');
  expect(await redrawn.evaluate((list) => list())).toEqual(['Korr']);
  await expect(card(page, 'Orla')).toBeInViewport({ ratio: 1 });
  await expect(card(page, 'Evan')).toBeInViewport({ ratio: 1 });

  await tile(page, 'Horde 7').click();
  await page.getByLabel('Location for Horde 7', { exact: true }).selectOption('torso');
  await tap(page, '4', '0', 'Apply', 'Done');
  expect(await redrawn.evaluate((list) => list())).toEqual(['Horde 7, dead']);
});

test('a saved attack, a burst, a template and a promotion, with a reload part way', async ({
  page,
}) => {
  await openSampleParty(page);
  await addFoes(page, 2, 'Guards');
  await tap(page, 'Elite');
  await page.getByLabel('Keep as a template').check();
  await tap(page, 'Add to the board', 'Add foes', 'Guards', 'Add to the board');

  await tile(page, 'Guards 4').click();
  await tap(page, '1', 'd10+, dice and a bonus', '3', 'Save attack');
  await page.getByLabel('Name').fill('Autogun');
  await tap(page, 'Save');
  await expect(page.getByRole('dialog')).toHaveCount(1);
  await tap(page, 'Close');
  await tile(page, 'Guards 3').click();
  await tap(page, 'Autogun', 'Add a hit');
  for (const number of [1, 2])
    await page.getByLabel(`Location for Hit ${number}`, { exact: true }).selectOption('torso');
  await tap(page, 'Use my dice', 'Back');
  await page.reload();
  await tap(page, 'Use my dice');
  await enterRolls(page, 4, 90, 4, 90);
  await expect(dialog(page)).toContainText(/Heavy injury · up.*Taken out · down/);
  await tap(page, 'Done');

  await tile(page, 'Guards 3').click();
  await tap(page, 'Promote');
  await expect(card(page, 'Guards 3')).toContainText(/Acute.*Hidden from players/);
  await card(page, 'Guards 3').getByRole('link').click();
  await page.reload();
  await expectHeading(page, 'Guards 3');
});

test('clearing foes says which witnesses’ tests go with them', async ({ page }) => {
  await openSampleParty(page);
  await addFoes(page, 2, 'Guards');
  await tap(
    page,
    'Master',
    'Add to the board',
    /^Guards 1,/,
    /^Head/,
    '4',
    '0',
    'Apply',
    'Done',
    'Clear Guards',
  );
  await expect(page.getByText('Cleared Guards, and skipped 4 tests')).toBeVisible();
  await tap(page, 'Undo', 'Pass time');
  await expect(dialog(page)).toContainText('That skips 4 tests');
  await tap(page, 'Roll first');
  await expect(dialog(page).getByRole('list', { name: 'Results' }).locator('> li')).toHaveCount(4);
  await dialog(page).getByRole('button', { name: 'Done' }).click();
  await expect(page.getByRole('dialog', { name: 'Pass time' })).not.toContainText('That skips');
});

test('a card shows the stun track once there is stun on it', async ({ page }) => {
  await page.goto('./#/new-party');
  await page.getByLabel('Rules', { exact: true }).selectOption('twilight');
  await tap(page, 'Use a sample party');
  const last = page.getByRole('article').last();
  await expect(last.getByRole('list', { name: 'Wounds' })).toBeVisible();
  await expect(last.getByRole('list', { name: 'Stun' })).toBeHidden();
  await last.getByRole('button', { name: /^Hit / }).click();
  await page.getByLabel(/^Location for/).selectOption('head');
  await tap(page, '9', 'Stun hit', /^(Roll and apply|Apply)$/, 'Done');
  await expect(last.getByRole('list', { name: 'Stun' }).locator('[aria-current]')).toContainText(
    '18',
  );
});

test('the GM’s home screen leads with the parties', async ({ page }) => {
  await openSampleParty(page);
  await page.goto('./#/home');
  await expect(page.getByRole('heading', { level: 2 })).toContainText([
    'Parties that you run',
    'Characters',
  ]);
  await expect(page.getByRole('link', { name: /^Evan/ })).toBeHidden();
  await page.getByText('In your parties (4)').click();
  await expect(page.getByRole('link', { name: /^Evan/ })).toBeVisible();
});

test('the screen stays awake for as long as the fight lasts', async ({ page }) => {
  await page.addInitScript(() => {
    const note = (state: string) => void (document.documentElement.dataset.lock = state);
    const request = async () => (
      note('held'),
      Object.assign(new EventTarget(), { release: async () => note('released') })
    );
    Object.defineProperty(navigator, 'wakeLock', { value: { request } });
  });
  await openSampleParty(page);
  await expect(page.locator('html')).toHaveAttribute('data-lock', 'held');
  await tap(page, 'End fight', 'End the fight');
  await expect(page.locator('html')).toHaveAttribute('data-lock', 'released');
});

test('a round can be played with the keyboard alone', async ({ page }) => {
  await openSampleParty(page);
  async function press(name: string) {
    const button = page.getByRole('button', { name, exact: true });
    await expect(button).toBeVisible();
    while (!(await button.evaluate((element) => element === document.activeElement)))
      await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
  }
  await press('Hit Korr');
  await typeOnPad(page, 2);
  await page.keyboard.press('Enter');
  await expect(dialog(page).getByRole('heading')).toHaveText('No injury');
  // A screen reader reads out the part that takes the focus.
  await expect(dialog(page).locator(':focus').getByRole('heading')).toHaveText('No injury');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('button', { name: 'Hit Korr' })).toBeFocused();
  await press('End round');
  await expectHeading(page, 'Round 2');
  await press('Undo');
  await expectHeading(page, 'Round 1');
});

test('Shield is lit for an area hit only while it counts for every target', async ({ page }) => {
  await openSampleParty(page);
  await tap(page, 'Area hit', 'Evan', 'Korr', 'Hit 2 targets', 'Impact');
  await page.getByLabel('Location for Evan', { exact: true }).selectOption('leftArm');
  await page.getByLabel('Location for Korr', { exact: true }).selectOption('rightArm');
  const hits = page.getByRole('list', { name: 'Hits' }).getByRole('listitem');
  const shield = dialog(page).getByRole('button', { name: 'Shield', exact: true });
  await expect(hits.filter({ hasText: 'Shield' })).toHaveText([/^Evan/]);
  await expect(shield).toHaveAttribute('aria-pressed', 'false');

  await shield.click();
  await expect(hits.filter({ hasText: 'Shield' })).toHaveCount(2);
  await expect(shield).toHaveAttribute('aria-pressed', 'true');
});

test.describe('in the middle of a fight', () => {
  // A phone's browser would widen the page to fit whatever overflows, and so hide it.
  test.use({ isMobile: false });

  test('the board and its dialogs are accessible', { tag: '@long' }, async ({ page }) => {
    test.slow();
    await openSampleParty(page);
    await hit(page, 'Korr', 'leftLeg', 26);
    await tap(page, 'Done', 'End round');
    for (const opener of [
      [],
      ['Hit Evan'],
      ['Add foes'],
      ['Area hit'],
      ['Pass time'],
      ['End fight'],
      ['Menu', 'Characters'],
    ]) {
      await tap(page, ...opener);
      await expect(page.getByRole('dialog')).toHaveCount(Math.min(1, opener.length));
      await expectAccessible(page, `The board: ${opener.join(', ')}`);
      await expectNothingClipped(page, `The board: ${opener.join(', ')}`);
      await page.keyboard.press('Escape');
    }
  });
});

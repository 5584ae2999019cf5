import type { Page } from '@playwright/test';
import { expect, TABLET } from './support';
import { expectAccessible, expectNothingClipped } from './support/access';
import { enterRolls, expectStatus, loadDice, tap, typeDigits } from './support/sheet';
import { card, LAPTOP, makeParty, scanInvitation, test } from './sync/relay';

test.use(TABLET);

const order = (page: Page) => page.getByRole('list', { name: 'Turn order' });
const current = (page: Page) => order(page).locator('[aria-current]');
const openTab = (page: Page, name: string) => page.getByRole('link', { name, exact: true }).click();

/** A tap on Next within a second of a phone's End my turn is taken to be for the same turn. */
const pauseAfterPhone = (gm: Page) => gm.waitForTimeout(1000);

async function join(phone: Page, invitation: string, values: Record<string, string>) {
  await phone.goto(invitation);
  await tap(phone, 'New character');
  await phone.getByText('More about them').click();
  for (const [label, value] of Object.entries({ Toughness: '34', ...values })) {
    await phone.getByLabel(label, { exact: true }).fill(value);
  }
  await tap(phone, 'Create character');
  await expectStatus(phone, /Uninjured/);
}

async function addCondition(gm: Page, name: string, ...taps: (string | RegExp)[]) {
  await card(gm, name)
    .getByRole('button', { name: /^Add condition/ })
    .click();
  await tap(gm, ...taps);
}

test('three rounds with a tablet and two phones, and no Edit form', async ({
  page: gm,
  newDevice,
  relay,
}) => {
  test.slow();
  const [ilse, dace] = [await newDevice(), await newDevice()];
  const visited: string[] = [];
  for (const page of [gm, ilse, dace])
    page.on('framenavigated', (frame) => visited.push(frame.url()));
  const round = (number: number) =>
    expect(gm.getByRole('heading', { level: 1 })).toHaveText(`Round ${number}`);

  await test.step('the table gathers, and initiative is rolled and typed', async () => {
    await makeParty(gm, `http://${LAPTOP}:${relay.port}/`);
    await tap(gm, 'Invite players');
    const invitation = await scanInvitation(gm);
    await join(ilse, invitation, { Name: 'Ilse', 'Medicae skill': '55' });
    await join(dace, invitation, { Name: 'Dace', 'Fate threshold': '2' });
    await gm.getByRole('link', { name: 'Back' }).click();
    await tap(gm, 'Add foes');
    await gm.getByLabel('Name').fill('Cultists');
    await tap(gm, 'Add to the board', 'Roll initiative');
    await expect(order(gm).getByRole('listitem')).toHaveCount(3);

    await current(gm).click();
    await gm.getByRole('dialog').getByLabel('Cultists', { exact: true }).fill('20');
    await gm.getByRole('dialog').getByLabel('Dace', { exact: true }).fill('fast');
    await tap(gm, 'Set the order');
    await expect(gm.getByRole('dialog').getByRole('alert')).toContainText('whole number');
    await gm.getByRole('dialog').getByLabel('Dace', { exact: true }).fill('1');
    await expectAccessible(gm);
    await tap(gm, 'Set the order');
    await expect(order(gm).getByRole('listitem').last()).toContainText('Dace');

    await openTab(ilse, 'Party');
    await ilse.getByText(/^Your initiative is/).click();
    await ilse.getByLabel('Your initiative').fill('30');
    await tap(ilse, 'Use my number');
    await expect(order(gm).getByRole('listitem')).toHaveText([/Ilse/, /Cultists/, /Dace/]);
    await expect(order(ilse).getByRole('listitem')).toHaveText([/Ilse/, 'A foe', /Dace/]);
    await tap(gm, 'Show Cultists to the players');
    await expect(order(ilse)).toContainText('Cultists');
    await expectAccessible(ilse);
    await expectNothingClipped(ilse);
  });

  await test.step('round 1: one is stunned after their turn, and one before', async () => {
    await expect(current(ilse)).toContainText('Ilse');
    await tap(ilse, 'End my turn');
    await expect(current(gm)).toContainText('Cultists');
    await expect(dace.getByText('Now: Cultists · you are next')).toBeVisible();
    for (const name of ['Ilse', 'Dace']) {
      await addCondition(gm, name, /^Stunned/);
      await expect(card(gm, name)).toContainText('Stunned · 1 turn');
      await expect(gm.getByRole('button', { name: 'Had already acted' })).toHaveCount(0);
    }
    await pauseAfterPhone(gm);
    await tap(gm, 'Next: Dace');
    await expect(dace.getByText('Your turn', { exact: true })).toBeVisible();
    await tap(dace, 'End my turn');
    await round(2);
    await expect(card(gm, 'Ilse')).toContainText('Stunned · 1 turn');
    await expect(card(gm, 'Dace')).not.toContainText('Stunned');
  });

  await test.step('round 2: a stimm, and a wound that Fate does not turn aside', async () => {
    await pauseAfterPhone(gm);
    await tap(gm, 'Next: Cultists');
    await expect(card(gm, 'Ilse')).not.toContainText('Stunned');
    await addCondition(gm, 'Ilse', /^Stimm/);
    await enterRolls(gm, 4, 4, 4);
    await tap(gm, 'Done');
    await expect(card(gm, 'Ilse')).toContainText('Stimm · 12 rounds');

    await tap(dace, /^Left leg/, 'Rending');
    await typeDigits(dace, 17);
    await tap(dace, 'Use my dice');
    await enterRolls(dace, 90);
    await tap(dace, /^Reroll Resist/);
    await enterRolls(dace, 91);
    await tap(dace, 'Done');
    await expect(card(gm, 'Dace')).toContainText('Bleeding 3');
    await expect(card(gm, 'Dace')).toContainText('Fate 1 of 2');
    await expect(gm.getByRole('group', { name: 'Log' })).toContainText('17 Rending');
    await expectAccessible(gm);
    await tap(gm, 'Next: Dace', 'Next round');
    await round(3);
  });

  await test.step('round 3: the medic staunches from her phone, and Fate is burned', async () => {
    const rescue = ilse.getByRole('region', { name: 'Dace is bleeding out' });
    await rescue.getByRole('button', { name: /^Staunch · / }).click();
    await tap(ilse, 'Use my dice');
    await enterRolls(ilse, 20);
    await tap(ilse, 'Done', 'End my turn');
    await expect(card(gm, 'Dace')).not.toContainText('Bleeding');

    await expect(current(gm)).toContainText('Cultists');
    await tap(gm, 'Hit Dace');
    // Whether burning Fate takes a roll depends on the location, so that is not left to the dice.
    await gm.getByLabel('Location for Dace', { exact: true }).selectOption('head');
    await typeDigits(gm, 60);
    await tap(gm, /^(Roll and a|A)pply/, 'Burn Fate');
    await gm
      .getByRole('dialog', { name: 'Burn Fate' })
      .getByRole('button', { name: 'Roll and apply' })
      .click();
    await expect(card(gm, 'Dace')).toContainText('Out of this fight');
    await expect(dace.getByText('Out of this fight').first()).toBeVisible();
  });

  await gm.reload();
  await expect(current(gm)).toContainText('Cultists');
  await expect(gm.getByRole('button', { name: 'Next round' })).toBeVisible();
  await expect(gm.getByText(/to answer/)).toHaveCount(0);
  await openTab(dace, 'Log');
  expect(visited.filter((url) => url.includes('/edit/'))).toEqual([]);
});

test('phones delay, are warned out of turn, roll a called test, and end the round behind a sheet', async ({
  page: gm,
  newDevice,
  relay,
}) => {
  test.slow();
  const [ann, bob] = [await newDevice(), await newDevice()];
  await makeParty(gm, `http://${LAPTOP}:${relay.port}/`);
  await tap(gm, 'Invite players');
  const invitation = await scanInvitation(gm);
  await join(ann, invitation, { Name: 'Ann', Agility: '99' });
  await join(bob, invitation, { Name: 'Bob' });
  await gm.getByRole('link', { name: 'Back' }).click();
  await expect(card(gm, 'Bob')).toBeVisible();
  await tap(gm, 'Roll initiative');
  await current(gm).click();
  await gm.getByRole('dialog').getByLabel('Ann', { exact: true }).fill('50');
  await tap(gm, 'Set the order', 'Call for a test', 'Fear 3', 'Each rolls their own');

  await tap(bob, /^Fear 3 Willpower −20, or Frightened/, 'Use my dice');
  await enterRolls(bob, 90);
  await tap(bob, 'Done');
  await expect(card(gm, 'Bob')).toContainText('Frightened');
  await tap(gm, 'Roll for them', 'Done');
  await expect(ann.getByRole('button', { name: /^Fear 3/ })).toHaveCount(0);

  await tap(bob, 'End my turn');
  await expect(bob.getByRole('dialog', { name: 'It is not your turn' })).toContainText('Ann is up');
  await tap(bob, 'Keep my turn');

  await card(gm, 'Ann').getByRole('link').click();
  await tap(ann, 'Delay');
  await expect(ann.getByText('Now: Bob · you have delayed')).toBeVisible();
  await tap(bob, 'End my turn');
  await expect(ann.getByText('Your turn', { exact: true })).toBeVisible();
  await tap(ann, 'End my turn');
  await expect(bob.getByText(/Round 2/).first()).toBeVisible();
  await expect(bob.getByText('Now: Ann · you are next')).toBeVisible();

  await test.step('a Next that comes just after a phone’s End my turn says why it did nothing', async () => {
    await gm.goBack();
    // The GM's stopwatch stands still, so that the tap is within the second on any machine.
    await gm.evaluate(() => void (performance.now = () => 0));
    await tap(ann, 'End my turn');
    await expect(current(gm)).toContainText('Bob');
    await tap(gm, /^Next/);
    await expect(gm.getByText(/^A player had just moved on.*Tap again/)).toBeVisible();
    await expect(current(gm)).toContainText('Bob');
    await gm.evaluate(() => void (performance.now = () => 1000));
    await tap(gm, /^Next/);
    await expect(gm.getByRole('heading', { level: 1 })).toHaveText('Round 3');
  });
});

test('a question on a phone closes when the table has moved past it', async ({
  page: gm,
  newDevice,
  relay,
}) => {
  const bob = await newDevice();
  await makeParty(gm, `http://${LAPTOP}:${relay.port}/`);
  await tap(gm, 'Invite players');
  await join(bob, await scanInvitation(gm), { Name: 'Bob', 'Fate threshold': '2' });
  await gm.getByRole('link', { name: 'Back' }).click();
  await tap(gm, 'Add foes', 'Thug', 'Add to the board', 'Roll initiative');
  await current(gm).click();
  await gm.getByRole('dialog').getByLabel('Thug', { exact: true }).fill('50');
  await tap(gm, 'Set the order');
  await expect(bob.getByText('Now: A foe')).toBeVisible();

  for (const movesOn of ['End round', /^Next/]) {
    await tap(bob, 'End my turn');
    await expect(bob.getByRole('dialog', { name: 'It is not your turn' })).toBeVisible();
    await tap(gm, movesOn);
    await expect(bob.getByRole('dialog')).toBeHidden();
  }
  await expect(bob.getByText('Your turn', { exact: true })).toBeVisible();

  for (const settles of [['Skip'], ['Roll for them', 'Done']]) {
    await tap(gm, 'Call for a test', 'Fear 1', 'Each rolls their own');
    await tap(bob, /^Fear 1/, 'Use my dice');
    await typeDigits(bob, 95);
    await expect(bob.getByText('Failed: Frightened', { exact: true })).toBeVisible();
    await tap(gm, ...settles);
    await expect(bob.getByRole('dialog')).toBeHidden();
    await expect(bob.getByText('That test has been rolled elsewhere, or called off')).toBeVisible();
  }

  await test.step('his own answer stays open, and can be applied by Roll the rest', async () => {
    await tap(gm, 'Call for a test', 'Pinning', 'Each rolls their own');
    await tap(bob, /^Pinning/, 'Use my dice');
    await typeDigits(bob, 95);
    await tap(bob, 'Roll the rest');
    await expect(card(gm, 'Bob')).toContainText('Pinned');
    await expect(bob.getByRole('heading', { name: 'Failed: Pinned' })).toBeVisible();
    await tap(bob, /^Reroll Willpower/);
    await enterRolls(bob, 5);
    await expect(bob.getByRole('heading', { name: 'Passed' })).toBeVisible();
    await expect(card(gm, 'Bob')).not.toContainText('Pinned');
  });
});

async function inviteArmedBob(gm: Page, bob: Page, weapon: string, toughness: string) {
  await tap(gm, 'Invite players');
  await bob.goto(await scanInvitation(gm));
  await tap(bob, 'New character');
  await bob.getByText(/and weapons$/).click();
  await bob.getByLabel('Name').fill('Bob');
  await bob.getByLabel('Toughness', { exact: true }).fill(toughness);
  await tap(bob, weapon, 'Create character');
  await gm.getByRole('link', { name: 'Back' }).click();
}

test('a blow at a foe who has been cleared says so, and offers nothing to apply', async ({
  page: gm,
  newDevice,
  relay,
}) => {
  const bob = await newDevice();
  await makeParty(gm, `http://${LAPTOP}:${relay.port}/`);
  await inviteArmedBob(gm, bob, 'Autogun', '34');
  await tap(gm, 'Add foes', 'Thug', 'Add to the board', 'Show Thug to the players');

  await tap(bob, /^Attack with Autogun/, 'Thug 1', 'Use my dice');
  await enterRolls(bob, 25, 5);
  await expect(gm.getByText('Bob · Autogun at Thug 1')).toBeVisible();
  await tap(bob, 'Done', /^Attack with Autogun/, 'Thug 2');
  await tap(gm, 'Clear Thug');
  await expect(bob.getByText('Your target has gone. Pick another.')).toBeVisible();
  await tap(bob, 'The GM picks');
  await expect(bob.getByText('Your target has gone.')).toBeHidden();
  await expect(gm.getByText('Bob · Autogun at someone who has left the board')).toBeVisible();
  await expect(gm.getByRole('button', { name: 'Apply' })).toHaveCount(0);
  await tap(gm, 'Dismiss the attack');
  await expect(gm.getByText('Nobody has anything to roll.')).toBeVisible();
});

test('a round that is ended after a reload lists only what changed', async ({ page }) => {
  await page.goto('./#/new-party');
  await page.getByLabel('Rules', { exact: true }).selectOption('wfrp');
  await tap(page, 'Use a sample party');
  await page
    .getByRole('button', { name: /^Add condition to/ })
    .first()
    .click();
  await tap(page, /^Stunned/);
  await tap(page, 'End round');
  await expect(page.getByRole('list', { name: 'Dice' })).toBeVisible();
  await page.reload();
  await tap(page, 'Roll the rest');
  const results = page.getByRole('dialog').getByRole('list', { name: 'Results' });
  await expect(results).toBeAttached();
  await expect(results).not.toContainText(/(Turn|Round) ended/);
});

test(
  'a phone says who struck: a defender, or each of a group',
  { tag: '@long' },
  async ({ page: gm, newDevice, relay }) => {
    const bob = await newDevice();
    // The foes roll 11, which is a Critical, and Bob's own dice fail.
    await loadDice(gm, 10);
    await loadDice(bob, 70);
    await gm.goto(`http://${LAPTOP}:${relay.port}/#/new-party`);
    await gm.getByLabel('Name').fill('The Reik');
    await gm.getByLabel('Rules').selectOption('wfrp');
    await tap(gm, 'Create party');
    await gm.getByRole('link', { name: 'Invite the phones' }).click();
    await inviteArmedBob(gm, bob, 'Hand weapon', '90');
    await tap(gm, 'Add foes', 'Hand weapon');
    await gm.getByLabel('Name', { exact: true }).fill('Orcs');
    await gm.getByLabel('How many').fill('2');
    await tap(gm, 'Add to the board', 'Show Orcs to the players');

    await tap(bob, /^Attack with Hand weapon/, 'Orcs 1', 'Use my dice');
    await typeDigits(bob, 87);
    await expect(bob.getByText(/^Failed, −\d SL$/)).toBeVisible();
    await tap(bob, 'Apply', 'Done');
    await tap(gm, 'Apply', 'Done');
    await expect(bob.getByText('The defender strikes back at you')).toBeVisible();
    await tap(bob, /^Take it/, 'Done');

    await tap(gm, 'All attack', 'Roll and apply');
    await tap(bob, /^Dodge/);
    await expect(bob.getByText(/^Orcs \d, Orcs \d · Hand weapon/)).toBeVisible();
  },
);

// Blows and called tests off the beaten path: at a friend, by file, and with nobody to send them to.
import type { Page } from '@playwright/test';
import { expect, PHONE, TABLET } from './support';
import { enterRolls, loadDice, tap, typeRolls } from './support/sheet';
import { card, LAPTOP, scanInvitation, test } from './sync/relay';

test.use(TABLET);

const dialog = (page: Page) => page.getByRole('dialog').last();
const incoming = (page: Page) => page.getByRole('dialog', { name: 'Incoming attack' });
const follow = (page: Page, name: string) => page.getByRole('link', { name, exact: true }).click();
const linesOf = (gm: Page, hasText: string | RegExp) =>
  gm.getByRole('group', { name: 'Log' }).getByRole('listitem').filter({ hasText });

async function newParty(gm: Page, url: string, systemId: string) {
  await gm.goto(`${url}#/new-party`);
  await gm.getByLabel('Name').fill('The Sump Job');
  await gm.getByLabel('Rules').selectOption(systemId);
  await tap(gm, 'Create party');
  await follow(gm, 'Invite the phones');
}

async function create(phone: Page, weapon: string, values: Record<string, string>) {
  await phone.getByText(/and weapons$/).click();
  await tap(phone, weapon);
  for (const [label, value] of Object.entries(values))
    await phone.getByLabel(label, { exact: true }).fill(value);
  await tap(phone, 'Create character');
}

/** `answer` is all that the friend taps, and `random` makes the app's dice hit. */
const GAMES = {
  lethal: { weapon: 'Autogun', sheet: { Toughness: '35' }, answer: ['Take it'], random: 26 },
  wfrp: { weapon: 'Bow', sheet: { Toughness: '45' }, answer: ['Take it'], random: 22 },
  hellcrashers: {
    weapon: 'Machete',
    sheet: { Resolve: '5', Brawn: '5' },
    answer: ['Take it', /^Take the damage/],
    random: 46,
  },
  twilight: {
    weapon: 'Pistol',
    sheet: { STR: '3', AGL: '9', CON: '3', WILL: '9' },
    answer: ['Take it'],
    random: 44,
  },
  fudge: { weapon: 'Fists', sheet: {}, answer: ['Take it'], random: 43 },
};

for (const [systemId, { weapon, sheet, answer, random }] of Object.entries(GAMES)) {
  test(
    `a test for several, and a blow at a friend, in ${systemId}`,
    { tag: '@long' },
    async ({ page: gm, newDevice, relay }) => {
      const [ilse, dace] = [await newDevice(), await newDevice()];
      for (const page of [gm, ilse, dace]) await loadDice(page, random);
      await newParty(gm, `http://${LAPTOP}:${relay.port}/`, systemId);
      await tap(gm, 'Invite players');
      const invitation = await scanInvitation(gm);
      for (const [Name, phone] of Object.entries({ Ilse: ilse, Dace: dace })) {
        await phone.goto(invitation);
        await tap(phone, 'New character');
        await create(phone, weapon, { Name, ...sheet });
      }
      await follow(gm, 'Back');
      await expect(card(gm, 'Dace')).toBeVisible();

      await tap(gm, 'Call for a test');
      await gm.getByLabel('What it is for').fill('Smoke');
      await gm.getByLabel('Those who fail gain').selectOption({ index: 1 });
      await tap(gm, 'Each rolls their own');
      await expect(dace.getByRole('button', { name: /^Smoke/ })).toBeVisible();
      await tap(ilse, /^Smoke/);
      await expect(dialog(ilse)).toContainText(/\d%/);
      await ilse.reload();
      await expect(dialog(ilse)).toBeVisible();
      await tap(ilse, 'Roll and apply');
      await expect(ilse.getByRole('button', { name: 'Done' })).toBeVisible();
      await tap(ilse, 'Done');
      await expect(gm.getByRole('group', { name: 'Smoke' })).not.toContainText('Ilse');
      await tap(gm, 'Roll for them', 'Done');
      await expect(linesOf(gm, 'Smoke')).toHaveCount(2);
      await expect(dace.getByRole('button', { name: /^Smoke/ })).toBeHidden();

      await tap(ilse, new RegExp(`^Attack with ${weapon}`), 'More', 'Dace');
      await expect(dialog(ilse)).toContainText('The whole attack on Dace');
      await ilse.reload();
      await expect(dialog(ilse)).toBeVisible();
      await tap(ilse, 'Roll and apply');
      await expect(incoming(dace)).toContainText('Ilse attacks you');
      await expect(gm.getByText('Dace is under attack')).toBeVisible();
      await tap(dace, ...answer);
      await expect(dialog(ilse)).toContainText(/Dace: (hurt|down)/);
      await expect(linesOf(gm, 'Ilse → Dace')).not.toHaveCount(0);
      const hurt = await card(gm, 'Dace').textContent();
      await tap(ilse, 'Undo');
      await expect(card(gm, 'Dace')).not.toHaveText(hurt!);
      await expect(incoming(dace)).toBeHidden();

      await tap(ilse, /^Redo/);
      await tap(dace, 'Counted already');
      await expect(gm.getByText('Dace is under attack')).toBeHidden();
      await expect(linesOf(gm, 'Ilse → Dace')).toHaveCount(0);
    },
  );
}

test(
  'blows go by file, and one that the GM has typed counts once',
  { tag: '@long' },
  async ({ page: gm, newDevice }) => {
    const evan = await newDevice();
    for (const page of [gm, evan]) {
      await loadDice(page);
      await page.addInitScript('delete window.RTCPeerConnection');
    }
    async function carry(from: Page, to: Page) {
      const [saved] = await Promise.all([
        from.waitForEvent('download'),
        tap(from, 'Save as a file'),
      ]);
      await to.locator('input[type=file]').setInputFiles(await saved.path());
      await expect(to.getByText(/^(Evan: |From the GM)/).first()).toBeVisible();
    }
    async function swapFiles() {
      for (const page of [gm, evan]) await page.getByText('Use text or a file').click();
      await carry(evan, gm);
      await carry(gm, evan);
      await follow(gm, 'Back');
      await evan
        .getByRole('button', { name: 'Go to Evan' })
        .or(evan.getByRole('link', { name: 'Go to Evan' }))
        .click();
    }
    async function meet() {
      for (const page of [gm, evan]) await follow(page, 'Connect');
      await swapFiles();
    }

    await newParty(gm, './', 'lethal');
    await evan.goto('./');
    await tap(evan, 'Try a sample character');
    await follow(evan, 'Party');
    await follow(evan, 'Join a party');
    await swapFiles();
    await tap(gm, 'Add foes', 'Sword');
    await gm.getByLabel('Name', { exact: true }).fill('Cultists');
    await tap(gm, 'Add to the board', 'Roll initiative', 'Show Cultists');
    await gm.getByRole('list', { name: 'Turn order' }).locator('[aria-current]').click();
    await dialog(gm).getByLabel('Evan', { exact: true }).fill('90');
    await tap(gm, 'Set the order');
    await meet();

    await tap(evan, /^Attack with/, 'Cultists 1', 'Use my dice');
    await typeRolls(evan, 24);
    await evan.reload();
    await enterRolls(evan, 9);
    await expect(evan.getByRole('list', { name: 'Hits to read out' })).toBeVisible();
    await tap(evan, 'Done');
    await tap(gm, /^Cultists 1/, '9', 'Roll and apply', 'Done');
    await meet();
    await gm.reload();
    await tap(gm, 'Counted already');
    await expect(linesOf(gm, /Cultists 1.*Hit to/)).toHaveCount(1);

    await tap(gm, /^Sword ?: attack by Cultists/, 'Hit Evan', 'On their phone', 'Use my dice');
    await enterRolls(gm, 12, 4);
    await expect(dialog(gm)).toContainText('gets it when you next connect');
    await tap(gm, 'Done');
    await meet();
    await expect(incoming(evan)).toBeVisible();
    await tap(evan, 'Take it', 'Done');
    await meet();
    await expect(gm.getByText('Evan is under attack')).toBeHidden();
    await expect(linesOf(gm, /→ Evan.*Hit to/)).toHaveCount(1);
  },
);

test(
  'a new WFRP character with no party rolls their attack',
  { tag: '@long' },
  async ({ newDevice }) => {
    const phone = await newDevice({ ...PHONE, viewport: { width: 320, height: 640 } });
    await phone.goto('./#/new');
    await phone.getByLabel('Rules').selectOption('wfrp');
    await expect(phone.getByLabel('Melee skill')).toHaveValue('30');
    await create(phone, 'Hand weapon', { Name: 'Otto', Toughness: '35' });
    await tap(phone, /^Attack with Hand weapon/);
    await expect(dialog(phone)).toContainText('30% to pass');
    await tap(phone, 'Use my dice');
    await enterRolls(phone, 12);
    await expect(phone.getByRole('list', { name: 'Hits to read out' })).toContainText(
      '+2 SL to beat',
    );
  },
);

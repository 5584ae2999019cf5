// Two rounds in which the players attack and defend on their own phones.
import type { Page } from '@playwright/test';
import { expect, TABLET } from './support';
import { expectAccessible, expectNothingClipped } from './support/access';
import { countTouches, enterRolls, loadDice, tap } from './support/sheet';
import { card, LAPTOP, scanInvitation, test } from './sync/relay';

test.use(TABLET);

const GAMES = {
  lethal: {
    sheet: { 'Ranged Combat': '40', Agility: '40', Toughness: '45', 'Fate threshold': '2' },
    foes: { TB: '2' },
    weapon: 'Autogun',
    foeWeapon: 'Sword',
    chip: /^Aim/,
    /** The attack roll, and then the damage. */
    hit: [38, 7],
    foeHit: [24, 4],
    reaction: 'Dodge',
    forDace: 'Take it',
    /** A failed Dodge, and a passed Resist. */
    answer: [90, 5],
  },
  wfrp: {
    sheet: { 'Melee skill': '55', Toughness: '45', 'Fate points': '2' },
    foes: { Wounds: '60', 'Melee skill': '30' },
    weapon: 'Hand weapon',
    foeWeapon: 'Hand weapon',
    chip: /^Two to one/,
    hit: [12],
    foeHit: [12],
    reaction: 'Melee',
    forDace: 'Dodge',
    answer: [90],
  },
};

const dialog = (page: Page) => page.getByRole('dialog').last();
const incoming = (page: Page) => page.getByRole('dialog', { name: 'Incoming attack' });
const log = (gm: Page) => gm.getByRole('group', { name: 'Log' });

async function fill(page: Page, values: Record<string, string>) {
  for (const [label, value] of Object.entries(values))
    await page.getByLabel(label, { exact: true }).fill(value);
}

/** Gives the invitation to it. */
async function newParty(gm: Page, port: number, systemId: string) {
  await gm.goto(`http://${LAPTOP}:${port}/#/new-party`);
  await gm.getByLabel('Name').fill('The Sump Job');
  await gm.getByLabel('Rules').selectOption(systemId);
  await tap(gm, 'Create party');
  await gm.getByRole('link', { name: 'Invite the phones' }).click();
  await tap(gm, 'Invite players');
  return scanInvitation(gm);
}

/** The touches that `play` makes on this device. */
async function touchesOf(page: Page, play: () => Promise<unknown>) {
  const touches = await countTouches(page);
  await play();
  return touches();
}

for (const [systemId, game] of Object.entries(GAMES)) {
  const tag = systemId === 'lethal' ? [] : ['@long'];
  test(
    `the GM touches only the foes, in ${systemId}`,
    { tag },
    async ({ page: gm, newDevice, relay }) => {
      test.slow();
      const [ilse, dace] = [await newDevice(), await newDevice()];
      for (const page of [gm, ilse, dace]) await loadDice(page);
      const attack = new RegExp(`^Attack with ${game.weapon}`);
      const myTurn = (phone: Page) =>
        expect(phone.getByText('Your turn', { exact: true })).toBeVisible();
      const linesOf = (text: RegExp) => log(gm).getByRole('listitem').filter({ hasText: text });

      async function foeAttacks(name: string) {
        await tap(
          gm,
          new RegExp(`^${game.foeWeapon} ?: attack by Cultists`),
          `Hit ${name}`,
          'Use my dice',
        );
        await enterRolls(gm, ...game.foeHit);
        await expect(dialog(gm)).toContainText(`Sent to ${name}’s player`);
        await tap(gm, 'Done');
      }

      await test.step('the table gathers, and the foes are shown when the fight starts', async () => {
        const invitation = await newParty(gm, relay.port, systemId);
        for (const [phone, Name] of [
          [ilse, 'Ilse'],
          [dace, 'Dace'],
        ] as const) {
          await phone.goto(invitation);
          await tap(phone, 'New character');
          for (const part of [/and weapons$/, 'More about them'])
            await phone.getByText(part).click();
          await tap(phone, game.weapon);
          await fill(phone, { Name, ...game.sheet });
          await tap(phone, 'Create character');
        }
        await gm.getByRole('link', { name: 'Back' }).click();
        await tap(gm, 'Add foes', game.foeWeapon);
        await fill(gm, { Name: 'Cultists', 'How many': '4', ...game.foes });
        await tap(gm, 'Add to the board', 'Roll initiative');
        await gm.getByRole('list', { name: 'Turn order' }).locator('[aria-current]').click();
        for (const [name, value] of Object.entries({ Ilse: '90', Dace: '80', Cultists: '1' }))
          await dialog(gm).getByLabel(name, { exact: true }).fill(value);
        await tap(gm, 'Set the order', 'Show Cultists');
      });

      await test.step('round 1: one attacks with real dice, and one with the app’s', async () => {
        const byGm = await touchesOf(gm, async () => {
          await myTurn(ilse);
          const aimed = await touchesOf(ilse, async () => {
            await tap(ilse, attack, 'Cultists 2', game.chip);
            await expect(dialog(ilse)).toContainText(/\d+% to (hit|pass)/);
            await tap(ilse, 'Use my dice');
            await enterRolls(ilse, ...game.hit);
          });
          expect(aimed).toBeLessThanOrEqual(9);
          await expect(dialog(ilse)).toContainText(/Cultists 2: (hurt|down)/);
          await expect(linesOf(/Ilse → Cultists 2/)).not.toHaveCount(0);
          await tap(ilse, 'Done', 'End my turn');

          await myTurn(dace);
          expect(
            await touchesOf(dace, () => tap(dace, attack, 'Cultists 3', 'Roll and apply')),
          ).toBe(3);
          await expect(dialog(dace)).toContainText(/Cultists 3: \w+/);
          await tap(dace, 'Done', 'End my turn');
          await expect(dace.getByText(/^Now: Cultists/)).toBeVisible();
        });
        expect(byGm).toBe(0);
      });

      await test.step('the foes strike back, and their target answers with her own dice', async () => {
        await foeAttacks('Ilse');
        await expect(gm.getByText('Ilse is under attack')).toBeVisible();
        await expect(incoming(ilse).getByRole('button', { name: game.reaction })).toContainText(
          /No worse \d+%/,
        );
        await expectAccessible(ilse);
        await expectNothingClipped(ilse);
        await ilse.reload();
        await expect(incoming(ilse)).toHaveCount(1);
        const answered = await touchesOf(ilse, async () => {
          await tap(ilse, 'Use my dice', game.reaction);
          await enterRolls(ilse, ...game.answer);
        });
        expect(answered).toBeLessThanOrEqual(7);
        await expect(gm.getByText('Ilse is under attack')).toBeHidden();

        await tap(ilse, /^Reroll (Dodge|Melee|Defence)/);
        await enterRolls(ilse, 1);
        await expect(incoming(ilse)).toContainText(/Dodged|Fends it off/);
        await tap(ilse, 'Done');
        await expect(card(gm, 'Ilse')).toContainText(/(Fate|Fortune) 1/);
        await tap(gm, 'Next round');
      });

      await test.step('round 2: a miss is rerolled, and a phone goes dark under a blow', async () => {
        const byGm = await touchesOf(gm, async () => {
          await myTurn(ilse);
          await tap(ilse, attack, 'Cultists 1', 'Use my dice');
          await enterRolls(ilse, 92);
          await tap(ilse, /^Reroll (Attack|Melee)/);
          await enterRolls(ilse, ...game.hit);
          await expect(dialog(ilse)).toContainText(/Cultists 1: (hurt|down)/);
          await expect(linesOf(/Ilse → Cultists 1.*Hit to/)).toHaveCount(1);
          await tap(ilse, 'Done', 'End my turn');
          await myTurn(dace);
          await tap(dace, 'End my turn');
        });
        expect(byGm).toBe(0);

        await foeAttacks('Dace');
        await expect(incoming(dace)).toBeVisible();
        const sheet = dace.url();
        await dace.goto('about:blank');
        await tap(gm, 'Roll for Dace', game.forDace, 'Done', 'Next round');
        await expect(gm.getByRole('heading', { level: 1 })).toHaveText('Round 3');

        await dace.goto(sheet);
        await expect(dace.getByText(/^Now: Ilse/)).toBeVisible();
        await expect(incoming(dace)).toBeHidden();
        await expect(linesOf(/→ Dace.*Hit to/)).toHaveCount(1);
      });
    },
  );
}

/** `choices` are what the target is asked after Take it. */
const OTHER_GAMES = {
  hellcrashers: {
    weapon: 'Machete',
    sheet: { Resolve: '3', Brawn: '3' },
    choices: [/^Take the damage/],
  },
  twilight: { weapon: 'Pistol', sheet: { STR: '7', AGL: '7', CON: '7', WILL: '7' }, choices: [] },
  fudge: { weapon: 'Sword', sheet: {}, choices: [/^Faint/] },
};

for (const [systemId, { weapon, sheet, choices }] of Object.entries(OTHER_GAMES)) {
  test(
    `the GM picks a blow’s target, and a player takes one, in ${systemId}`,
    { tag: '@long' },
    async ({ page: gm, newDevice, relay }) => {
      const ilse = await newDevice();
      // Every d6 shows a 5 in Hellcrashers, so that its attacks hit.
      for (const page of [gm, ilse]) await loadDice(page, systemId === 'hellcrashers' ? 46 : 44);
      await ilse.goto(await newParty(gm, relay.port, systemId));
      await tap(ilse, 'New character');
      await ilse.getByText(/and weapons$/).click();
      await tap(ilse, weapon);
      await fill(ilse, { Name: 'Ilse', ...sheet });
      await tap(ilse, 'Create character');
      await gm.getByRole('link', { name: 'Back' }).click();
      await tap(gm, 'Add foes', weapon);
      await fill(gm, { Name: 'Cultists', 'How many': '2' });
      await tap(gm, 'Add to the board');

      await tap(ilse, new RegExp(`^Attack with ${weapon}`));
      await tap(ilse, 'Roll and apply');
      await tap(gm, 'Pick the target', 'Cultists 2');
      await tap(gm, 'Roll and apply', 'Done');
      await expect(
        log(gm).getByRole('listitem').filter({ hasText: 'Ilse → Cultists 2' }),
      ).toHaveCount(1);
      await expect(dialog(ilse)).toContainText(/The target: (unhurt|hurt|down)/);
      await tap(ilse, 'Done');

      await tap(
        gm,
        new RegExp(`^${weapon} ?: attack by Cultists`),
        'Hit Ilse',
        'Roll and apply',
        'Done',
      );
      await expect(incoming(ilse)).toBeVisible();
      await tap(ilse, 'Take it', ...choices);
      await expect(log(gm).getByRole('listitem').filter({ hasText: '→ Ilse' })).toHaveCount(1);
    },
  );
}

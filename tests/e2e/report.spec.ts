import { expect, TABLET } from './support';
import { expectAccessible, expectNothingClipped } from './support/access';
import { enterRolls, tap, typeDigits } from './support/sheet';
import { card, LAPTOP, makeParty, scanInvitation, test } from './sync/relay';

test.use(TABLET);

test('a fight’s casualty report reaches a phone, and follows a correction', async ({
  page: gm,
  newDevice,
  relay,
}) => {
  test.slow();
  const phone = await newDevice();
  await makeParty(gm, `http://${LAPTOP}:${relay.port}/`);
  await tap(gm, 'Invite players');
  await phone.goto(await scanInvitation(gm));
  await tap(phone, 'New character');
  await phone.getByLabel('Name', { exact: true }).fill('@Dace');
  await phone.getByLabel('Toughness', { exact: true }).fill('34');
  await tap(phone, 'Create character');
  await gm.getByRole('link', { name: 'Back' }).click();
  await tap(gm, 'Add foes');
  await gm.getByLabel('Name').fill('Zealots');
  await tap(gm, 'Add to the board', 'Roll initiative');

  await tap(gm, /^Zealots 1/);
  await typeDigits(gm, 30);
  await tap(gm, /^(Roll and a|A)pply/, 'Done');
  await tap(phone, /^Torso/);
  await typeDigits(phone, 8);
  await tap(phone, 'Use my dice');
  await enterRolls(phone, 90);
  await tap(phone, 'Done');
  await expect(card(gm, '@Dace')).toContainText('Heavy');

  await tap(gm, 'More for Zealots', 'Flee');
  await tap(gm, 'End fight', 'End the fight', 'Casualty report');
  const report = gm.getByRole('article');
  await expect(report).toContainText('Day 1 · 1 round · 1 hurt · 1 foe down');
  await expect(report).toContainText(/30 damage to a foe/);
  await expect(report).toContainText(/\d foes got away/);
  await expect(report).toContainText(/All healed in about \d+ days/);
  await tap(gm, 'Rename');
  await gm.getByRole('textbox').fill('The Sump Chapel');
  await tap(gm, 'Save');
  await expectAccessible(gm);

  await phone.getByRole('link', { name: 'Party', exact: true }).click();
  await phone.getByRole('link', { name: 'Past fights' }).click();
  await phone.getByRole('link', { name: /^The Sump Chapel.*1 hurt · 1 foe down/ }).click();
  await expect(phone.getByRole('article')).toHaveText((await report.textContent())!);
  await expectNothingClipped(phone);
  // A page on plain http has no clipboard.
  await tap(phone, 'Copy as text');
  await expect(phone.getByRole('dialog')).toContainText('Dace: Heavy');
  expect(await phone.getByRole('dialog').textContent()).not.toMatch(/@Dace|Zealot/);
  await tap(phone, 'Close', 'Share as a picture');
  const saving = phone.waitForEvent('download');
  await tap(phone, 'Save the picture');
  expect((await saving).suggestedFilename()).toBe('The Sump Chapel casualty report.png');

  await phone.goto(phone.url().replace(/#.*/, '#/'));
  await phone.getByRole('link', { name: 'Log', exact: true }).click();
  await tap(phone, /Hit to the torso/, /^Undo/);
  await expect(report).toContainText('The party unhurt · 1 foe down');
  await expect(report).not.toContainText('Prognosis');
});

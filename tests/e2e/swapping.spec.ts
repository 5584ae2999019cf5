// Devices that swap changes as text or files, which needs no camera and no network.
import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { inflateSync, strFromU8 } from 'fflate';
import { fromText } from '../../src/sync/codes/text';
import { expect, TABLET, test } from './support';
import { expectAccessible } from './support/access';
import { tap as tapKeys, typeDigits } from './support/sheet';
import { hit, inviteSamplePlayer, openText, paste, startParty, textOf } from './sync/play';
import { sees, tap, type Device } from './sync/table';

/** Opens the app in a browser that can make no live link. */
async function open(blank: Promise<Page>) {
  const page = await blank;
  await page.context().addInitScript('delete window.RTCPeerConnection');
  await page.goto('./');
  return { page } as Device;
}

test('by file and pasted text, with a cause for each that is refused', async ({ newDevice }) => {
  const [gm, evan] = [await open(newDevice(TABLET)), await open(newDevice())];
  await startParty(gm);
  await inviteSamplePlayer(evan);
  await tap(gm, 'Connect');
  await Promise.all([openText(evan), openText(gm)]);

  const [download] = await Promise.all([
    evan.page.waitForEvent('download'),
    tap(evan, 'Save as a file'),
  ]);
  const file = {
    name: 'changes.txt',
    mimeType: 'text/plain',
    buffer: readFileSync(await download.path()),
  };
  await gm.page.locator('[type=file]').setInputFiles(file);
  await sees(gm, 'Evan: 1 new event.');
  await gm.page.locator('[type=file]').setInputFiles(file);
  await sees(gm, 'Evan: nothing new.');

  const reply = await textOf(gm, 'Changes from this device');
  await paste(evan, reply.slice(0, reply.length / 2));
  await sees(evan, /cut off: only 4\d% of it is here/);
  await paste(evan, `Here you go:\n${reply.replace(/.{70}/g, '$&\n')}\nSee you on Friday`);
  await sees(evan, /^From the GM: \d new events/);

  await gm.page.goto(gm.page.url().replace(/#.*/, '#/home'));
  await startParty(gm, undefined, 'Ash Wastes');
  await tap(gm, 'Connect');
  await openText(gm);
  await paste(gm, await textOf(evan, 'Changes from this device'));
  await sees(gm, 'This belongs to another party, “The Sump Job”, not to “Ash Wastes”');
});

test('what the GM sends after a round with foes names no foe and no note', async ({
  newDevice,
}) => {
  const gm = await open(newDevice(TABLET));
  await tap(gm, 'Try a sample party');
  await sees(gm, 'Raiders');
  await tapKeys(gm.page, 'End round');
  await sees(gm, 'Round 2');
  await tapKeys(gm.page, 'Menu', 'Notes');
  await gm.page.getByLabel('Your notes').fill('The priest is the traitor');
  await tapKeys(gm.page, 'Close');
  await tap(gm, 'Connect');
  await openText(gm);

  const sent = strFromU8(
    inflateSync(fromText(await textOf(gm, 'Changes from this device')).subarray(1)),
  );
  expect(sent).toContain('Brother Hale');
  expect(sent).not.toMatch(/raider|traitor|foe:|"gm:/i);
});

test('two corrections of one hit are a question, and one answer settles it on both devices', async ({
  newDevice,
}) => {
  test.slow();
  const [gm, evan] = [await open(newDevice(TABLET)), await open(newDevice())];
  await startParty(gm);
  await tap(gm, 'Connect');
  await inviteSamplePlayer(evan);

  const connectScreens = new Map<Device, string>();
  async function swapCodes() {
    for (const [{ page }, address] of connectScreens) await page.goto(address);
    await Promise.all([openText(evan), openText(gm)]);
    await paste(gm, await textOf(evan, 'Changes from this device'));
    await sees(gm, /^Evan: /);
    await paste(evan, await textOf(gm, 'Changes from this device'));
    await sees(evan, /^From the GM/);
    for (const device of [gm, evan]) connectScreens.set(device, device.page.url());
  }
  await swapCodes();
  await tap(gm, 'Back');
  await tap(evan, 'Go to Evan');
  await hit(evan, /^Torso/, 10, 99);
  const logTab = `${/#\/sheet\/[^/]+/.exec(evan.page.url())![0]}/log`;
  const openLog = ({ page }: Device) => page.goto(page.url().replace(/#.*/, logTab));
  await swapCodes();

  for (const [device, damage] of [
    [evan, 13],
    [gm, 6],
  ] as const) {
    await openLog(device);
    await tapKeys(device.page, /^Hit to the torso/, 'Correct');
    await typeDigits(device.page, damage);
    await tapKeys(device.page, /^(Roll and a|A)pply/, 'Done');
  }
  await swapCodes();

  await Promise.all([openLog(gm), openLog(evan)]);
  for (const device of [gm, evan]) await sees(device, 'Who is right about “Hit to the torso”?');
  const players = gm.page.getByRole('button', { name: 'Evan’s player is right' });
  await sees(gm, 'The GM says damage 6, and Evan’s player says damage 13.');
  await expect(players).toHaveAccessibleDescription(/^Evan: /);
  await expectAccessible(evan.page);
  await players.click();
  await sees(gm, 'Answered: Evan’s player is right');
  await swapCodes();

  await openLog(evan);
  await expect(
    evan.page.getByLabel('Events').getByRole('listitem').filter({ hasText: /^Hit/ }),
  ).toContainText('13');
  await expect(evan.page.getByText('question to answer')).toHaveCount(0);
});

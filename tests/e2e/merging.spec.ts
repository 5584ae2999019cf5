import { expect } from '@playwright/test';
import { expectAccessible } from './support/access';
import { tap as tapKeys, typeDigits } from './support/sheet';
import { test } from './sync/fixture';
import { hit, inviteSamplePlayer, openText, paste, startParty, textOf } from './sync/play';
import { sees, tap, type Device } from './sync/table';

test(
  'two corrections of one hit are a question, and one answer settles it on both devices',
  { tag: '@long' },
  async ({ table }) => {
    test.slow();
    const [gm, evan] = [await table.addTablet(), await table.addPhone({ hasCamera: false })];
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
  },
);

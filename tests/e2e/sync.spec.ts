import { expect } from '@playwright/test';
import encodeQR from 'qr';
import { checksum } from '../../src/sync/packet/bytes';
import { fromText, toText } from '../../src/sync/codes/text';
import { expectAccessible } from './support/access';
import { enterRolls, tap as tapKeys } from './support/sheet';
import {
  card,
  hit,
  inviteSamplePlayer,
  openConnect,
  openText,
  paste,
  startParty,
  swapChanges,
  textOf,
} from './sync/play';
import { photograph, writeFilm } from './sync/film';
import { test, useNetwork } from './sync/fixture';
import { pair, scan, sees, swapPairingCodes, tap, type Device } from './sync/table';

// Each test starts several whole browsers, and some sit out an outage.
test.describe.configure({ timeout: 240_000 });

const headline = ({ page }: Device) => page.getByRole('banner');

test.describe('a live link', () => {
  useNetwork();

  test('two phones join by scanning, and hits flow both ways', async ({ table }) => {
    const [gm, evan, second] = [
      await table.addTablet(),
      await table.addPhone(),
      await table.addPhone(),
    ];
    await startParty(gm, 'Korr');
    await inviteSamplePlayer(evan);
    await openConnect(gm);
    await pair(gm, evan);
    await tap(second, 'Join a party');
    await pair(gm, second);
    await tap(second, 'Claim Korr');
    await tap(evan, 'Go to Evan');
    await tap(gm, 'Back');
    await sees(gm, '2 of 2 phones live');

    await test.step('a player’s hit reaches the GM and the other player', async () => {
      await hit(evan, /^Torso/, 10, 99);
      await expect(card(gm, 'Evan')).toContainText(/Light.*Live/);
      await tap(second, 'Party');
      await expect(second.page.getByRole('link', { name: /^Evan/ })).toContainText(/Light.*Live/);
      await expectAccessible(second.page);
      await tap(second, 'Body');
    });

    await test.step('the GM’s hit appears on the phone', async () => {
      await tap(gm, 'Hit Korr');
      await tapKeys(gm.page, /^Torso/, '5', 'Use my dice');
      await enterRolls(gm.page, 99);
      await tapKeys(gm.page, 'Done');
      await sees(second, /^Korr: Hit to the/);
      await expect(headline(second)).toContainText('Light injury');
    });

    await test.step('the GM sends a hit for the player to roll', async () => {
      await tap(gm, 'Hit Evan');
      await tapKeys(gm.page, /^Torso/, '1', '2', 'Send for the player to roll');
      await expect(evan.page.getByRole('dialog', { name: 'Incoming attack' })).toBeVisible();
      await tapKeys(evan.page, 'Use my dice', 'Take it');
      await enterRolls(evan.page, 1);
      await tapKeys(evan.page, 'Done');
      await expect(card(gm, 'Evan')).toContainText('EvanHeavy');
      await expect(evan.page.getByRole('button', { name: 'Answer the attack' })).toBeHidden();
    });

    await test.step('a change made in a second tab travels too', async () => {
      const tab = { ...evan, page: await evan.page.context().newPage() };
      await tab.page.goto(evan.page.url());
      await tapKeys(tab.page, /^Undo/);
      await expect(card(gm, 'Evan')).toContainText('EvanLight');
      await expect(headline(evan)).toContainText('Light injury');
      await tab.page.close();
    });

    await test.step('a removed phone is told so, and gets no more', async () => {
      await tap(gm, 'Connect');
      await tap(gm, 'Remove: Korr');
      await tap(gm, 'Remove the phone');
      await sees(second, 'The GM removed this device');
      await tap(gm, 'Back');
      await sees(gm, '1 of 1 phone live');
    });
  });

  test(
    'it mends itself after a reload, an outage and a new address',
    { tag: '@long' },
    async ({ table }) => {
      const [gm, evan] = [await table.addTablet(), await table.addPhone()];
      await startParty(gm);
      await inviteSamplePlayer(evan);
      await openConnect(gm);
      await pair(gm, evan);
      await tap(evan, 'Go to Evan');
      await tap(gm, 'Back');
      const bothLive = async () => {
        await sees(evan, 'Live with the GM', 30_000);
        await expect(card(gm, 'Evan')).toContainText('Live');
        // Lets the two swap standbys.
        await evan.page.waitForTimeout(1000);
      };
      await bothLive();

      for (const device of [evan, gm]) {
        await device.page.reload();
        await bothLive();
      }

      await test.step('both record a hit during an outage that outlasts the connection', async () => {
        evan.host.cutOff();
        await expect(card(gm, 'Evan')).toContainText('Last heard');
        await hit(evan, /^Torso/, 10, 99);
        await sees(evan, 'The GM lacks your latest changes');
        await gm.page.getByRole('link', { name: 'Evan' }).first().click();
        await hit(gm, /^Torso/, 9, 99);
        await tap(gm, 'Back to the board');
        await gm.page.waitForTimeout(30_000);
        evan.host.restore();
        await bothLive();
        await sees(evan, /“Hit to the torso” \(now Heavy injury\) was played again/);
      });

      await test.step('the two are stacked, on both devices', async () => {
        await expect(headline(evan)).toContainText('Heavy injury');
        await expect(card(gm, 'Evan')).toContainText('EvanHeavy');
      });

      await test.step('the phone gets a new address', async () => {
        evan.host.changeAddress();
        await tapKeys(evan.page, /^Undo/);
        await expect(card(gm, 'Evan')).toContainText('EvanLight', { timeout: 30_000 });
        await bothLive();
      });

      await test.step('when both start afresh, one tap shows the code to scan again', async () => {
        const address = evan.page.url();
        await evan.page.goto('about:blank');
        await gm.page.reload();
        await evan.page.goto(address);
        await tap(evan, 'Connect');
        await openConnect(gm);
        await pair(gm, evan);
        await expect(gm.page.getByRole('button', { name: /^Remove/ })).toHaveCount(1);
      });
    },
  );

  test(
    'a browser that forbids the standby says so, and a new scan connects it',
    { tag: '@long' },
    async ({ table }) => {
      const flags = ['--force-fieldtrials=WebRTC-NoSdpMangleUfrag/Enabled/'];
      const [gm, evan] = [await table.addTablet(), await table.addPhone({ flags })];
      await startParty(gm);
      await inviteSamplePlayer(evan);
      await openConnect(gm);
      await pair(gm, evan);
      await tap(evan, 'Go to Evan');
      // Lets the two swap standbys.
      await evan.page.waitForTimeout(3000);
      await evan.page.reload();
      await sees(evan, 'This browser cannot reconnect by itself');

      await tap(evan, 'Connect');
      await pair(gm, evan);
    },
  );

  test(
    'a phone with no camera pairs by pasting, and only the device in the code can connect',
    { tag: '@long' },
    async ({ table }) => {
      const [gm, evan] = [await table.addTablet(), await table.addPhone({ hasCamera: false })];
      await startParty(gm);
      await inviteSamplePlayer(evan);
      await sees(evan, /paste the code instead/i);
      await openConnect(gm);
      await Promise.all([openText(evan), openText(gm)]);

      await test.step('knowing the address and the password is not enough', async () => {
        const offer = fromText(await textOf(evan, 'Live link code'));
        await paste(gm, toText(offer.with(1, offer[1]! ^ 1)));
        const answer = fromText(await textOf(gm, 'Live link code'));
        await paste(evan, toText(answer));
        await sees(evan, 'That reply is for another phone');
        answer.set(Buffer.from(checksum(offer), 'hex'), 1);
        await paste(evan, toText(answer));
        await sees(evan, /^No link/, 20_000);
        await sees(gm, 'None has joined yet');
        await tap(evan, 'Try again');
      });

      const earlierReply = await textOf(gm, 'Live link code');
      await paste(gm, await textOf(evan, 'Live link code'));
      await expect.poll(() => textOf(gm, 'Live link code')).not.toBe(earlierReply);
      await paste(evan, await textOf(gm, 'Live link code'));
      await sees(evan, 'Live with the GM');
    },
  );

  test(
    'on Wi-Fi that isolates its clients, it names the cause and offers codes',
    { tag: '@long' },
    async ({ table }) => {
      const [gm, evan] = [await table.addTablet(), await table.addPhone()];
      gm.host.isolate();
      evan.host.isolate();
      await startParty(gm);
      await inviteSamplePlayer(evan);
      await openConnect(gm);
      await swapPairingCodes(gm, evan, () => sees(evan, /keeps its devices apart/, 20_000));

      // With only the camera granted, the local network is denied.
      await evan.page.context().clearPermissions();
      await evan.page.context().grantPermissions(['camera']);
      await evan.page.reload();
      await tap(gm, 'Back to the invitation');
      await swapPairingCodes(gm, evan, () => sees(evan, /off the local network/, 20_000));
      await tap(evan, 'Use codes instead');
      await swapChanges(gm, evan, 'Evan');
      await tap(gm, 'Back');
      await expect(card(gm, 'Evan')).toContainText('Last heard');
    },
  );
});

test(
  'by codes alone, the tablet scans one phone after another and they scan it',
  { tag: '@long' },
  async ({ table }) => {
    const [gm, evan, second] = [
      await table.addTablet(),
      await table.addPhone(),
      await table.addPhone(),
    ];
    await startParty(gm, 'Korr');
    await inviteSamplePlayer(evan);
    await sees(evan, /no live links.*Codes work without/);
    await openConnect(gm);
    await swapChanges(gm, evan, 'Evan');
    await tap(second, 'Join a party');
    await swapChanges(gm, second, 'A phone with no character');
    await tap(second, 'Claim Korr');
    await tap(evan, 'Go to Evan');

    await hit(evan, /^Torso/, 10, 99);
    await hit(second, /^Torso/, 5, 99);
    for (const phone of [evan, second]) {
      await sees(phone, 'The GM lacks your latest changes');
      await tap(phone, 'Connect');
    }
    await scan(evan, 'Your changes', gm, () => sees(gm, 'Evan: 1 new event.'));
    await scan(second, 'Your changes', gm, () => sees(gm, 'Korr: 2 new events.'));
    await Promise.all([expectAccessible(gm.page), expectAccessible(evan.page)]);
    await tap(gm, 'Everyone');
    for (const phone of [evan, second]) {
      await scan(gm, 'Changes for the players', phone, () => sees(phone, /^From the GM: \d new/));
      await sees(phone, 'GM: last heard under a minute ago');
    }
    await tap(evan, 'Go to Evan');
    await tap(evan, 'Party');
    await expect(evan.page.getByRole('link', { name: /^Korr/ })).toContainText(/Light.*Last heard/);

    await test.step('a foreign code is named as one', async () => {
      const poster = await gm.page.context().newPage();
      await poster.setContent(`<img src="${encodeQR('https://example.com/menu', 'data-url')}">`);
      writeFilm(gm.film, await photograph(poster.getByRole('img')));
      await poster.close();
      await sees(gm, 'That is not a Fleshwound code');
    });

    await tap(gm, 'Back');
    await expect(card(gm, 'Evan')).toContainText(/Light.*Last heard under a minute ago/);
  },
);

test(
  'a camera that reads nothing says to come closer, and Android’s own reader is used',
  { tag: '@long' },
  async ({ table }) => {
    const phone = await table.addPhone();
    await phone.page.addInitScript(`window.BarcodeDetector = class {
    static getSupportedFormats = async () => ['qr_code'];
    detect = async () => window.inView ?? [];
  }`);
    await phone.page.reload();
    await tap(phone, 'Join a party');
    await sees(phone, 'Bring the code closer');
    for (const route of ['connect', 'connect/screen']) {
      await phone.page.evaluate(`window.inView = [{ rawValue: location.origin + '/#/${route}' }]`);
      await expect(phone.page.getByText('Bring the code closer')).toBeHidden();
      await expect(phone.page.getByText('That is not a Fleshwound code')).toBeHidden();
      await phone.page.evaluate('window.inView = []');
      await sees(phone, 'Bring the code closer');
    }
    await phone.page.evaluate(`window.inView = [{ rawValue: 'https://example.com/menu' }]`);
    await sees(phone, 'That is not a Fleshwound code');
  },
);

import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import decodeQR from 'qr/decode.js';
import { launchOptions } from '../support/chromium';
import { startCommand } from '../support/command';
import { test as base, expect, openSample, TABLET, waitUntilCached } from './support';
import { expectAccessible } from './support/access';
import { enterRolls, expectStatus, tap } from './support/sheet';

/** Loopback under another name is not a secure context, just like a laptop on the table's Wi-Fi. */
const LAPTOP = 'laptop.test';

interface Relay {
  port: number;
  /** Every file that it keeps, as text and decoded. */
  disk(): string;
  kill(): Promise<void>;
  start(): Promise<void>;
}

const test = base.extend<{ relay: Relay }>({
  relay: async ({}, provide) => {
    const data = mkdtempSync(join(tmpdir(), 'fleshwound-'));
    let command = await startCommand(data);
    await provide({
      port: command.port,
      disk: () =>
        readdirSync(data)
          .flatMap((file) => readFileSync(join(data, file), 'latin1').split('\n'))
          .map((line) => line + Buffer.from(line, 'base64').toString('latin1'))
          .join('\n'),
      kill: () => command.kill(),
      async start() {
        command = await startCommand(data, command.port);
      },
    });
    await command.kill();
    rmSync(data, { recursive: true });
  },
});

test.use({
  ...TABLET,
  launchOptions: launchOptions([`--host-resolver-rules=MAP ${LAPTOP} 127.0.0.1`]),
});

async function makeParty(gm: Page, url: string) {
  await gm.goto(url);
  await gm.getByRole('link', { name: 'New party' }).click();
  await gm.getByLabel('Name').fill('The Sump Job');
  await tap(gm, 'Create party');
  await gm.getByRole('link', { name: 'Invite the phones' }).click();
}

/** Reads the code as a phone's camera would. */
async function scanInvitation(gm: Page) {
  await expect(gm.getByText(/^Connected to/)).toBeVisible();
  const picture = await gm.getByRole('img', { name: /^Invitation/ }).evaluate(async (image) => {
    await (image as HTMLImageElement).decode();
    const context = new OffscreenCanvas(360, 360).getContext('2d')!;
    context.drawImage(image as HTMLImageElement, 0, 0, 360, 360);
    return [...context.getImageData(0, 0, 360, 360).data];
  });
  return decodeQR({ width: 360, height: 360, data: Uint8Array.from(picture) });
}

async function joinAs(phone: Page, invitation: string, name: string) {
  await phone.goto(invitation);
  await tap(phone, 'New character');
  await phone.getByLabel('Name').fill(name);
  await phone.getByLabel(/^Toughness$/).fill('34');
  await tap(phone, 'Create character');
  await expectStatus(phone, 'Uninjured');
}

/** A failed Resist roll, so that the injury stands. */
async function takeHit(phone: Page) {
  await tap(phone, /^Torso/, '5', 'Use my dice');
  await enterRolls(phone, 90);
  await tap(phone, 'Done');
}

const card = (gm: Page, name: string) => gm.getByRole('article', { name });
const injury = (gm: Page, name: string) => card(gm, name).locator('[aria-current]');

test('two phones join a tablet on plain http, and outlast a restart of the relay', async ({
  page: gm,
  newDevice,
  relay,
}) => {
  await makeParty(gm, `http://${LAPTOP}:${relay.port}/`);
  expect(await gm.evaluate(() => [isSecureContext, 'subtle' in crypto])).toEqual([false, false]);
  await tap(gm, 'Invite players');
  const invitation = await scanInvitation(gm);
  await expect(gm.getByText('Installed from an https address')).toBeVisible();
  await expectAccessible(gm);

  const [first, second] = [await newDevice(), await newDevice()];
  await joinAs(first, invitation, 'Wilhelmina');
  await joinAs(second, invitation, 'Bartholomew');
  await gm.getByRole('link', { name: 'Back' }).click();
  await takeHit(first);
  await expect(injury(gm, 'Wilhelmina')).toContainText('Light');
  await expect(card(gm, 'Bartholomew')).toContainText('Live');

  await relay.kill();
  await expect(card(gm, 'Bartholomew')).toContainText('Last heard');
  await takeHit(second);
  await expect(injury(gm, 'Bartholomew')).toContainText('Uninjured');
  await relay.start();
  await expect(injury(gm, 'Bartholomew')).toContainText('Light', { timeout: 20_000 });

  await Promise.all([gm.reload(), first.reload()]);
  await tap(first, 'Undo');
  await expect(injury(gm, 'Wilhelmina')).toContainText('Uninjured');

  expect(relay.disk().length).toBeGreaterThan(2_000);
  expect(relay.disk()).not.toMatch(/Wilhelmina|Bartholomew|Sump Job/);
});

test('a removed phone is told, and the one that stays has nothing to do', async ({
  page: gm,
  newDevice,
  relay,
}) => {
  await makeParty(gm, `http://${LAPTOP}:${relay.port}/`);
  await tap(gm, 'Invite players');
  const old = await scanInvitation(gm);
  const [staying, removed, stranger] = [await newDevice(), await newDevice(), await newDevice()];
  await joinAs(staying, old, 'Wilhelmina');
  await joinAs(removed, old, 'Bartholomew');

  await tap(gm, 'Remove: Bartholomew');
  await expect(gm.getByRole('dialog')).toContainText('the other phones follow by themselves');
  await expectAccessible(gm);
  await tap(gm, 'Remove the phone');
  await expect(removed.getByText('The GM removed this device')).toBeVisible();
  await stranger.goto(old);
  await expect(stranger.getByRole('alert')).toContainText('no longer works');
  await expect(stranger.getByText('Sump Job')).toBeHidden();

  await takeHit(staying);
  await gm.getByRole('link', { name: 'Back' }).click();
  await expect(injury(gm, 'Wilhelmina')).toContainText('Light');
  await expect(gm.getByText('1 of 1 phone live')).toBeVisible();
});

test('an installed app is given a relay elsewhere, and calls it only when told to', async ({
  page: gm,
  newDevice,
  site,
  relay,
}) => {
  await makeParty(gm, './');
  await gm.getByText('Use a server').click();
  await gm.getByLabel('Server address').fill(site.url);
  await tap(gm, 'Use that server');
  await expect(gm.getByRole('alert')).toContainText('No Fleshwound server answered');
  await gm.getByLabel('Server address').fill(`http://${LAPTOP}:${relay.port}`);
  await tap(gm, 'Use that server');
  const invitation = await scanInvitation(gm);

  const phone = await newDevice();
  const sockets: string[] = [];
  phone.on('websocket', (socket) => sockets.push(socket.url()));
  await openSample(phone);
  await waitUntilCached(phone);
  await site.stop();
  await phone.goto('./#/connect');
  await phone.getByText('Use text or a file').click();
  await phone.getByLabel('Paste a code').fill(`Tonight at eight: ${invitation}.`);
  await tap(phone, 'Read the code');
  await expect(phone.getByText(`the server at ${LAPTOP}`)).toBeVisible();
  expect(sockets).toEqual([]);

  await tap(phone, 'Join the party', 'Bring Evan');
  await gm.getByRole('link', { name: 'Back' }).click();
  await expect(card(gm, 'Evan')).toContainText('Live');
  expect(sockets).toEqual([`ws://${LAPTOP}:${relay.port}/relay`]);
});

test('a GM on the laptop itself invites phones to its network address', async ({
  page: gm,
  relay,
}) => {
  const address = `http://${LAPTOP}:${relay.port}/`;
  await makeParty(gm, `http://127.0.0.1:${relay.port}/`);
  await tap(gm, 'Invite players');
  await expect(gm.getByRole('alert')).toContainText('Only this computer');

  // What the command answers with `--host`. Tests listen on loopback alone.
  await gm
    .context()
    .route('**/relay.json', (route) => route.fulfill({ json: { addresses: [address] } }));
  await gm.reload();
  await tap(gm, 'Invite players');
  const invitation = await scanInvitation(gm);
  expect(invitation).toContain(`${address}#/invite/`);
  await gm.goto(invitation);
  await expect(gm.getByText('Who do you play in The Sump Job?')).toBeVisible();
});

test('the relay’s client is not fetched until it is used', async ({ newDevice, relay }) => {
  const gm = await newDevice();
  const scripts: Promise<string>[] = [];
  gm.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.text()));
  const hasClient = async () => (await Promise.all(scripts)).join().includes('deviceKeys');

  await makeParty(gm, `http://${LAPTOP}:${relay.port}/`);
  await expect(gm.getByRole('button', { name: 'Invite players' })).toBeVisible();
  expect(await hasClient()).toBe(false);
  await tap(gm, 'Invite players');
  await scanInvitation(gm);
  expect(await hasClient()).toBe(true);
});

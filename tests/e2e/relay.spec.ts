import { expect, openSample, TABLET, waitUntilCached } from './support';
import { expectAccessible } from './support/access';
import { tap } from './support/sheet';
import {
  card,
  injury,
  joinAs,
  LAPTOP,
  makeParty,
  scanInvitation,
  takeHit,
  test,
} from './sync/relay';

test.use(TABLET);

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
  await stranger.getByRole('link', { name: 'Back' }).click();
  await expect(stranger.getByText('This invitation no longer works')).toBeVisible();
  await tap(stranger, 'Forget it');
  await expect(stranger.getByText('Parties that you play in')).toBeHidden();

  await expect(gm.getByRole('listitem').filter({ hasText: 'Bartholomew' })).toBeHidden();
  await gm.getByText('Not playing (1)').click();
  await expect(gm.getByRole('button', { name: 'Let back in: Bartholomew' })).toBeVisible();

  await takeHit(staying);
  await gm.getByRole('link', { name: 'Back' }).click();
  await expect(injury(gm, 'Wilhelmina')).toContainText('Light');
  await expect(gm.getByText('1 of 1 phone live')).toBeVisible();
  await expect(card(gm, 'Bartholomew')).toContainText('On this device');
});

test(
  'nobody is shown as live through a relay that has hung',
  { tag: '@long' },
  async ({ page: gm, newDevice, relay }) => {
    await makeParty(gm, `http://${LAPTOP}:${relay.port}/`);
    await tap(gm, 'Invite players');
    const phone = await newDevice();
    await joinAs(phone, await scanInvitation(gm), 'Wilhelmina');
    await gm.getByRole('link', { name: 'Back' }).click();
    const signs = [phone.getByText('Live with the GM'), gm.getByText('1 of 1 phone live')];
    for (const sign of signs) await expect(sign).toBeVisible();

    relay.hang(true);
    await Promise.all(signs.map((sign) => expect(sign).toBeHidden()));
    relay.hang(false);
    for (const sign of signs) await expect(sign).toBeVisible();
  },
);

test('an installed app is given a relay elsewhere, and calls it only when told to @installed', async ({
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

test('without --host, the GM is told that phones cannot open the invitation', async ({
  page: gm,
  relay,
}) => {
  await makeParty(gm, `http://127.0.0.1:${relay.port}/`);
  await tap(gm, 'Invite players');
  await expect(gm.getByRole('alert')).toContainText('Only this computer');
});

test('a phone resumes a first sync, finds its party, and is told of a claim and a deletion', async ({
  page: gm,
  newDevice,
  relay,
}) => {
  await makeParty(gm, `http://${LAPTOP}:${relay.port}/`);
  await tap(gm, 'Invite players');
  const invitation = await scanInvitation(gm);
  const [owner, second] = [await newDevice(), await newDevice()];
  await joinAs(owner, invitation, 'Wilhelmina');

  await test.step('it is closed before any of the party has come', async () => {
    let isCut = true;
    await second.routeWebSocket(/relay$/, (socket) => isCut || socket.connectToServer());
    await second.goto(invitation);
    await expect(second.getByText(/^Connecting to/)).toBeVisible();
    await second.goto('about:blank');
    isCut = false;
    await second.goto(invitation.replace(/#.*/, ''));
    await expect(second.getByText('You have no character in it.')).toBeVisible();
    await expectAccessible(second);
  });

  await test.step('a claim asks first, and its owner can take the character back', async () => {
    await second.getByRole('link', { name: 'Pick a character' }).click();
    await tap(second, /^Claim Wilhelmina/, 'Take Wilhelmina over');
    await expect(owner.getByRole('alert')).toContainText('Another phone has claimed Wilhelmina');
    await tap(owner, 'Take Wilhelmina back');
    await expect(second.getByRole('alert')).toContainText('Another phone has claimed Wilhelmina');
    await expect(owner.getByText('Live with the GM')).toBeVisible();
  });

  await gm.getByRole('link', { name: 'Back' }).click();
  await second.close();
  await expect(gm.getByText('1 of 1 phone live')).toBeVisible();
  await tap(gm, 'Menu', 'Name and calendar', /^Delete the party/);
  await expect(owner.getByText('The GM deleted the party “The Sump Job”.')).toBeVisible();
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

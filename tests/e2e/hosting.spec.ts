// The two set-ups that docs/hosting.md describes, as it describes them.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { connect, createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { launchOptions } from '../support/chromium';
import { BUILT_COMMAND, startServer } from '../support/command';
import { findProgram, requirePackages } from '../support/programs';
import { expect, TABLET } from './support';
import { tap } from './support/sheet';
import { test as atTable, useNetwork } from './sync/fixture';
import { card, injury, joinAs, makeParty, scanInvitation, takeHit, test } from './sync/relay';

const NAME = 'games.test';

test.use({
  ...TABLET,
  launchOptions: launchOptions([
    `--host-resolver-rules=MAP ${NAME} 127.0.0.1`,
    '--ignore-certificate-errors',
  ]),
});

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** Debian's nginx on loopback, with a certificate of its own and the manual's snippet. */
async function startNginx(folder: string, relayPort: number) {
  requirePackages({ nginx: 'nginx-light', openssl: 'openssl' });
  const manual = readFileSync(new URL('../../docs/hosting.md', import.meta.url), 'utf8');
  const snippet = /```nginx\n(.*?)```/s.exec(manual)![1]!.replace(':4747', `:${relayPort}`);
  const port = await freePort();
  mkdirSync(folder, { recursive: true });
  const request = `req -x509 -newkey rsa:2048 -nodes -subj /CN=${NAME} -keyout key.pem -out cert.pem`;
  execFileSync('openssl', request.split(' '), { cwd: folder, stdio: 'ignore' });
  const scratch = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; master_process off; pid nginx.pid; events {}
    http {
      access_log off; ${scratch.map((kind) => `${kind}_temp_path ${kind};`).join(' ')}
      server {
        listen 127.0.0.1:${port} ssl; ssl_certificate cert.pem; ssl_certificate_key key.pem;
        ${snippet}
      }
    }`,
  );
  const words = ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'];
  const nginx = spawn(findProgram('nginx')!, words, { stdio: 'inherit' });
  const exited = once(nginx, 'exit');
  await expect(async () => {
    const socket = connect(port, '127.0.0.1');
    await once(socket, 'connect');
    socket.destroy();
  }).toPass({ timeout: 20_000 });
  return { port, stop: () => (nginx.kill(), exited) };
}

test(
  'behind nginx, a phone joins over wss',
  { tag: '@long' },
  async ({ page: gm, newDevice, relay }, info) => {
    const nginx = await startNginx(info.outputPath('nginx'), relay.port);
    try {
      const address = `${NAME}:${nginx.port}/fleshwound/`;
      await makeParty(gm, `https://${address}`);
      await tap(gm, 'Invite players');
      const invitation = await scanInvitation(gm);
      expect(invitation).toContain(`https://${address}#/invite/`);

      const phone = await newDevice();
      const sockets: string[] = [];
      phone.on('websocket', (socket) => sockets.push(socket.url()));
      await joinAs(phone, invitation, 'Wilhelmina');
      await takeHit(phone);
      await gm.getByRole('link', { name: 'Back' }).click();
      await expect(injury(gm, 'Wilhelmina')).toContainText('Light');
      await expect(card(gm, 'Wilhelmina')).toContainText('Live');
      expect(sockets).toEqual([`wss://${address}relay`]);
    } finally {
      await nginx.stop();
    }
  },
);

atTable.describe('with --host', { tag: '@long' }, () => {
  useNetwork();

  atTable('a GM on the laptop invites a phone that is on its Wi-Fi', async ({ table }, info) => {
    const laptop = await table.addHost();
    const words = [BUILT_COMMAND, '--host', '--data', info.outputPath('parties')];
    const command = await startServer(words, laptop.prefix);
    try {
      const { page: gm } = await table.addBrowser(TABLET, laptop);
      await makeParty(gm, command.url);
      await tap(gm, 'Invite players');
      const invitation = await scanInvitation(gm);
      const [address] = /^http:\/\/192\.168\.77\.\d+:4747\//.exec(invitation)!;
      expect(command.printed).toContain(address);

      const { page: phone } = await table.addBrowser();
      await joinAs(phone, invitation, 'Wilhelmina');
      expect(await phone.evaluate(() => isSecureContext)).toBe(false);
      await takeHit(phone);
      await gm.getByRole('link', { name: 'Back' }).click();
      await expect(injury(gm, 'Wilhelmina')).toContainText('Light');
      await expect(phone.getByText('Live with the GM')).toBeVisible();
    } finally {
      await command.kill();
    }
  });
});

// Runs inside a network namespace, whose loopback cannot be reached from outside. It serves the app
// there, opens it in Firefox, and evaluates whatever expression its parent sends.
import { join } from 'node:path';
import { launch } from 'puppeteer-core';
import { QUIET } from '../../other-browsers/firefox';
import { findProgram } from '../../support/programs';
import { serveSite } from '../../support/site';

const home = process.argv[2]!;
const site = await serveSite();
const browser = await launch({
  browser: 'firefox',
  executablePath: findProgram('firefox-esr'),
  env: { ...process.env, HOME: home, MOZ_CRASHREPORTER_DISABLE: '1' },
  timeout: 60_000,
  userDataDir: join(home, 'profile'),
  extraPrefsFirefox: {
    ...QUIET,
    'media.navigator.streams.fake': true,
    'media.navigator.permission.disabled': true,
    // Firefox shows its address to a page that uses a real camera, but not for a fake one.
    'media.peerconnection.ice.obfuscate_host_addresses': false,
  },
});
const [page] = await browser.pages();
await page!.goto(site.url);

process.on('message', (expression: string) => {
  void page!.evaluate(expression).then(
    (value) => process.send!({ value }),
    (error: unknown) => process.send!({ error: String(error) }),
  );
});
process.on('disconnect', () => void browser.close().finally(() => process.exit()));
process.send!({});

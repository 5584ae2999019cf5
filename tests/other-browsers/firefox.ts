import { join } from 'node:path';
import { launch } from 'puppeteer-core';
import { PATIENCE_MS, type Engine } from './driver';
import { findProgram } from '../support/programs';

/** What still calls home under Puppeteer's own preferences. */
export const QUIET = {
  'app.normandy.enabled': false,
  'app.update.auto': false,
  'browser.region.network.url': '',
  'browser.region.update.enabled': false,
  'browser.safebrowsing.provider.mozilla.updateURL': '',
  'datareporting.usage.uploadEnabled': false,
  'dom.push.connection.enabled': false,
  'extensions.systemAddon.update.enabled': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'services.settings.server': 'data:,#remote-settings-dummy/v1',
  'telemetry.fog.test.localhost_port': -1,
  'toolkit.telemetry.server': '',
  'toolkit.telemetry.unified': false,
};

export const firefox: Engine = {
  name: 'firefox',
  packages: { 'firefox-esr': 'firefox-esr' },

  async launch({ home, env, proxyPort }) {
    const browser = await launch({
      browser: 'firefox',
      executablePath: findProgram('firefox-esr'),
      // Without this, a release build ignores `services.settings.server`.
      env: { ...env, MOZ_REMOTE_SETTINGS_DEVTOOLS: '1', MOZ_CRASHREPORTER_DISABLE: '1' },
      timeout: PATIENCE_MS,
      userDataDir: join(home, 'profile'),
      extraPrefsFirefox: {
        ...QUIET,
        'browser.download.folderList': 2,
        'browser.download.dir': home,
        'browser.download.alwaysOpenPanel': false,
        'network.proxy.type': 1,
        'network.proxy.http': '127.0.0.1',
        'network.proxy.http_port': proxyPort,
        'network.proxy.ssl': '127.0.0.1',
        'network.proxy.ssl_port': proxyPort,
        'network.proxy.allow_bypass': false,
        'network.proxy.failover_direct': false,
      },
    });
    const [page] = await browser.pages();
    page.setDefaultTimeout(PATIENCE_MS);

    return {
      version: await browser.version(),
      goto: (url) => page.goto(url),
      reload: () => page.reload(),
      resize: (size) => page.setViewport(size),
      evaluate: (expression) => page.evaluate(expression),
      click: ({ x, y }) => page.mouse.click(x, y),
      type: (text) => page.keyboard.type(text),
      chooseFile: async (path) => (await page.$('input[type=file]'))!.uploadFile(path),
      screenshot: () => page.screenshot(),
      close: () => browser.close(),
    };
  },
};

import { expect } from '@playwright/test';
import { test, useNetwork } from './sync/fixture';
import { card, openConnect, openText, paste, startParty, textOf } from './sync/play';
import { sees, tap } from './sync/table';

test.describe.configure({ timeout: 240_000 });

test.describe('a live link between Firefox and Chromium', { tag: '@long' }, () => {
  useNetwork();

  /** A player may be slow to turn their phone round. A handshake begun meanwhile backs off. */
  const SLOW_SCAN_MS = 28_000;
  /** By then, that handshake's next try would be over 20 seconds away. */
  const SOONER_THAN_A_RETRY_MS = 12_000;

  test('forms at once for a Firefox phone that is slow to scan', async ({ table }) => {
    const [gm, fox] = [await table.addTablet(), await table.addFirefox()];
    await startParty(gm);
    await openConnect(gm);
    await openText(gm);
    for (const name of ['Try a sample character', 'Party', 'Join a party', 'Use text or a file']) {
      await fox.tap(name);
    }
    await paste(gm, await fox.textOf('Live link code'));
    await fox.fill('Paste a code', await textOf(gm, 'Live link code'));
    await gm.page.waitForTimeout(SLOW_SCAN_MS);
    await fox.tap('Read the code');
    const seen = await fox.sees('Live with the GM|No link', SOONER_THAN_A_RETRY_MS);
    expect(seen).toBe('Live with the GM');
    await tap(gm, 'Back');
    await expect(card(gm, 'Evan')).toContainText('Live');
  });

  test('forms for a GM on Firefox', async ({ table }) => {
    const [fox, evan] = [await table.addFirefox(), await table.addPhone()];
    for (const name of ['Try a sample party', 'Connect', 'Invite players', 'Use text or a file']) {
      await fox.tap(name);
    }
    await tap(evan, 'Join a party');
    await openText(evan);
    await fox.fill('Paste a code', await textOf(evan, 'Live link code'));
    await fox.tap('Read the code');
    const reply = await fox.textOf('Live link code');
    await evan.page.waitForTimeout(SLOW_SCAN_MS);
    await paste(evan, reply);
    await sees(evan, 'Live with the GM');
  });
});

import {
  test as base,
  expect,
  type BrowserContext,
  type BrowserContextOptions,
  type Page,
} from '@playwright/test';
import { serveSite, type Site } from '../../support/site';
import { PHONE } from './devices';
import { watchForProblems } from './problems';

export { expect };
export { PHONE, TABLET } from './devices';
export { watchForProblems };

interface Fixtures {
  /** Where the site puts the app: `test.use({ sitePath: '/games/fleshwound/' })`. */
  sitePath: string;
  /** The built app on a static host. `page.goto('./')` opens it. */
  site: Site;
  /** Anything left in this list fails the test. A test that causes a problem takes it out. */
  problems: string[];
  /** Opens a blank page on one more device, which has storage of its own. */
  newDevice: (options?: BrowserContextOptions) => Promise<Page>;
}

export const test = base.extend<Fixtures>({
  sitePath: ['/', { option: true }],

  site: async ({ sitePath }, provide) => {
    const site = await serveSite({ path: sitePath });
    await provide(site);
    await site.stop();
  },

  // Caching the whole app costs as much as most tests, so only those tagged `@installed` do it.
  serviceWorkers: ({}, provide, { tags }) =>
    provide(tags.includes('@installed') ? 'allow' : 'block'),

  baseURL: ({ site }, provide) => provide(site.url),

  problems: async ({}, provide) => {
    const problems: string[] = [];
    await provide(problems);
    expect(problems).toEqual([]);
  },

  context: async ({ context, problems }, provide) => {
    watchForProblems(context, problems);
    await provide(context);
  },

  newDevice: async ({ browser, baseURL, problems }, provide) => {
    const contexts: BrowserContext[] = [];
    await provide(async (options = PHONE) => {
      const context = await browser.newContext({ baseURL, ...options });
      contexts.push(context);
      watchForProblems(context, problems);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});

/** A service worker takes control of a page only once it has cached the whole app. It needs `@installed`. */
export async function waitUntilCached(page: Page) {
  await expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state), { timeout: 30_000 })
    .toBe('activated');
}

/** Opens the app for the first time and goes to Evan's sheet. */
export async function openSample(page: Page, url = './') {
  await page.goto(url);
  await page.getByRole('button', { name: 'Try a sample character' }).click();
  await expect(page.getByRole('button', { name: /^Torso/ })).toBeVisible();
}

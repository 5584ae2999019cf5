import { registerSW } from 'virtual:pwa-register';
import { create } from 'zustand';

/** The service worker looks here for a file that is no longer part of the app: see vite.config.ts. */
const EARLIER_BUILDS = 'earlier-builds';
const OPEN_TAB = 'fleshwound-tab';

/** A new version is offered, and never forced. */
export const useUpdate = create<{ isReady: boolean }>(() => ({ isReady: false }));

export function watchForUpdates(): void {
  registerSW({
    onNeedRefresh: () => useUpdate.setState({ isReady: true }),
    // Left to itself, the plugin reloads every open tab, even in the middle of a hit.
    onNeedReload: () => {},
    onRegisteredSW(_, registration) {
      // An installed app can stay open for weeks. With no network, the check simply fails.
      document.addEventListener('visibilitychange', () => {
        if (!document.hidden) registration?.update().catch(() => {});
      });
      dropEarlierBuilds().catch(() => {});
    },
  });
}

/** Nothing waits if another tab has already let the new version in. */
export async function applyUpdate(): Promise<void> {
  const waiting = (await navigator.serviceWorker.getRegistration())?.waiting;
  if (!waiting) return location.reload();
  // With storage full, other tabs lose their unopened screens, and their error page offers a reload.
  await keepThisBuild().catch(() => {});
  if (waiting.state !== 'installed') return location.reload();
  waiting.addEventListener(
    'statechange',
    () => waiting.state !== 'activating' && location.reload(),
  );
  waiting.postMessage({ type: 'SKIP_WAITING' });
}

export function dismissUpdate(): void {
  useUpdate.setState({ isReady: false });
}

/** The new worker deletes this build's files, which a tab left open still loads its screens from. */
async function keepThisBuild(): Promise<void> {
  const kept = await caches.open(EARLIER_BUILDS);
  const { scope } = await navigator.serviceWorker.ready;
  for (const name of (await caches.keys()).filter((each) => each.endsWith(scope))) {
    const cache = await caches.open(name);
    const assets = (await cache.keys()).filter(({ url }) => url.startsWith(`${scope}assets/`));
    await Promise.all(
      assets.map(async (asset) => kept.put(asset, (await cache.match(asset)) as Response)),
    );
  }
}

/** Every tab holds a share of one lock, so a tab that can have all of it is the only one. */
async function dropEarlierBuilds(): Promise<void> {
  await navigator.locks.request(
    OPEN_TAB,
    { ifAvailable: true },
    (lock) => lock && caches.delete(EARLIER_BUILDS),
  );
  await navigator.locks.request(OPEN_TAB, { mode: 'shared' }, () => new Promise(() => {}));
}

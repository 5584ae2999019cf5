import { isInstalled, isIos } from './install';

/** Before iOS 18.4, an installed app is given the lock, and its screen sleeps all the same. */
function isLockIgnored(): boolean {
  if (!isIos() || !isInstalled()) return false;
  const [, major = 0, minor = 0] =
    /(?:OS |Version\/)(\d+)[._](\d+)/.exec(navigator.userAgent) ?? [];
  return Number(major) < 18 || (Number(major) === 18 && Number(minor) < 4);
}

/** Keeps the screen on until the returned function is called, and reports whether that works. */
export function keepAwake(report?: (isAwake: boolean) => void): () => void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;

  async function request(): Promise<void> {
    const asked = navigator.wakeLock?.request('screen').catch(() => undefined);
    lock = asked;
    const held = await asked;
    if (held) held.addEventListener('release', () => (lock = undefined));
    else lock = undefined;
    report?.(held !== undefined && !isLockIgnored());
  }

  function renew(): void {
    if (!lock && !document.hidden) void request();
  }

  const listening = new AbortController();
  // The browser lets go of the lock whenever the page is hidden, and Safari grants one only in a tap.
  for (const event of ['visibilitychange', 'click']) {
    document.addEventListener(event, renew, { capture: true, signal: listening.signal });
  }
  renew();
  return () => {
    listening.abort();
    void lock?.then((held) => held?.release());
  };
}

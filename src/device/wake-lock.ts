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

  // The browser lets go of the lock whenever the page is hidden.
  async function request(): Promise<void> {
    if (document.hidden) return;
    lock = navigator.wakeLock?.request('screen').catch(() => undefined);
    const isHeld = (await lock) !== undefined;
    report?.(isHeld && !isLockIgnored());
  }

  const renew = (): void => void request();
  renew();
  document.addEventListener('visibilitychange', renew);
  return () => {
    document.removeEventListener('visibilitychange', renew);
    void lock?.then((held) => held?.release());
  };
}

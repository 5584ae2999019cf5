/** Keeps the screen on until the returned function is called. Does nothing where that is refused. */
export function keepAwake(): () => void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;

  // The browser lets go of the lock whenever the page is hidden.
  function request(): void {
    if (document.hidden) return;
    lock = navigator.wakeLock?.request('screen').catch(() => undefined);
  }

  request();
  document.addEventListener('visibilitychange', request);
  return () => {
    document.removeEventListener('visibilitychange', request);
    void lock?.then((held) => held?.release());
  };
}

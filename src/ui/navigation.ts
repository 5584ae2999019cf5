/** Hash routes, and one history entry that stands for whatever is open, so that Back closes it. */
import { useEffect, useEffectEvent } from 'react';
import { navigate, useHashLocation } from 'wouter/use-hash-location';

const closers: (() => void)[] = [];
/** Set while the overlay's entry is being taken off, which the browser does in its own time. */
let afterLeaving: (() => void)[] | undefined;

function isOnOverlayEntry(): boolean {
  return (history.state as { overlay?: boolean } | null)?.overlay === true;
}

function matchHistoryToOverlays(): void {
  if (afterLeaving) return;
  if (closers.length > 0 && !isOnOverlayEntry()) history.pushState({ overlay: true }, '');
  if (closers.length === 0 && isOnOverlayEntry()) {
    afterLeaving = [];
    history.back();
  }
}

addEventListener('popstate', () => {
  const waiting = afterLeaving;
  afterLeaving = undefined;
  if (waiting) for (const job of waiting) job();
  else closers.at(-1)?.();
  setTimeout(matchHistoryToOverlays);
});

export function useBackToClose(onClose: () => void): void {
  const close = useEffectEvent(onClose);
  useEffect(() => {
    const closer = (): void => close();
    closers.push(closer);
    matchHistoryToOverlays();
    return () => {
      closers.splice(closers.indexOf(closer), 1);
      // Later, since one overlay often gives way to the next.
      setTimeout(matchHistoryToOverlays);
    };
  }, []);
}

export function go(path: string, options: { replace?: boolean } = {}): void {
  if (afterLeaving) afterLeaving.push(() => go(path, options));
  else navigate(path, { replace: options.replace === true || isOnOverlayEntry() });
}

export function useAppLocation(): [string, typeof go] {
  return [useHashLocation()[0], go];
}

useAppLocation.hrefs = (path: string): string => `#${path}`;

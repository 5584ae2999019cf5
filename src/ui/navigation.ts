/**
 * Hash routes, and one history entry that stands for whatever is open, so that Back closes it.
 * That entry is left behind when a dialog closes, since `history.back()` would race with the next
 * tap or a reload. The next dialog reuses it, the next screen replaces it, and Back steps over it.
 */
import { useEffect, useEffectEvent } from 'react';
import { navigate, useHashLocation } from 'wouter/use-hash-location';

const closers: (() => void)[] = [];

function isOnOverlayEntry(): boolean {
  return (history.state as { overlay?: boolean } | null)?.overlay === true;
}

/** The address that the overlay's entry was made for, while that entry is the current one. */
let overlaid = isOnOverlayEntry() ? location.href : undefined;

function enterOverlay(): void {
  if (closers.length === 0) return;
  if (!isOnOverlayEntry()) history.pushState({ overlay: true }, '');
  overlaid = location.href;
}

addEventListener('popstate', () => {
  const hasLeftOverlay = overlaid === location.href && !isOnOverlayEntry();
  overlaid = isOnOverlayEntry() ? location.href : undefined;
  const close = closers.at(-1);
  if (close) close();
  else if (hasLeftOverlay) history.back();
  // Once it has closed, a dialog that was under it needs the entry again.
  setTimeout(enterOverlay);
});

export function useBackToClose(onClose: () => void): void {
  const close = useEffectEvent(onClose);
  useEffect(() => {
    const closer = (): void => close();
    closers.push(closer);
    enterOverlay();
    return () => void closers.splice(closers.indexOf(closer), 1);
  }, []);
}

export function go(path: string, options: { replace?: boolean } = {}): void {
  const replace = options.replace === true || isOnOverlayEntry();
  overlaid = undefined;
  navigate(path, { replace });
}

export function useAppLocation(): [string, typeof go] {
  return [useHashLocation()[0], go];
}

useAppLocation.hrefs = (path: string): string => `#${path}`;

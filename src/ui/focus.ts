import { useEffect } from 'react';

/** A ref for an element with `tabIndex={-1}`, which a screen reader then reads out as it appears. */
export function takeFocus(element: HTMLElement | null): void {
  // After the commit, by when a dialog around it has opened and noted where the focus was.
  queueMicrotask(() => element?.focus({ preventScroll: true }));
}

/**
 * Notes where the focus is. The function that it gives is for when that control may have gone, as a
 * foe's tile does on Promote: if the focus was lost, it goes to the nearest control that is left.
 */
export function noteFocus(): () => void {
  const around: Element[] = [];
  for (let each = document.activeElement; each; each = each.parentElement) around.push(each);
  const hadFocus = document.activeElement !== document.body;
  return () => {
    if (!hadFocus || document.activeElement !== document.body) return;
    around
      .filter((each) => each.isConnected)
      .map((each) => each.querySelector<HTMLElement>('button:enabled, a[href]'))
      .find(Boolean)
      ?.focus({ preventScroll: true });
  };
}

/** Whenever the control in focus leaves the page, the focus goes to the nearest one that is left. */
export function useKeptFocus(): void {
  useEffect(() => {
    let [focused, refocus] = [document.activeElement, noteFocus()];
    const note = (): void => void ([focused, refocus] = [document.activeElement, noteFocus()]);
    const observer = new MutationObserver(() => focused?.isConnected || refocus());
    observer.observe(document.body, { childList: true, subtree: true });
    addEventListener('focusin', note);
    return () => {
      observer.disconnect();
      removeEventListener('focusin', note);
    };
  }, []);
}

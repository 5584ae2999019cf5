/** A ref for an element with `tabIndex={-1}`, which a screen reader then reads out as it appears. */
export function takeFocus(element: HTMLElement | null): void {
  // After the commit, by when a dialog around it has opened and noted where the focus was.
  queueMicrotask(() => element?.focus({ preventScroll: true }));
}

/** For work that nobody is waiting to see. A hidden page paints nothing, so it does not wait. */
export function afterPaint(batch: () => void): void {
  if (document.hidden) setTimeout(batch);
  else requestAnimationFrame(() => setTimeout(batch));
}

/** For work that nobody is waiting to see. A hidden page paints nothing, so it does not wait. */
export function afterPaint(job: () => void): void {
  if (document.hidden) setTimeout(job);
  else requestAnimationFrame(() => setTimeout(job));
}

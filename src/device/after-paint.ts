/** Long enough for the frame to be drawn, and for a tap that came meanwhile to be heard first. */
const GIVE_WAY_MS = 16;

/** For work that nobody is waiting to see. A hidden page paints nothing, so it does not wait. */
export function afterPaint(work: () => void): void {
  const later = (): void => void setTimeout(work, GIVE_WAY_MS);
  if (document.hidden) later();
  else requestAnimationFrame(later);
}

/** On an iPhone or iPad, the installed app shares no storage with the browser. */

/** An iPad calls itself a Mac, but no Mac has a touch screen. */
export function isIos(): boolean {
  const { userAgent, maxTouchPoints } = navigator;
  return /iPhone|iPad|iPod/.test(userAgent) || (/Macintosh/.test(userAgent) && maxTouchPoints > 1);
}

export function isInstalled(): boolean {
  const { standalone } = navigator as { standalone?: boolean };
  return standalone === true || matchMedia('(display-mode: standalone)').matches;
}

/** Safari erases a tab's storage after seven days of use without a visit, persistent or not. */
export function isIosTab(): boolean {
  return isIos() && !isInstalled();
}

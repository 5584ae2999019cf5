// Times are taken inside the page, from the real input event to just after the frame is painted.
import type { Locator, Page } from '@playwright/test';

export const THROTTLE = 4;

/** `BENCH_ROUNDS=1` shows that a part runs, with figures that mean little. */
export const MOST_ROUNDS = Number(process.env.BENCH_ROUNDS ?? Infinity);

/** For a wait on a long campaign. Any other gives up soon, so that a broken part costs little. */
export const LONG_WORK = { timeout: 300_000 };

/** Sent as text, since the compiler's helpers are not in the page. */
const STOPWATCH = `
  window.paintedWhen = (selector, changed) => new Promise((resolve) => {
    const before = document.querySelector(selector)?.textContent;
    const observer = new MutationObserver(() => {
      const element = document.querySelector(selector);
      if (!element || (changed && element.textContent === before)) return;
      observer.disconnect();
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(performance.now());
        port2.postMessage(0);
      });
    });
    observer.observe(document, { childList: true, subtree: true, characterData: true });
  });
  window.longestTask = 0;
  new PerformanceObserver((tasks) => {
    for (const { duration } of tasks.getEntries()) longestTask = Math.max(longestTask, duration);
  }).observe({ type: 'longtask' });
  addEventListener('click', (event) => (window.tappedAt = event.timeStamp), true);
`;

/** `usable` matches the element whose first paint ends a start. */
export async function fitStopwatch(page: Page, usable: string) {
  await page.addInitScript(
    `${STOPWATCH}; window.started = paintedWhen(${JSON.stringify(usable)});`,
  );
}

/** Only while it is being timed: a throttled page keeps a core busy even when it is idle. */
export async function throttled<Result>(page: Page, batch: () => Promise<Result>): Promise<Result> {
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: THROTTLE });
  const result = await batch();
  await session.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  await session.detach();
  return result;
}

/** Long enough for the work that follows a paint to finish before the next measurement. */
export function settle(page: Page) {
  return page.waitForTimeout(150);
}

/** The app's chores follow a start by two seconds, and would fall in the next page's turn. */
const CANCEL_TIMERS = 'for (let id = setTimeout(() => {}); id > 0; id--) clearTimeout(id)';

/** Reloads the page, until the moment that `ending` gives. */
export async function timeStart(page: Page, ending = 'started'): Promise<number> {
  const time = await throttled(page, async () => {
    await page.reload({ waitUntil: 'commit' });
    return page.evaluate<number>(`window.${ending}`);
  });
  await settle(page);
  await page.evaluate(CANCEL_TIMERS);
  return time;
}

/** A start, and a tap on `usable` as soon as it has been painted, until `opened` has been too. */
export async function timeStartAndTap(page: Page, usable: string, opened: string): Promise<number> {
  const tapAtStart = await page.addInitScript(`window.tapped = started.then(() => {
    const painted = paintedWhen(${JSON.stringify(opened)});
    document.querySelector(${JSON.stringify(usable)}).click();
    return painted;
  })`);
  return timeStart(page, 'tapped').finally(() => tapAtStart.dispose());
}

export function timeThrottledTap(button: Locator, selector: string): Promise<number> {
  return throttled(button.page(), () => timeTap(button, selector));
}

/** From a tap until the element that `selector` matches has appeared or changed. */
export async function timeTap(button: Locator, selector: string): Promise<number> {
  const page = button.page();
  // Not `button.click()`, whose own checks would run in the page while it is being timed.
  const tap = await aimAt(button);
  await page.evaluate(`void (window.painted = paintedWhen(${JSON.stringify(selector)}, true))`);
  await tap();
  const time = await page.evaluate<number | undefined>(`Promise.race([
    painted.then((at) => at - tappedAt),
    new Promise((giveUp) => setTimeout(giveUp, 30000)),
  ])`);
  if (time === undefined) throw new Error(`The tap did not change ${selector}.`);
  return time;
}

/** The longest that the page was frozen during `work`. The browser reports no task under 50 ms. */
export async function longestTaskIn(page: Page, work: () => Promise<unknown>): Promise<number> {
  await page.evaluate('longestTask = 0');
  await work();
  await settle(page);
  return page.evaluate<number>('longestTask');
}

/** Waits without Playwright's own selectors, whose search of a long page would be its longest task. */
export async function appears(page: Page, selector: string, isThere = true) {
  const test = `Boolean(document.querySelector(${JSON.stringify(selector)})) === ${isThere}`;
  const end = performance.now() + LONG_WORK.timeout;
  while (!(await page.evaluate(test).catch(() => false))) {
    if (performance.now() > end) throw new Error(`It never came true that ${test}.`);
    await page.waitForTimeout(50);
  }
}

/** Finds the button now, and gives the tap to be made later. */
export async function aimAt(button: Locator): Promise<() => Promise<void>> {
  await button.scrollIntoViewIfNeeded();
  const { x, y, width, height } = (await button.boundingBox())!;
  await settle(button.page());
  return () => button.page().mouse.click(x + width / 2, y + height / 2);
}

export function percentile(values: number[], share: number): number {
  const sorted = values.toSorted((one, other) => one - other);
  return sorted[Math.ceil(share * sorted.length) - 1]!;
}

export const median = (values: number[]) => percentile(values, 0.5);

/** Takes the measurements in turn, so that the machine's moods fall on all of them alike. */
export async function inTurns<Name extends string>(
  rounds: number,
  measures: Record<Name, () => Promise<number>>,
): Promise<Record<Name, number[]>> {
  const names = Object.keys(measures) as Name[];
  const times = Object.fromEntries(names.map((name) => [name, [] as number[]]));
  // The first round only warms up.
  for (let round = 0; round <= Math.min(rounds, MOST_ROUNDS); round++) {
    for (const name of names) {
      const time = await measures[name]();
      if (round > 0) times[name]!.push(time);
    }
  }
  return times as Record<Name, number[]>;
}

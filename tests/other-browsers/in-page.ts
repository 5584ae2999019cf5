/** These are sent to the browser as text, so each uses nothing but its arguments. */

/** The middle of the first control whose name matches, once it is still and nothing covers it. */
export async function aimAt(pattern: string) {
  const reachable = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
  const named = [...reachable.querySelectorAll<HTMLElement>('button, a, label, summary')].find(
    (each) =>
      !each.matches(':disabled') &&
      each.getClientRects().length > 0 &&
      new RegExp(pattern).test(each.getAttribute('aria-label') ?? each.textContent.trim()),
  );
  const control = named instanceof HTMLLabelElement ? named.control : named;
  if (!control) throw new Error(`No control is named ${pattern}`);
  control.scrollIntoView({ block: 'nearest' });
  const before = JSON.stringify(control.getBoundingClientRect());
  await Promise.all(
    document
      .querySelector('dialog')
      ?.getAnimations()
      .map((a) => a.finished) ?? [],
  );
  await new Promise(requestAnimationFrame);
  const box = control.getBoundingClientRect();
  const x = Math.round(box.x + box.width / 2);
  const y = Math.round(box.y + box.height / 2);
  if (JSON.stringify(box) !== before) throw new Error(`${pattern} is moving`);
  if (!control.contains(document.elementFromPoint(x, y))) throw new Error(`${pattern} is covered`);
  return { x, y };
}

export function textOf(selector: string) {
  return document.querySelector<HTMLElement>(selector)?.innerText.replace(/\s+/g, ' ').trim() ?? '';
}

export function focusedName() {
  const focused = document.activeElement!;
  return focused.getAttribute('aria-label') ?? focused.tagName;
}

export function focusedValue() {
  return (document.activeElement as HTMLInputElement).value;
}

export function workerState() {
  return navigator.serviceWorker.controller?.state;
}

/** Kept in the tab's storage, so that they outlast a reload. */
export function noteProblems() {
  for (const type of ['error', 'unhandledrejection', 'securitypolicyviolation']) {
    addEventListener(type, (event: any) => {
      const problem = `${type}: ${event.message ?? event.reason ?? event.blockedURI}\n`;
      sessionStorage.setItem('problems', (sessionStorage.getItem('problems') ?? '') + problem);
    });
  }
}

export function notedProblems() {
  return sessionStorage.getItem('problems') ?? '';
}

export function goBack() {
  history.back();
}

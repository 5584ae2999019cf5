/** The board's keys. A control names its own in `aria-keyshortcuts`, so a key does just what a tap does. */
import { useEffect } from 'react';
import { openKeys } from './dialogs/KeysDialog';

export const CARD_KEYS = '123456789'.split('');
export const GROUP_KEYS = 'ABCDEFGH'.split('');

function among(selector: string, within: ParentNode = document): HTMLElement[] {
  return [...within.querySelectorAll<HTMLElement>(selector)];
}

/** The one after the last that `isCurrent`, and so round again. */
function following(
  controls: HTMLElement[],
  isCurrent: (control: HTMLElement) => boolean,
): HTMLElement | undefined {
  return controls[(controls.findIndex(isCurrent) + 1) % controls.length];
}

function nextWeapon(): HTMLElement | undefined {
  const owner =
    document.querySelector('[data-up]') ?? document.activeElement?.closest('article, section');
  const weapons = owner ? among('[data-weapon]', owner) : [];
  return following(weapons, (weapon) => weapon.getAttribute('aria-pressed') === 'true');
}

function press(event: KeyboardEvent): void {
  const isTyping = (event.target as Element).closest('input, textarea, select');
  const isForBrowser = event.ctrlKey || event.metaKey || event.altKey;
  if (isTyping || isForBrowser || event.repeat || document.querySelector('dialog[open]')) return;
  if (event.key === '?') return openKeys();

  const key = event.key.toUpperCase();
  const named = among('[aria-keyshortcuts]').filter(
    (each) => each.getAttribute('aria-keyshortcuts') === key,
  );
  const control =
    key === 'W' ? nextWeapon() : following(named, (each) => each === document.activeElement);
  if (!control) return;
  event.preventDefault();
  control.focus();
  if (![...CARD_KEYS, ...GROUP_KEYS].includes(key)) control.click();
}

export function useBoardKeys(): void {
  useEffect(() => {
    addEventListener('keydown', press);
    return () => removeEventListener('keydown', press);
  }, []);
}

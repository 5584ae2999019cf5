import { dequal } from 'dequal/lite';
import { Delete } from 'lucide-react';
import {
  memo,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useRef,
  useState,
  type ReactNode,
} from 'react';
import { Button } from './Button';

/** One of these, or a character that was typed. */
export type Key = 'erase' | 'minus' | 'plus' | 'dice' | (string & {});

export interface ExtraKey {
  key: 'minus' | 'dice' | 'rest';
  face: string;
  label: string;
}

export const MINUS_KEY: ExtraKey = { key: 'minus', face: '−', label: 'Minus' };

interface KeypadProps {
  extra?: ExtraKey;
  onKey: (key: Key) => void;
  /** For the Enter key of a real keyboard. */
  onEnter: () => void;
}

const NAMED_KEYS: Record<string, Key> = { Backspace: 'erase', '-': 'minus', '+': 'plus' };
/** All of these reach the reader, so that 1.5 or 1d10+SB is refused and never read as 15 or 1d10. */
const TYPED = /^[\p{L}\d.,*×/%()]$/u;
const KEY_LOOK = 'min-h-12 font-display text-2xl [@media(max-height:42rem)]:min-h-11';

/** The app's own keys, which a real keyboard works too. */
export function Keypad({ extra, onKey, onEnter }: KeypadProps): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  const typedLast = useRef(false);

  const listen = useEffectEvent((event: KeyboardEvent) => {
    const target = event.target as HTMLElement;
    const isCovered = target.closest('dialog') !== element.current?.closest('dialog');
    if (event.ctrlKey || event.metaKey || event.altKey || target.matches('input, textarea')) return;
    if (isCovered && target !== document.body) return;

    const isTyped = TYPED.test(event.key) || (event.key === ' ' && typedLast.current);
    const key = isTyped ? event.key : NAMED_KEYS[event.key];
    // Enter works a focused button or list, unless it comes straight after the digits.
    const isEnter =
      event.key === 'Enter' && (typedLast.current || !target.matches('button, a, select, summary'));
    if (event.key !== 'Shift') typedLast.current = key !== undefined;
    if (key === undefined && !isEnter) return;
    event.preventDefault();
    if (key !== undefined) onKey(key);
    else if (!event.repeat) onEnter();
  });
  // Before the first paint, so that no key is lost once the pad can be seen.
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => listen(event);
    const noteMove = (): void => void (typedLast.current = false);
    addEventListener('keydown', listener);
    addEventListener('pointerdown', noteMove);
    addEventListener('focusin', noteMove);
    return () => {
      removeEventListener('keydown', listener);
      removeEventListener('pointerdown', noteMove);
      removeEventListener('focusin', noteMove);
    };
  }, []);

  // The keys never change, so a digit redraws only what it has changed.
  const latestOnKey = useRef(onKey);
  useEffect(() => {
    latestOnKey.current = onKey;
  });
  const [press] = useState(() => (key: Key) => latestOnKey.current(key));
  return (
    <div ref={element} role="group" aria-label="Keypad" className="grid grid-cols-3 gap-1.5">
      <Keys extra={extra} onKey={press} />
    </div>
  );
}

const Keys = memo(function Keys({ extra, onKey }: Omit<KeypadProps, 'onEnter'>): ReactNode {
  const button = (key: Key, face: ReactNode = key, label?: string): ReactNode => (
    <Button
      key={key}
      aria-label={label}
      className={key === 'rest' ? 'text-sm' : KEY_LOOK}
      onClick={() => onKey(key)}
    >
      {face}
    </Button>
  );
  return (
    <>
      {'123456789'.split('').map((digit) => button(digit))}
      {extra ? button(extra.key, extra.face, extra.label) : <span />}
      {button('0')}
      {button('erase', <Delete aria-hidden />, 'Erase')}
    </>
  );
}, dequal);

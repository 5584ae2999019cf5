import { useRef, type FormEvent, type KeyboardEvent, type ReactNode } from 'react';
import type { IntegerField } from '../../engine/fields';

interface NumberRunProps {
  /** One for each input among the children, in order. */
  fields: IntegerField[];
  /** Called when the last number has been typed as part of a run. */
  onEnd: () => void;
  children: ReactNode;
}

/**
 * Numbers that are copied off a character sheet in one go. Once the first is typed, the focus moves
 * on by itself whenever another digit could not fit. Someone who types only one from the middle is
 * left in peace.
 */
export function NumberRun({ fields, onEnd, children }: NumberRunProps): ReactNode {
  const lastTyped = useRef(-1);
  const isRunning = useRef(false);
  const hasJustMoved = useRef(false);

  function moveOn(event: FormEvent<HTMLDivElement>): void {
    const inputs = [...event.currentTarget.querySelectorAll('input')];
    const input = event.target as HTMLInputElement;
    const index = inputs.indexOf(input);
    if (index !== lastTyped.current)
      isRunning.current = index === 0 || index === lastTyped.current + 1;
    lastTyped.current = index;

    const isOneDigit = /^\d$/.test((event.nativeEvent as InputEvent).data ?? '');
    const value = Number(input.value);
    const max = fields[index]?.max ?? 0;
    hasJustMoved.current = isRunning.current && isOneDigit && value <= max && value * 10 > max;
    if (!hasJustMoved.current) return;
    const next = inputs[index + 1];
    if (next) next.focus();
    else onEnd();
  }

  // Out of habit people press Tab after a number, which would now skip the next one.
  function absorbTab(event: KeyboardEvent): void {
    const isMovedInto =
      event.target !== event.currentTarget.querySelectorAll('input')[lastTyped.current];
    if (event.key === 'Tab' && !event.shiftKey && hasJustMoved.current && isMovedInto) {
      event.preventDefault();
    }
    hasJustMoved.current = false;
  }

  return (
    <div role="presentation" onChange={moveOn} onKeyDown={absorbTab}>
      {children}
    </div>
  );
}

/** What was typed in a dialog's form outlasts Back, Escape and Close, until the page is reloaded. */
import { useState, type ReactNode } from 'react';
import { Button } from '../Button';
import { Hint } from '../Page';

const unsaved = new Map<string, object>();

export interface Draft {
  /** The form began with changes that an earlier visit left unsaved. */
  isResumed: boolean;
  /** For when the draft is being saved. */
  forget: () => void;
  /** Goes back to the form as it was opened. */
  discard: () => void;
}

/**
 * As `useState`, for a form's values. The draft goes to the `Form`. It comes back only if `opened` is
 * as it was then, though its id may differ, as a new item's does.
 */
export function useDraft<Value extends object>(
  form: string,
  opened: Value,
): [Value, (changes: Partial<Value>) => void, Draft] {
  const [key] = useState(() => `${form} ${JSON.stringify({ ...opened, id: undefined })}`);
  const [isResumed, setResumed] = useState(() => unsaved.has(key));
  const [value, setValue] = useState((): Value => {
    const earlier = unsaved.get(key) as Value | undefined;
    return earlier ? { ...earlier, ...('id' in opened && { id: opened.id }) } : opened;
  });
  const forget = (): void => void unsaved.delete(key);

  function change(changes: Partial<Value>): void {
    const next = { ...value, ...changes };
    unsaved.set(key, next);
    setValue(next);
  }

  function discard(): void {
    forget();
    setValue(opened);
    setResumed(false);
  }

  return [value, change, { isResumed, forget, discard }];
}

export function DraftNotice({ isResumed, discard }: Draft): ReactNode {
  if (!isResumed) return null;
  return (
    <div className="flex flex-wrap items-center justify-between gap-2">
      <Hint>These changes from earlier are not saved yet.</Hint>
      <Button onClick={discard}>Discard them</Button>
    </div>
  );
}

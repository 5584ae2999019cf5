/** What was typed in a dialog's form outlasts Back, Escape and Close, until the page is reloaded. */
import { useState, type ReactNode } from 'react';
import { Button } from './Button';
import { Hint } from './Page';

const unsaved = new Map<string, object>();

interface Draft<Value> {
  draft: Value;
  setDraft: (draft: Value) => void;
  /** To be called once the draft has been saved. */
  forget: () => void;
  /** Says that the form began with earlier changes, and offers to drop them. */
  notice: ReactNode;
}

/** A draft comes back only if `opened` is as it was then. Its id may differ, as a new item's does. */
export function useDraft<Value extends object>(form: string, opened: Value): Draft<Value> {
  const [key] = useState(() => `${form} ${JSON.stringify({ ...opened, id: undefined })}`);
  const [isResumed, setResumed] = useState(() => unsaved.has(key));
  const [draft, setShown] = useState((): Value => {
    const earlier = unsaved.get(key) as Value | undefined;
    return earlier ? { ...earlier, ...('id' in opened && { id: opened.id }) } : opened;
  });
  const forget = (): void => void unsaved.delete(key);

  function setDraft(next: Value): void {
    unsaved.set(key, next);
    setShown(next);
  }

  function discard(): void {
    forget();
    setShown(opened);
    setResumed(false);
  }

  const notice = isResumed && (
    <div className="flex flex-wrap items-center justify-between gap-2">
      <Hint>These changes from earlier are not saved yet.</Hint>
      <Button onClick={discard}>Discard them</Button>
    </div>
  );
  return { draft, setDraft, forget, notice };
}

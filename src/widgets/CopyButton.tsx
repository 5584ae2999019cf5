import type { ReactNode } from 'react';
import { canCopy, copy } from '../device/share';
import { Button } from '../ui/Button';
import { notify } from '../ui/Toast';

interface CopyButtonProps {
  text: () => string;
  /** What to say once it is copied. */
  done?: string;
  children: ReactNode;
}

/** Absent where the page has no clipboard. */
export function CopyButton({ text, done = 'Copied', children }: CopyButtonProps): ReactNode {
  const sayRefused = (): void => notify('This browser would not copy it. Try another way.');
  const copyText = (): Promise<void> => copy(text()).then(() => notify(done), sayRefused);
  return canCopy() && <Button onClick={copyText}>{children}</Button>;
}

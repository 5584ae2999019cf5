import type { ReactNode } from 'react';
import { Problem } from '../../../ui/Page';

/** For a result in a dialog, which hides the banner that says the same. */
export function NotSaved(): ReactNode {
  return (
    <Problem>
      Not saved: this device refused to store it. It is kept, and will be tried again.
    </Problem>
  );
}

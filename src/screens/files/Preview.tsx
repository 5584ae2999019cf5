import type { ReactNode } from 'react';
import { Panel } from '../../ui/Page';

export interface PreviewEvents {
  onClose: () => void;
  /** Given the screen that shows what came in. */
  onDone: (path: string) => void;
}

/** It appears out of sight on a phone, so it brings the eye and the focus to itself. */
function arrive(element: HTMLElement | null): void {
  element?.focus({ preventScroll: true });
  element?.scrollIntoView();
}

export function Preview({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div ref={arrive} tabIndex={-1} role="group" aria-label={title} className="min-w-0">
      <Panel title={title}>{children}</Panel>
    </div>
  );
}

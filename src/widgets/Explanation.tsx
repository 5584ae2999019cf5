import type { ComponentProps, ReactNode } from 'react';
import type { Step } from '../engine/status';
import { Dialog } from '../ui/Dialog';
import { Steps } from './Steps';

type ExplanationProps = ComponentProps<typeof Dialog> & { steps: Step[] };

export function Explanation({ steps, children, ...dialog }: ExplanationProps): ReactNode {
  return (
    <Dialog {...dialog}>
      <Steps steps={steps} />
      {children}
    </Dialog>
  );
}

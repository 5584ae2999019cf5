import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { Step, Tag } from '../engine/status';
import { Dialog } from '../ui/Dialog';
import { DialogButton, type DialogButtonProps } from '../ui/DialogButton';
import { Steps } from './Steps';

export function Chip({ label, severity }: Tag): ReactNode {
  return (
    <span
      data-severity={severity}
      className={clsx(
        'inline-block max-w-full rounded-2xl px-2 py-1 text-left text-[0.8125rem] leading-5 font-semibold',
        severity === undefined
          ? 'bg-control'
          : [
              'ring-1 ring-tone/70 ring-inset',
              severity >= 5 ? 'bg-fill text-on-fill' : 'text-tone',
            ],
      )}
    >
      {label}
    </span>
  );
}

interface ChipsProps {
  tags: Tag[];
  /** Shown under a tag's explanation. */
  more?: (tag: Tag, close: () => void) => ReactNode;
  /** Buttons that follow the chips on their line. */
  children?: ReactNode;
}

/** A chip with an explanation can be tapped for it. */
export function Chips({ tags, more, children }: ChipsProps): ReactNode {
  return (
    <div className="flex flex-wrap items-center gap-x-1 empty:hidden">
      {tags.map((tag, index) => (
        <div key={index} className="flex max-w-full py-0.75">
          {(tag.explanation ?? tag.end) ? (
            <Explained
              title={tag.label}
              steps={tag.explanation ?? []}
              more={(close) => more?.(tag, close)}
              className="-my-2 min-h-11 max-w-full py-2"
            >
              <Chip {...tag} />
            </Explained>
          ) : (
            <Chip {...tag} />
          )}
        </div>
      ))}
      {children}
    </div>
  );
}

interface ExplainedProps extends Omit<DialogButtonProps, 'dialog'> {
  title: string;
  steps: Step[];
  /** Shown under the steps. */
  more?: (close: () => void) => ReactNode;
}

/** Something that explains itself when tapped. */
export function Explained({ title, steps, more, ...button }: ExplainedProps): ReactNode {
  const dialog = (close: () => void): ReactNode => (
    <Dialog title={title} onClose={close}>
      <Steps steps={steps} />
      {more?.(close)}
    </Dialog>
  );
  return <DialogButton look="none" dialog={dialog} {...button} />;
}

import { clsx } from 'clsx';
import { X } from 'lucide-react';
import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { Button } from './Button';
import { noteFocus, takeFocus } from './focus';
import { useBackToClose } from './navigation';
import { Hint } from './Page';

interface DialogProps {
  title: string;
  /** The content has a `DialogHeader` of its own. */
  bare?: boolean;
  wide?: boolean;
  /** A tap outside leaves it open, as it does anyway once a text box in it has been typed in. */
  holdsWork?: boolean;
  onClose: () => void;
  children: ReactNode;
}

/** Open for as long as it is rendered: at the bottom of a phone, in the middle of a tablet. */
export function Dialog(props: DialogProps): ReactNode {
  const { title, bare, wide, holdsWork, onClose, children } = props;
  const element = useRef<HTMLDialogElement>(null);
  const wasTypedIn = useRef(false);
  useBackToClose(onClose);
  useLayoutEffect(() => {
    const dialog = element.current;
    const refocus = noteFocus();
    dialog?.showModal();
    return () => {
      // Closing it before it leaves the page is what returns the focus.
      dialog?.close();
      queueMicrotask(refocus);
    };
  }, []);

  // In a portal, so that it takes no styles from whatever opened it, and lies in no form.
  return createPortal(
    <dialog
      ref={element}
      aria-label={title}
      className={clsx(
        'mx-auto mt-auto max-h-[calc(100dvh-8px)] w-full overscroll-contain rounded-t-3xl border-t border-line/50 bg-panel text-ink backdrop:bg-[#000]/60 sm:rounded-3xl sm:border',
        // A pad grows upwards as its odds appear, so that the keys stay under the finger.
        bare ? 'sm:tall:mb-[4dvh] sm:tall:max-h-[94dvh]' : 'sm:mb-auto',
        wide ? 'max-w-3xl' : 'max-w-md low:max-w-3xl',
      )}
      onCancel={(event) => {
        // A file picker inside the dialog sends `cancel` too.
        if (event.target !== element.current) return;
        event.preventDefault();
        event.stopPropagation();
        onClose();
      }}
      onInput={() => (wasTypedIn.current = true)}
      onClick={(event) => {
        if (event.target === element.current && !holdsWork && !wasTypedIn.current) onClose();
      }}
    >
      <div className="flex flex-col gap-3 gutters pt-3 pb-[max(14px,env(safe-area-inset-bottom))]">
        {!bare && <DialogHeader title={title} onClose={onClose} />}
        {children}
      </div>
    </dialog>,
    document.body,
  );
}

interface DialogHeaderProps {
  /** Above the title. */
  caption?: string;
  title: ReactNode;
  /** Under it. */
  detail?: string;
  /** A result's title is larger. */
  isResult?: boolean;
  onClose?: () => void;
}

/** It takes the focus, which would otherwise start on Close, and WebKit rings that even after a tap. */
export function DialogHeader({
  caption,
  title,
  detail,
  isResult,
  onClose,
}: DialogHeaderProps): ReactNode {
  return (
    <div className="flex items-center justify-between gap-2">
      <div ref={takeFocus} tabIndex={-1} className="min-w-0">
        {caption && <Hint>{caption}</Hint>}
        <h2
          className={clsx(
            'font-display font-semibold',
            isResult ? 'text-4xl leading-none' : 'text-2xl leading-tight',
          )}
        >
          {title}
        </h2>
        {detail && <Hint>{detail}</Hint>}
      </div>
      {onClose && <CloseButton onClose={onClose} />}
    </div>
  );
}

export function DialogHeading({ children }: { children: ReactNode }): ReactNode {
  return <h2 className="min-w-0 font-display text-2xl leading-tight font-semibold">{children}</h2>;
}

export function CloseButton({ onClose }: { onClose: () => void }): ReactNode {
  return (
    <Button look="quiet" aria-label="Close" className="-mr-[8px] shrink-0" onClick={onClose}>
      <X aria-hidden />
    </Button>
  );
}

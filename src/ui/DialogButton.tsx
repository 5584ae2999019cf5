import { Suspense, useState, type ReactNode } from 'react';
import { Button, type ButtonProps } from './Button';

export interface DialogButtonProps extends Omit<ButtonProps, 'onClick'> {
  /** It may be a component that has yet to load. */
  dialog: (close: () => void) => ReactNode;
}

export function DialogButton({ dialog, ...button }: DialogButtonProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button aria-haspopup="dialog" {...button} onClick={() => setOpen(true)} />
      {isOpen && <Suspense>{dialog(() => setOpen(false))}</Suspense>}
    </>
  );
}

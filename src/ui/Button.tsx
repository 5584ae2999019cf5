import { clsx } from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import { Link } from 'wouter';
import { isSecondTap } from './double-tap';

const LOOKS = {
  plain: 'bg-control',
  primary: 'bg-accent text-page',
  quiet: 'text-soft',
};

const SHAPE =
  'inline-flex min-h-11 min-w-11 items-center justify-center gap-1.5 rounded-xl border-2 border-transparent px-2.5 py-1 text-center leading-tight font-semibold select-none active:border-line disabled:opacity-40 aria-disabled:opacity-40 aria-pressed:border-accent aria-pressed:text-accent';

export interface ButtonProps extends ComponentProps<'button'> {
  /** With `none`, it looks like its content. */
  look?: keyof typeof LOOKS | 'none';
  /** Ignores the second half of a double tap, which may land on a button that has only just appeared. */
  once?: boolean;
}

export function Button({
  look = 'plain',
  once,
  className,
  onClick,
  ...rest
}: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      className={clsx(look !== 'none' && [SHAPE, LOOKS[look]], className)}
      onClick={(event) => (once && isSecondTap(event) ? event.preventDefault() : onClick?.(event))}
      {...rest}
    />
  );
}

interface LinkButtonProps {
  to: string;
  look?: keyof typeof LOOKS;
  className?: string;
  'aria-label'?: string;
  children: ReactNode;
}

export function LinkButton({ look = 'plain', className, ...rest }: LinkButtonProps): ReactNode {
  return <Link className={clsx(SHAPE, LOOKS[look], className)} {...rest} />;
}

/** Buttons that share a line, and wrap when the text is large. */
export function ButtonRow({ className, ...rest }: ComponentProps<'div'>): ReactNode {
  return <div className={clsx('flex flex-wrap gap-2 *:grow', className)} {...rest} />;
}

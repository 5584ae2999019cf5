import { clsx } from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import { Button } from '../../ui/Button';

interface OptionProps extends ComponentProps<typeof Button> {
  label: string;
  detail?: string;
  isOn?: boolean;
}

/** A mode, a chip or a target, with a few words under its name. */
export function Option({ label, detail, isOn, className, ...button }: OptionProps): ReactNode {
  return (
    <Button aria-pressed={isOn} className={clsx('flex-col gap-0! px-1.5!', className)} {...button}>
      <span className="max-w-full">{label}</span>{' '}
      {detail && <span className="max-w-full text-xs font-normal text-soft">{detail}</span>}
    </Button>
  );
}

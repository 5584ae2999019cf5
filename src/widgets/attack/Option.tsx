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

interface OptionRowProps {
  label: string;
  showLabel?: boolean;
  children: ReactNode;
}

export function OptionRow({ label, showLabel, children }: OptionRowProps): ReactNode {
  return (
    <div role="group" aria-label={label} className="min-w-0">
      {showLabel && (
        <p aria-hidden className="mb-1 text-sm text-soft">
          {label}
        </p>
      )}
      <div className="flex flex-wrap gap-1.5 text-[0.9375rem] *:max-w-full *:grow">{children}</div>
    </div>
  );
}

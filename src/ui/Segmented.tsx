import type { ReactNode } from 'react';
import { Button } from './Button';

interface SegmentedProps<Value> {
  label: string;
  /** Shows the label, where the options alone do not say what is being chosen. */
  showLabel?: boolean;
  options: [value: Value, label: string][];
  value: Value | undefined;
  onChange: (value: Value) => void;
}

/** One of a few, each a tap away. */
export function Segmented<Value extends string | number>(props: SegmentedProps<Value>): ReactNode {
  const { label, showLabel, options, value, onChange } = props;
  return (
    <fieldset className="min-w-0">
      <legend className={showLabel ? 'mb-1 text-sm text-soft' : 'sr-only'}>{label}</legend>
      <div className="flex flex-wrap gap-1.5">
        {options.map(([option, name]) => (
          <Button
            key={option}
            aria-pressed={option === value}
            className="grow px-1! text-sm"
            onClick={() => onChange(option)}
          >
            {name}
          </Button>
        ))}
      </div>
    </fieldset>
  );
}

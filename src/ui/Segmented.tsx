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
    <ButtonGroup {...{ label, showLabel }}>
      {options.map(([option, name]) => (
        <Button
          key={option}
          aria-pressed={option === value}
          className="px-1! text-sm max-[22rem]:px-0.5!"
          onClick={() => onChange(option)}
        >
          {name}
        </Button>
      ))}
    </ButtonGroup>
  );
}

interface ButtonGroupProps extends Pick<SegmentedProps<unknown>, 'label' | 'showLabel'> {
  children: ReactNode;
}

/** Not a fieldset, under which WebKit leaves a gap as tall as the legend. */
export function ButtonGroup({ label, showLabel, children }: ButtonGroupProps): ReactNode {
  return (
    <div role="group" aria-label={label} className="min-w-0">
      {showLabel && (
        <p aria-hidden className="mb-1 text-sm text-soft">
          {label}
        </p>
      )}
      <div className="flex flex-wrap gap-1.5 text-[0.9375rem] *:max-w-full *:grow max-[22rem]:gap-1">
        {children}
      </div>
    </div>
  );
}

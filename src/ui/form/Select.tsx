import type { ReactNode } from 'react';
import { Framed, type Labelled } from './inputs';

interface SelectProps<Value> extends Labelled {
  options: [value: Value, label: string][];
  /** Nothing asks for a choice. */
  value: Value | undefined;
  hideLabel?: boolean;
  onChange: (value: Value) => void;
}

/** One of many. For a few, there is `Segmented`. */
export function Select<Value extends string | number>(props: SelectProps<Value>): ReactNode {
  const { options, value, onChange, ...frame } = props;
  function pick(text: string): void {
    const picked = options.find(([option]) => `${option}` === text);
    if (picked) onChange(picked[0]);
  }
  return (
    <Framed {...frame}>
      {(control) => (
        <select
          {...control}
          aria-invalid={value === undefined}
          value={value}
          onChange={({ target }) => pick(target.value)}
        >
          {value === undefined && <option>Choose…</option>}
          {options.map(([option, name]) => (
            <option key={option} value={option}>
              {name}
            </option>
          ))}
        </select>
      )}
    </Framed>
  );
}

import type { ReactNode } from 'react';
import { registry } from '../../systems/registry';
import { Framed } from '../../ui/inputs';

export function SystemPicker({
  value,
  onChange,
}: {
  value: string;
  onChange: (id: string) => void;
}): ReactNode {
  return (
    <Framed label="Rules">
      {(control) => (
        <select {...control} value={value} onChange={(event) => onChange(event.target.value)}>
          {Object.entries(registry).map(([id, { name }]) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      )}
    </Framed>
  );
}

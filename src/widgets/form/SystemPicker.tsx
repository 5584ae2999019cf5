import type { ReactNode } from 'react';
import { registry } from '../../systems/registry';
import { Select } from '../../ui/form/Select';

const SYSTEMS = Object.entries(registry).map(([id, { name }]): [string, string] => [id, name]);

export function SystemPicker(props: { value: string; onChange: (id: string) => void }): ReactNode {
  return <Select label="Rules" options={SYSTEMS} {...props} />;
}

import type { ComponentProps, ReactNode } from 'react';
import { nameField } from '../../log/records/character';
import { TextInput } from '../../ui/form/inputs';

/** For a character, a party or an item. */
export function NameInput(props: Omit<ComponentProps<typeof TextInput>, 'label'>): ReactNode {
  return <TextInput required label="Name" maxLength={nameField.maxLength} {...props} />;
}

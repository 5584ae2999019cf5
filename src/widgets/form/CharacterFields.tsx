import type { ReactNode } from 'react';
import type { Data } from '../../engine/fields';
import type { System } from '../../engine/system';
import { nameField } from '../../log/character';
import { Details } from '../../ui/Form';
import { TextInput } from '../../ui/inputs';
import { FieldsEditor } from './FieldEditor';

interface CharacterFieldsProps {
  system: System;
  name: string;
  sheet: Data;
  onName: (name: string) => void;
  onSheet: (sheet: Data) => void;
}

/** Who a character is, as against what has happened to them. */
export function CharacterFields({
  system,
  name,
  sheet,
  onName,
  onSheet,
}: CharacterFieldsProps): ReactNode {
  const editor = { field: system.sheet, value: sheet, onChange: onSheet };
  return (
    <>
      <TextInput
        label="Name"
        required
        maxLength={nameField.maxLength}
        value={name}
        onChange={onName}
      />
      <FieldsEditor {...editor} only={system.form.essential} />
      {system.form.detail.length > 0 && (
        <Details title="More about them">
          <FieldsEditor {...editor} only={system.form.detail} />
        </Details>
      )}
    </>
  );
}

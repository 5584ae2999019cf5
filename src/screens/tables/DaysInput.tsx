import type { ReactNode } from 'react';
import type { Field, Json } from '../../engine/fields';
import { readCell, writeCell } from '../../files/tables/cells';
import { CheckedInput } from '../../ui/form/NumberInput';
import type { EditorProps } from '../../widgets/form/editor-props';

/** A row's days to heal are read as a spreadsheet's are, so "2 weeks" is 14. */
export function DaysInput({ field, value, onChange }: EditorProps<Field, Json>): ReactNode {
  function problemOf(text: string): string | undefined {
    const reading = readCell(field, text);
    return 'expected' in reading ? `${field.label} must be ${reading.expected}.` : undefined;
  }
  function take(text: string): string | undefined {
    const reading = readCell(field, text);
    if ('expected' in reading) return undefined;
    onChange(reading.value);
    return writeCell(field, reading.value);
  }
  return (
    <CheckedInput
      label={field.label}
      hint="A number, or dice such as 1d10+5."
      shown={writeCell(field, value)}
      problemOf={problemOf}
      take={take}
    />
  );
}

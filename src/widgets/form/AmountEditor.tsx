import type { ReactNode } from 'react';
import { formulaInWords } from '../../engine/amount';
import type { AmountField } from '../../engine/fields';
import { exampleFor, readAmount } from '../../engine/written-dice';
import { CheckedInput } from '../../ui/form/NumberInput';
import type { EditorProps } from './editor-props';

/** A number or dice. */
export function AmountEditor({
  field,
  value,
  onChange,
}: EditorProps<AmountField, number | string>): ReactNode {
  function take(text: string): string | undefined {
    const { value: read, type } = readAmount(text, field);
    if (read === undefined) return undefined;
    onChange(read, type ? { type } : {});
    return formulaInWords(read);
  }
  return (
    <CheckedInput
      beside
      label={field.label}
      hint={field.hint ?? `A number, or ${exampleFor(field)}.`}
      autoCapitalize="off"
      spellCheck={false}
      shown={formulaInWords(value)}
      problemOf={(text) => readAmount(text, field).problem}
      take={take}
    />
  );
}

import { useEffect, useRef, useState, type ReactNode } from 'react';
import { formulaInWords } from '../../engine/amount';
import type { AmountField } from '../../engine/fields';
import { exampleFor, readAmount } from '../../engine/written-dice';
import { Framed } from '../../ui/inputs';
import type { EditorProps } from './editor-props';

/** A number or dice. Anything else stops the `Form` around it, with a message. */
export function AmountEditor(props: EditorProps<AmountField, number | string>): ReactNode {
  const { field, value, onChange } = props;
  const [typed, setTyped] = useState<{ text: string; for: number | string }>();
  const [isJudged, setJudged] = useState(false);
  const element = useRef<HTMLInputElement>(null);

  // What was typed gives way when the value is changed from outside.
  const text = typed?.for === value ? typed.text : formulaInWords(value);
  const { problem } = readAmount(text, field);
  useEffect(() => element.current?.setCustomValidity(problem ?? ''), [problem]);

  function type(next: string): void {
    const { value: read, type: damageType } = readAmount(next, field);
    setTyped({ text: next, for: read ?? value });
    if (read !== undefined) onChange(read, damageType ? { type: damageType } : {});
  }

  return (
    <Framed
      beside
      label={field.label}
      hint={field.hint ?? `A number, or ${exampleFor(field)}.`}
      problem={isJudged ? problem : undefined}
    >
      {(control) => (
        <input
          {...control}
          ref={element}
          autoComplete="off"
          autoCapitalize="off"
          spellCheck={false}
          aria-invalid={isJudged && problem !== undefined}
          value={text}
          onChange={(event) => type(event.target.value)}
          onInvalid={() => setJudged(true)}
        />
      )}
    </Framed>
  );
}

import { clsx } from 'clsx';
import { useEffect, useRef, useState, type ComponentProps, type ReactNode } from 'react';
import { Framed, type Labelled } from './inputs';
import { readNumber } from './read-number';

interface CheckedInputProps extends Labelled, Omit<ComponentProps<'input'>, 'value' | 'onChange'> {
  hideLabel?: boolean;
  beside?: boolean;
  /** The value, as it is written when nobody is typing. */
  shown: string;
  problemOf: (text: string) => string | undefined;
  /** Takes the text if it can be read, and gives what `shown` will then be. */
  take: (text: string) => string | undefined;
}

/** A box whose text stands for a value. Text with a problem stops the `Form` around it, with a message. */
export function CheckedInput(props: CheckedInputProps): ReactNode {
  const { label, hint, hideLabel, beside, shown, problemOf, take, ...input } = props;
  const [typed, setTyped] = useState<{ text: string; for: string }>();
  const [isJudged, setJudged] = useState(false);
  const element = useRef<HTMLInputElement>(null);
  // What was typed gives way when the value is changed from outside.
  const text = typed?.for === shown ? typed.text : shown;
  const mayBeEmpty = input.placeholder !== undefined && text.trim() === '';
  const problem = mayBeEmpty ? undefined : problemOf(text);
  useEffect(() => element.current?.setCustomValidity(problem ?? ''), [problem]);

  return (
    <Framed {...{ label, hint, hideLabel, beside }} problem={isJudged ? problem : undefined}>
      {(control) => (
        <input
          {...control}
          {...input}
          ref={element}
          className={clsx(control.className, hideLabel && 'px-1! text-center')}
          autoComplete="off"
          aria-invalid={isJudged && problem !== undefined}
          value={text}
          onChange={({ target }) =>
            setTyped({ text: target.value, for: take(target.value) ?? shown })
          }
          onInvalid={() => setJudged(true)}
        />
      )}
    </Framed>
  );
}

interface NumberInputProps extends Labelled {
  /** Nothing shows an empty box. */
  value: number | undefined;
  min: number;
  max: number;
  /** Given where the box may be left empty, to say what that means. */
  placeholder?: string;
  hideLabel?: boolean;
  beside?: boolean;
  onChange: (value: number) => void;
}

/** Calls back only with a number in range. */
export function NumberInput({ value, min, max, onChange, ...input }: NumberInputProps): ReactNode {
  function take(text: string): string | undefined {
    const read = readNumber(text, { min, max }).value;
    if (read !== undefined) onChange(read);
    return read?.toString();
  }
  return (
    <CheckedInput
      {...input}
      shown={`${value ?? ''}`}
      problemOf={(text) => readNumber(text, { min, max }).problem}
      take={take}
      // Some phones' number keyboards have no minus.
      inputMode={min < 0 ? 'text' : 'numeric'}
      onFocus={(event) => event.target.select()}
      // WebKit drops that selection as a tap ends, so that a typed 4 would turn 0 into 40.
      onMouseUp={(event) => event.preventDefault()}
      onClick={(event) => event.currentTarget.select()}
    />
  );
}

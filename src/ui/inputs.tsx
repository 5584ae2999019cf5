import { clsx } from 'clsx';
import { useEffect, useId, useRef, useState, type ComponentProps, type ReactNode } from 'react';
import { Hint, Problem } from './Page';
import { readNumber } from './read-number';

/** An iPhone zooms in on a control whose text is under 16 px, so none inherits a smaller size. */
export const INPUT_LOOK =
  'min-h-11 w-full min-w-0 rounded-xl border border-line bg-page px-2.5 py-1.5 text-base placeholder:text-soft aria-invalid:border-(--severity-4)';

interface Labelled {
  label: string;
  hint?: string;
}

interface FramedProps extends Labelled {
  /** For a cell of a table, whose headings already name it. */
  hideLabel?: boolean;
  /** For a short value: the label and hint stand to its left, so that a column of them lines up. */
  beside?: boolean;
  problem?: string;
  children: (control: { id: string; 'aria-describedby': string; className: string }) => ReactNode;
}

/** A label, a control, and its hint or its problem. */
export function Framed(props: FramedProps): ReactNode {
  const { label, hint, hideLabel, beside, problem, children } = props;
  const id = useId();
  const control = children({ id, 'aria-describedby': `${id}-note`, className: INPUT_LOOK });
  const note = problem ? (
    <Problem id={`${id}-note`}>{problem}</Problem>
  ) : (
    hint && <Hint id={`${id}-note`}>{hint}</Hint>
  );
  if (beside) {
    return (
      <div className="flex min-w-0 flex-wrap items-center justify-between gap-x-3">
        <div className="min-w-0 flex-1 basis-32">
          <label htmlFor={id}>{label}</label>
          {note}
        </div>
        <div className="w-24">{control}</div>
      </div>
    );
  }
  return (
    <div className="flex min-w-0 flex-col gap-1">
      <label htmlFor={id} className={hideLabel ? 'sr-only' : 'text-sm text-soft'}>
        {label}
      </label>
      {control}
      {note}
    </div>
  );
}

interface TextInputProps extends Labelled, Omit<ComponentProps<'input'>, 'onChange'> {
  value: string;
  onChange: (value: string) => void;
}

export function TextInput({ label, hint, onChange, ...rest }: TextInputProps): ReactNode {
  const [wasRefused, setRefused] = useState(false);
  const problem = wasRefused && rest.value.trim() === '' ? 'This is needed.' : undefined;
  return (
    <Framed label={label} hint={hint} problem={problem}>
      {(control) => (
        <input
          autoComplete="off"
          pattern={rest.required ? '.*\\S.*' : undefined}
          aria-invalid={problem !== undefined}
          {...control}
          {...rest}
          onChange={(event) => onChange(event.target.value)}
          onInvalid={() => setRefused(true)}
        />
      )}
    </Framed>
  );
}

interface TextAreaProps extends Labelled, Omit<ComponentProps<'textarea'>, 'onChange'> {
  value: string;
  hideLabel?: boolean;
  onChange?: (value: string) => void;
}

export function TextArea(props: TextAreaProps): ReactNode {
  const { label, hint, hideLabel, className, onChange, ...rest } = props;
  return (
    <Framed {...{ label, hint, hideLabel }}>
      {(control) => (
        <textarea
          {...control}
          {...rest}
          className={clsx(control.className, className)}
          onChange={(event) => onChange?.(event.target.value)}
        />
      )}
    </Framed>
  );
}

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

interface SwitchProps extends Labelled {
  value: boolean;
  onChange: (value: boolean) => void;
}

export function Switch({ label, hint, value, onChange }: SwitchProps): ReactNode {
  const hintId = useId();
  return (
    <div className="min-w-0">
      <label className="flex min-h-11 cursor-pointer items-center gap-2.5">
        <input
          type="checkbox"
          className="size-6 shrink-0 accent-accent"
          aria-describedby={hint && hintId}
          checked={value}
          onChange={(event) => onChange(event.target.checked)}
        />
        <span className="min-w-0">{label}</span>
      </label>
      {hint && (
        <div className="-mt-2 pl-8.5">
          <Hint id={hintId}>{hint}</Hint>
        </div>
      )}
    </div>
  );
}

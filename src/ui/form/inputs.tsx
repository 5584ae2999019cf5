import { clsx } from 'clsx';
import { useId, useState, type ComponentProps, type ReactNode } from 'react';
import { Hint, Problem } from '../Page';

/** An iPhone zooms in on a control whose text is under 16 px, so none inherits a smaller size. */
export const INPUT_LOOK =
  'min-h-11 w-full min-w-0 rounded-xl border border-line bg-page px-2.5 py-1.5 text-base placeholder:text-soft aria-invalid:border-(--severity-4)';

export interface Labelled {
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

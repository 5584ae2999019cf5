/** Picking from a long, ordered run of words, such as Poor, Fair and Good. */
import { Minus, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../Button';
import { Framed } from './inputs';

interface LadderProps {
  label: string;
  /** Lowest first, with no gaps. */
  options: [value: number, label: string][];
  value: number;
  onChange: (value: number) => void;
}

/** A step down and a step up, on either side of something. */
function Stepped(props: LadderProps & { children: ReactNode }): ReactNode {
  const { label, options, value, onChange, children } = props;
  const step = (by: number, name: string, icon: ReactNode): ReactNode => {
    const isPossible = options.some(([option]) => option === value + by);
    return (
      <Button
        aria-label={`${name} ${label}`}
        aria-disabled={!isPossible}
        onClick={() => isPossible && onChange(value + by)}
      >
        {icon}
      </Button>
    );
  };
  return (
    <div className="@container">
      <div className="grid grid-cols-1 items-center gap-1.5 @[13rem]:grid-cols-[1fr_minmax(0,3fr)_1fr]">
        {step(-1, 'Lower', <Minus aria-hidden />)}
        {children}
        {step(1, 'Raise', <Plus aria-hidden />)}
      </div>
    </div>
  );
}

/** For a form: one line, whatever the length of the ladder. */
export function LadderInput({ hint, ...ladder }: LadderProps & { hint?: string }): ReactNode {
  const { label, options, value, onChange } = ladder;
  return (
    <Framed label={label} hint={hint}>
      {(control) => (
        <Stepped {...ladder}>
          <select {...control} value={value} onChange={({ target }) => onChange(+target.value)}>
            {options.map(([option, name]) => (
              <option key={option} value={option}>
                {name}
              </option>
            ))}
          </select>
        </Stepped>
      )}
    </Framed>
  );
}

interface WordKeysProps {
  options: LadderProps['options'];
  value?: number;
  onPick: (value: number) => void;
}

/** Keys with a word or a sign on each: in the keypad's three columns, unless large text would break the words. */
export function WordKeys({ options, value, onPick }: WordKeysProps): ReactNode {
  return (
    <div className="@container">
      <div className="grid grid-cols-1 gap-1.5 @[16rem]:grid-cols-3">
        {options.map(([option, name]) => (
          <Button
            key={option}
            aria-pressed={value === undefined ? undefined : option === value}
            className="min-h-12 px-0! font-display text-xl low:min-h-11"
            once={value === undefined}
            onClick={() => onPick(option)}
          >
            {name}
          </Button>
        ))}
      </div>
    </div>
  );
}

interface LadderKeysProps extends LadderProps {
  /** The part that has keys. The rest is stepped to. */
  usual: [min: number, max: number];
  onPick: (value: number) => void;
}

/** Stands where the keypad would. */
export function LadderKeys({ usual: [min, max], onPick, ...ladder }: LadderKeysProps): ReactNode {
  const { label, options, value } = ladder;
  const keyed = options.filter(([option]) => option >= min && option <= max);
  return (
    <div role="group" aria-label={label} className="flex flex-col gap-1.5">
      <Stepped {...ladder}>
        <p aria-live="polite" className="text-center leading-tight">
          {label}: <b className="text-accent">{new Map(options).get(value)}</b>
        </p>
      </Stepped>
      <WordKeys options={keyed} value={value} onPick={onPick} />
    </div>
  );
}

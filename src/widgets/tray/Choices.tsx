import type { ReactNode } from 'react';
import type { Choice } from '../../engine/questions';
import { Button } from '../../ui/Button';
import { DialogHeader } from '../../ui/Dialog';

interface ChoiceKeysProps {
  question: Choice;
  onAnswer: (value: string) => void;
}

/** Each option, with where it leaves the character. */
export function ChoiceKeys({ question, onAnswer }: ChoiceKeysProps): ReactNode {
  const { options } = question;
  const isList = options.length < 5 || options.some(({ detail }) => detail);
  return (
    <div className={isList ? 'flex flex-col gap-2' : 'columns-min-20 gap-2'}>
      {options.map(({ value, label, detail, severity }) => (
        <Button
          key={value}
          once
          data-severity={severity}
          className="min-h-13 flex-col gap-0! py-2"
          onClick={() => onAnswer(value)}
        >
          <span className="text-lg text-tone">{label}</span>{' '}
          {detail && <span className="font-normal">{detail}</span>}
        </Button>
      ))}
    </div>
  );
}

interface LoneChoiceProps extends ChoiceKeysProps {
  /** What the choice belongs to: "Hit to the torso". */
  caption: string;
  onBack: () => void;
  children: ReactNode;
}

/** A choice that no typed die has come before needs no tray around it. */
export function LoneChoice({ caption, onBack, children, ...keys }: LoneChoiceProps): ReactNode {
  const { label, detail } = keys.question;
  return (
    <>
      <DialogHeader caption={caption} title={label} />
      {detail && <p className="-mt-3">{detail}</p>}
      {children}
      <ChoiceKeys {...keys} />
      <Button once look="quiet" onClick={onBack}>
        Back
      </Button>
    </>
  );
}

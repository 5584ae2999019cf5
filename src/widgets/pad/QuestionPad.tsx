import { useState, type ReactNode } from 'react';
import { diceName, limitsOf } from '../../engine/dice';
import type { Json } from '../../engine/fields';
import { range } from '../../engine/numbers';
import { LATER, type Choice, type Question, type Roll } from '../../engine/questions';
import { signed } from '../../engine/words';
import { Button, ButtonRow } from '../../ui/Button';
import { DialogHeading } from '../../ui/Dialog';
import { takeFocus } from '../../ui/focus';
import { Keypad } from '../../ui/Keypad';
import { WordKeys } from '../../ui/Ladder';
import { Hint, Problem } from '../../ui/Page';
import { PadLayout } from './PadLayout';
import { afterKey, readDie, shown } from './typing';

interface QuestionPadProps<Asked = Question> {
  question: Asked;
  /** What the question belongs to: "Hit to the torso". */
  caption: string;
  onAnswer: (answer: Json) => void;
  onBack: () => void;
  /** Hands this roll to the app's dice and, with `rollsRest`, all that follow. */
  onRoll: (rollsRest: boolean) => void;
  children?: ReactNode;
}

/** Asks for one roll or one choice. Give it a `key`, so that each question starts empty. */
export function QuestionPad({ question, ...rest }: QuestionPadProps): ReactNode {
  return question.kind === 'roll' ? (
    <RollPad question={question} {...rest} />
  ) : (
    <ChoicePad question={question} {...rest} />
  );
}

function Asked({
  caption,
  label,
  detail,
}: {
  caption: string;
  label: string;
  detail?: string;
}): ReactNode {
  return (
    <div ref={takeFocus} tabIndex={-1} className="min-w-0 flex-1 basis-32">
      <Hint>{caption}</Hint>
      <DialogHeading>{label}</DialogHeading>
      {detail && <p>{detail}</p>}
    </div>
  );
}

function RollPad(props: QuestionPadProps<Roll>): ReactNode {
  const { question, caption, onAnswer, onBack, onRoll, children } = props;
  const { dice, label, detail, canWait } = question;
  const [text, setText] = useState('');
  const [problem, setProblem] = useState<string>();

  function enter(): void {
    const reading = readDie(text, dice);
    if (reading.problem === undefined) return onAnswer(reading.value);
    setProblem(`${text ? `${diceName(dice)} cannot show ${shown(text)}. ` : ''}${reading.problem}`);
    setText('');
  }

  const { min, max } = limitsOf(dice);
  const roll = `Roll ${diceName(dice)}${dice.explodes ? `, and again on each ${dice.sides}` : ''}`;
  const heading = (
    <>
      <Asked caption={caption} label={label} detail={detail ? `${roll} · ${detail}` : roll} />
      {!dice.fudge && (
        <output
          aria-label="Your roll"
          className="min-w-12 self-end border-b-2 border-accent text-right font-display text-4xl font-semibold"
        >
          {shown(text) || '–'}
        </output>
      )}
    </>
  );
  const keys = (
    <>
      {dice.fudge ? (
        // Fudge dice have so few totals that each gets a key, and one tap answers.
        <div role="group" aria-label="Your roll">
          <WordKeys
            options={range(min, max).map((total) => [total, signed(total)])}
            onPick={onAnswer}
          />
        </div>
      ) : (
        <Keypad onKey={(key) => setText(afterKey(text, key))} onEnter={enter} />
      )}
      <ButtonRow className="*:min-h-13">
        <Button once onClick={onBack}>
          Back
        </Button>
        {!dice.fudge && (
          <Button once look="primary" className="grow-3!" onClick={enter}>
            Enter roll
          </Button>
        )}
      </ButtonRow>
    </>
  );
  const stakes = (
    <>
      {children}
      {problem && <Problem>{problem}</Problem>}
    </>
  );

  return (
    <PadLayout {...{ heading, stakes, keys }}>
      <ButtonRow className="text-sm">
        <Button once onClick={() => onRoll(false)}>
          Roll for me
        </Button>
        <Button once onClick={() => onRoll(true)}>
          Roll the rest
        </Button>
        {canWait && (
          <Button once onClick={() => onAnswer(LATER)}>
            Later
          </Button>
        )}
      </ButtonRow>
    </PadLayout>
  );
}

function ChoicePad({
  question,
  caption,
  onAnswer,
  onBack,
  children,
}: QuestionPadProps<Choice>): ReactNode {
  const hasDetail = question.options.some(({ detail }) => detail);
  return (
    <>
      <div className="flex">
        <Asked caption={caption} label={question.label} detail={question.detail} />
      </div>
      {children}
      <div
        className={
          hasDetail || question.options.length < 5 ? 'flex flex-col gap-2' : 'columns-min-20 gap-2'
        }
      >
        {question.options.map(({ value, label, detail, severity }) => (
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
      <Button once look="quiet" onClick={onBack}>
        Back
      </Button>
    </>
  );
}

import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { limitsOf } from '../../engine/dice';
import { range } from '../../engine/numbers';
import { LATER } from '../../engine/questions';
import { signed } from '../../engine/words';
import { closeRun, stepBack, type TrayState } from '../../store/commands/runs';
import { Button, ButtonRow } from '../../ui/Button';
import { CloseButton, DialogHeading } from '../../ui/Dialog';
import { takeFocus } from '../../ui/focus';
import { Keypad, type ExtraKey } from '../../ui/Keypad';
import { WordKeys } from '../../ui/form/Ladder';
import { Hint, Problem } from '../../ui/Page';
import { PadLayout } from '../pad/PadLayout';
import { Stakes } from '../pad/Stakes';
import { ChoiceKeys, LoneChoice } from './Choices';
import { TrayRows } from './TrayRows';
import { useTray } from './use-tray';

const ROLL_THE_REST: ExtraKey = { key: 'rest', face: 'Roll the rest', label: 'Roll the rest' };

interface TrayProps {
  /** The batch's. */
  id: string;
  tray: TrayState;
  /** Goes before the action's title, in place of the character's name. */
  caption?: string;
}

/** All the dice and choices of a batch on one screen. */
export function Tray({ id, tray, caption }: TrayProps): ReactNode {
  const { asked, rows } = tray;
  const typing = useTray(id, tray);
  const { active, typed } = typing;
  const question = active?.question;
  const first = rows[0] ?? asked;
  const about = (name?: string, title?: string): string =>
    [caption ?? name, title].filter(Boolean).join(' · ');
  const progress = active === asked ? asked?.progress : undefined;
  // Odds over days of rolls take too long to work out, and an attack roll's are settled by its first die.
  const hasNoOdds =
    progress?.request.action.time === 'longer' ||
    (progress?.request.actionId === 'strike' && rows.length > 0);
  const stakes = progress && !hasNoOdds && <Stakes {...progress} />;

  if (question?.kind === 'choice' && rows.every((row) => row.question.kind === 'choice')) {
    return (
      <LoneChoice
        key={`${active?.step} ${active?.key}`}
        question={question}
        caption={about(active?.name, active?.title)}
        onAnswer={typing.answer}
        onBack={() => stepBack(id)}
      >
        {stakes}
      </LoneChoice>
    );
  }

  const heading = (
    <>
      <Button once look="quiet" aria-label="Back" className="-ml-2" onClick={() => stepBack(id)}>
        <ArrowLeft aria-hidden />
      </Button>
      <div ref={takeFocus} tabIndex={-1} className="min-w-0 flex-1 basis-22">
        <DialogHeading>Your dice</DialogHeading>
        <Hint>{about(first?.name, first?.title)}</Hint>
      </div>
      <CloseButton onClose={() => closeRun(id)} />
    </>
  );

  function keysFor(): ReactNode {
    if (question?.kind === 'choice') {
      return <ChoiceKeys question={question} onAnswer={typing.answer} />;
    }
    const latest = question ?? rows.at(-1)?.question;
    const dice = latest?.kind === 'roll' ? latest.dice : undefined;
    if (!dice?.fudge) {
      return <Keypad extra={ROLL_THE_REST} onKey={typing.press} onEnter={typing.enter} />;
    }
    // Fudge dice have so few totals that each gets a key.
    const { min, max } = limitsOf(dice);
    return (
      <div role="group" aria-label="Your roll" className="flex flex-col gap-1.5">
        <WordKeys
          options={range(min, max).map((total) => [total, signed(total)])}
          onPick={typing.answer}
        />
        <Button onClick={() => typing.press(ROLL_THE_REST.key)}>{ROLL_THE_REST.face}</Button>
      </div>
    );
  }

  const isUnfinished = typed.value !== undefined;
  return (
    <PadLayout
      fillsScreen
      heading={heading}
      stakes={
        typing.problem ? (
          <Problem>{typing.problem}</Problem>
        ) : (
          stakes || <Hint>Tap a die to change it.</Hint>
        )
      }
      keys={
        <>
          {keysFor()}
          <Button
            look="primary"
            className="min-h-13"
            disabled={active !== undefined && !isUnfinished}
            onClick={typing.enter}
          >
            {isUnfinished ? `It is ${typed.value}` : 'Apply'}
          </Button>
        </>
      }
    >
      <TrayRows tray={tray} active={active} digits={typing.digits} onPick={typing.pick} />
      {question?.kind === 'roll' && (
        <ButtonRow className="text-sm">
          <Button once look="quiet" className="border-line/50!" onClick={typing.rollOne}>
            Roll for me
          </Button>
          {question.canWait && (
            <Button
              once
              look="quiet"
              className="border-line/50!"
              onClick={() => typing.answer(LATER)}
            >
              Later
            </Button>
          )}
        </ButtonRow>
      )}
    </PadLayout>
  );
}

import type { ReactNode } from 'react';
import type { Run } from '../../store/commands/open-runs';
import { answerRun, rollForRun, stepBack } from '../../store/commands/runs';
import { QuestionPad } from '../pad/QuestionPad';
import { Stakes } from '../pad/Stakes';

interface RunQuestionProps {
  run: Run;
  /** Goes before the action's title, in place of the character's name. */
  caption?: string;
}

/** What a batch is waiting to be told. Goes inside a bare `Dialog`. */
export function RunQuestion({ run: { batch, asked }, caption }: RunQuestionProps): ReactNode {
  if (!asked) return null;
  const { step, key, question, name, title, progress } = asked;
  return (
    <QuestionPad
      key={`${step} ${key}`}
      question={question}
      caption={[caption ?? name, title].filter(Boolean).join(' · ')}
      onAnswer={(answer) => answerRun(batch.id, answer)}
      onRoll={(rollsRest) => rollForRun(batch.id, rollsRest)}
      onBack={() => stepBack(batch.id)}
    >
      {/* Odds over days of rolls would take too long to work out between two taps. */}
      {progress && progress.request.action.time !== 'longer' && <Stakes {...progress} />}
    </QuestionPad>
  );
}

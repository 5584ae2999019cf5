import { useEffect, useEffectEvent, useMemo, useRef, type ReactNode } from 'react';
import { fairDie } from '../../device/dice';
import type { Data } from '../../engine/fields';
import type { Answers } from '../../engine/questions';
import { isRecalled, rolling, run, type Asking, type Result } from '../../engine/run';
import { titleOf, type ActionRequest } from '../../log/content';
import type { CharacterView } from '../../store/views';
import type { WhoseDice } from '../../store/commands/runs';
import { Pad } from './Pad';
import { QuestionPad } from './QuestionPad';
import type { Preset } from './recent';
import { Stakes } from './Stakes';

/** How far an action request has got. Plain data, so that it can outlive a reload. */
export type FlowState = {
  input: Data;
  answers: Answers;
  /** Absent while the input is still being typed on the pad. */
  dice?: WhoseDice;
};

interface FlowProps {
  view: CharacterView;
  /** Its input is taken from `state`. */
  request: Omit<ActionRequest, 'input'>;
  state: FlowState;
  presets?: Preset[];
  caption?: string;
  onChange: (state: FlowState) => void;
  /** Called once. The owner saves the result, and shows something else in this place. */
  onResult: (result: Result, input: Data) => unknown;
  onClose: () => void;
}

/** Takes one action from its pad, through its questions, to its result. Goes inside a bare `Dialog`. */
export function Flow(props: FlowProps): ReactNode {
  const { view, state, presets, caption, onChange, onResult, onClose } = props;
  const { input, answers, dice } = state;
  const request = useMemo(() => ({ ...props.request, input }), [props.request, input]);
  const isFinished = useRef(false);

  function proceed(given: Answers, whose: WhoseDice): void {
    if (isFinished.current) return;
    const answerer = whose === 'app' ? rolling(fairDie) : undefined;
    const next = run(request.action, request.situation, input, given, answerer);
    isFinished.current = next.done;
    if (next.done) onResult(next, input);
    else onChange({ input, answers: { ...given, ...next.answers }, dice: whose });
  }

  const next = useMemo(
    () => dice && run(request.action, request.situation, input, answers),
    [request, input, answers, dice],
  );
  // A flow can open past its pad, and the sheet can change under a question.
  const needsNoAnswer = next && (next.done || (dice === 'app' && next.question.kind === 'roll'));
  const carryOn = useEffectEvent(() => dice && proceed(answers, dice));
  useEffect(() => {
    if (needsNoAnswer) carryOn();
  }, [needsNoAnswer]);

  if (!dice || !next) {
    return (
      <Pad
        {...{ view, request, answers, presets, caption, onClose }}
        onInput={(changed) => onChange({ input: changed, answers })}
        onSubmit={(whose) => proceed(answers, whose)}
      />
    );
  }
  if (next.done || needsNoAnswer) return null;

  return (
    <QuestionPad
      key={next.key}
      question={next.question}
      caption={caption ? `${caption} · ${titleOf(request)}` : titleOf(request)}
      onAnswer={(answer) => proceed({ ...answers, [next.key]: answer }, dice)}
      onRoll={() => proceed(answers, 'app')}
      onBack={() => onChange(stepBack(state, next))}
    >
      {/* Odds over days of rolls would take too long to work out between two taps. */}
      {request.action.time !== 'longer' && <Stakes request={request} answers={answers} />}
    </QuestionPad>
  );
}

function stepBack({ input, dice }: FlowState, { answers }: Asking): FlowState {
  const asked = Object.entries(answers).filter(([key]) => !isRecalled(key));
  if (dice === 'app' || asked.length === 0) return { input, answers: {} };
  return { input, answers: Object.fromEntries(asked.slice(0, -1)), dice };
}

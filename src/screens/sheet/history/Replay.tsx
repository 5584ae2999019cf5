import { useMemo, useState, type ReactNode } from 'react';
import type { Data } from '../../../engine/fields';
import type { Answers } from '../../../engine/questions';
import type { Result } from '../../../engine/run';
import type { Content } from '../../../log/entry';
import { contentOfResult, type ActionRequest } from '../../../log/content';
import type { CharacterView } from '../../../store/views';
import { Button, ButtonRow } from '../../../ui/Button';
import { Hint, Problem } from '../../../ui/Page';
import { Flow, type FlowState } from '../../../widgets/pad/Flow';
import { Outcome } from '../../../widgets/pad/Outcome';
import { undoAndSay } from '../../../widgets/UndoButtons';
import { answeredIn, keptAnswers, without, type Answered } from './kept-dice';

/** Weeks of healing have too many dice for a button each. */
const MOST_DICE_LISTED = 8;

interface ReplayProps {
  view: CharacterView;
  request: ActionRequest;
  /** The dice and choices that it was played with. */
  answers: Answers;
  caption: string;
  /** Skips the pad, and asks only what the old answers leave open. */
  asItWas?: boolean;
  onSave: (request: ActionRequest, result: Result) => Promise<boolean>;
  onClose: () => void;
}

/** Runs a past event again, keeping the dice that still apply. Goes inside a bare `Dialog`. */
export function Replay(props: ReplayProps): ReactNode {
  const { view, answers, caption, asItWas, onSave, onClose } = props;
  const [request] = useState(props.request);
  const [played] = useState(() => answeredIn(request, answers));
  const [kept, setKept] = useState(answers);
  const [state, setState] = useState<FlowState>({
    input: request.input,
    answers,
    dice: asItWas ? 'mine' : undefined,
  });
  const [finished, setFinished] = useState<{ content: Content; wasSaved: boolean }>();
  const inUse = useMemo(
    () => (state.dice ? [] : answeredIn({ ...request, input: state.input }, state.answers)),
    [request, state],
  );

  function showPad(input: Data, from: Answers): void {
    setKept(from);
    setState({ input, answers: keptAnswers(played, from, { ...request, input }) });
  }

  async function finish(result: Result, input: Data): Promise<void> {
    const changed = { ...request, input };
    const wasSaved = await onSave(changed, result);
    setFinished({ content: contentOfResult(changed, result), wasSaved });
  }

  function takeBack(): void {
    onClose();
    void undoAndSay((log) => log === view.log);
  }

  if (finished) {
    return (
      <>
        {!finished.wasSaved && <Problem>Not saved yet. It will be tried again.</Problem>}
        <Outcome content={finished.content} caption={caption} />
        <ButtonRow className="*:min-h-13">
          {finished.wasSaved && (
            <Button once onClick={takeBack}>
              Undo
            </Button>
          )}
          <Button once look="primary" onClick={onClose}>
            Done
          </Button>
        </ButtonRow>
      </>
    );
  }
  return (
    <>
      <KeptDice
        dice={inUse}
        onDrop={(keys) => showPad(state.input, without(kept, keys))}
        all={Object.keys(kept)}
      />
      <Flow
        {...{ view, request, state, caption, onClose }}
        onChange={(next) => (next.dice ? setState(next) : showPad(next.input, kept))}
        onResult={finish}
      />
    </>
  );
}

interface KeptDiceProps {
  dice: Answered[];
  all: string[];
  onDrop: (keys: string[]) => void;
}

function KeptDice({ dice, all, onDrop }: KeptDiceProps): ReactNode {
  if (dice.length === 0) return null;
  return (
    <div role="group" aria-label="Kept from before" className="flex flex-col gap-1">
      <Hint>Kept from before. Tap to roll or choose it again.</Hint>
      <ButtonRow className="gap-1.5! text-sm">
        {dice.length > MOST_DICE_LISTED ? (
          <Button onClick={() => onDrop(all)}>All {dice.length} rolls</Button>
        ) : (
          dice.map((each) => (
            <Button key={each.key} once onClick={() => onDrop([each.key])}>
              {each.question.label}: {answerInWords(each)}
            </Button>
          ))
        )}
      </ButtonRow>
    </div>
  );
}

function answerInWords({ question, answer }: Answered): string | undefined {
  if (question.kind === 'roll') return `${answer as number | string}`;
  return question.options.find(({ value }) => value === answer)?.label;
}

import { useMemo, type ReactNode } from 'react';
import { coerce } from '../../engine/coerce';
import { withChanges } from '../../engine/fields';
import {
  answersFor,
  replayBatch,
  requestIn,
  type Replay,
  type ReplayBatch,
} from '../../table/history/replay';
import { closeRun, editRun, submitRun, type Run } from '../../store/commands/runs';
import { answeredIn, keptAnswers, without, type Answered } from '../../store/queries/kept-dice';
import { tableNow } from '../../store/state';
import { useCharacter } from '../../store/views';
import type { CharacterView } from '../../table/views';
import { Button, ButtonRow } from '../../ui/Button';
import { Hint } from '../../ui/Page';
import { FreshOutcome } from './Outcome';
import { Pad } from '../pad/Pad';
import { ResultButtons } from './ResultButtons';
import { RunDialog } from './RunDialog';

/** Weeks of healing have too many dice for a button each. */
const MOST_DICE_LISTED = 8;

/** Runs a past event again, keeping the dice that still apply. */
export default function ReplayDialog({ run }: { run: Run }): ReactNode {
  const { batch, saved } = run;
  const view = useCharacter(batch.args[0]);
  if (!view || !replayBatch.is(batch)) return null;
  const [, { entry, purpose }] = batch.args;
  const caption = captionFor(purpose, view);
  const [played] = saved?.played ?? [];

  return (
    <RunDialog
      {...{ run, caption }}
      title={entry.summary}
      pad={<ReplayPad {...{ view, batch, caption }} />}
      result={
        saved &&
        played && (
          <>
            <FreshOutcome played={played} caption={caption} />
            <ResultButtons saved={saved} />
          </>
        )
      }
    />
  );
}

function captionFor(purpose: Replay['purpose'], { character }: CharacterView): string {
  if ('from' in purpose) return `Moved to ${character.name}`;
  if (!purpose.mark) return character.name;
  return purpose.mark === 'corrected' ? 'Correction' : 'Recalculation';
}

interface ReplayPadProps {
  view: CharacterView;
  batch: ReplayBatch;
  caption: string;
}

function ReplayPad({ view, batch, caption }: ReplayPadProps): ReactNode {
  const [log, replay] = batch.args;
  const { request, answers, inUse } = useMemo(() => {
    const { kept, entry } = replay;
    const asked = requestIn(tableNow(), view, replay);
    // An old event lacks the inputs that have been added since.
    const changed = { ...asked, input: coerce(asked.action.input, asked.input) };
    const played = answeredIn(
      { ...asked, input: entry.cause?.input ?? {} },
      entry.cause?.answers ?? {},
    );
    const usable = keptAnswers(played, kept, changed);
    return { request: changed, answers: usable, inUse: answeredIn(changed, usable) };
  }, [view, replay]);
  const edit = (changes: Partial<Replay>): void => editRun(batch, log, { ...replay, ...changes });

  return (
    <Pad
      {...{ view, request, answers, caption }}
      onChange={(changes) => edit({ input: withChanges(request.input, changes) })}
      onSubmit={(dice) => submitRun(batch.id, dice, answersFor(batch, answers))}
      onClose={() => closeRun(batch.id)}
    >
      <KeptDice
        dice={inUse}
        all={Object.keys(replay.kept)}
        onDrop={(keys) => edit({ kept: without(replay.kept, keys) })}
      />
    </Pad>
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

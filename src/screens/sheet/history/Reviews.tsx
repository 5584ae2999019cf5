import { useMemo, type ReactNode } from 'react';
import { sum } from '../../../engine/numbers';
import { oddsOf } from '../../../engine/odds';
import type { Asking, Result } from '../../../engine/run';
import { counted, percent } from '../../../engine/words';
import type { Entry } from '../../../log/entry';
import { type PastEvent } from '../../../store/queries/events';
import { rewrite, setUndone } from '../../../store/commands/history';
import {
  keep,
  recalculateAll,
  rerunOf,
  tellApart,
  type Rerun,
} from '../../../store/commands/reviews';
import type { CharacterView } from '../../../store/views';
import { Button, ButtonRow } from '../../../ui/Button';
import { Details } from '../../../ui/Form';
import { Hint, Panel, Problem } from '../../../ui/Page';
import { Steps } from '../../../widgets/Steps';
import { notify } from '../../../ui/Toast';
import { changesInWords } from '../../../widgets/history/changes';
import { signatureOf } from '../../../widgets/history/EventRow';

interface ReviewsProps {
  view: CharacterView;
  events: PastEvent[];
  /** For an event whose new run has a question to ask. */
  onAsk: (event: PastEvent) => void;
}

/** Takes the reviews oldest first, since each answer can settle or raise those after it. */
export function Reviews({ view, events, onAsk }: ReviewsProps): ReactNode {
  const waiting = events.filter(({ review }) => review);
  const [event] = waiting;
  if (!event) return null;
  const duplicate = event.review?.duplicate;
  const stale = waiting.filter(({ review }) => !review?.duplicate);

  async function recalculateEach(): Promise<void> {
    const count = await recalculateAll(view, events);
    notify(
      count > 0 ? `Recalculated ${counted(count, 'event')}` : 'This one needs your answer first',
    );
  }

  return (
    <Panel title={`${counted(waiting.length, 'event')} to review`}>
      {duplicate ? (
        <DuplicateQuestion {...{ event, duplicate }} />
      ) : (
        <StaleQuestion {...{ view, event, onAsk }} />
      )}
      {!duplicate && stale.length > 1 && (
        <div className="flex flex-col gap-2 border-t border-line/30 pt-2.5">
          <ButtonRow className="text-sm">
            <Button once onClick={recalculateEach}>
              Recalculate all
            </Button>
            <Button once onClick={() => say('Kept as played', keep(view, stale))}>
              Keep all as played
            </Button>
          </ButtonRow>
          <Hint>Each is one undo. Recalculating stops before a new roll, a choice or a death.</Hint>
        </div>
      )}
    </Panel>
  );
}

async function say(news: string, saving: Promise<boolean>): Promise<void> {
  if (await saving) notify(news);
}

function DuplicateQuestion({
  event,
  duplicate,
}: {
  event: PastEvent;
  duplicate: Entry;
}): ReactNode {
  const { entry, first } = event;
  const line = (each: Entry, signed: Entry): { label: string; value?: string } => ({
    label: `${each.summary} · ${signatureOf(signed)}`,
    value: each.outcome?.label,
  });
  return (
    <>
      <p className="font-semibold">Was this entered twice?</p>
      <Hint>
        These look alike, and were entered on two devices that had not heard from each other.
      </Hint>
      <Steps steps={[line(duplicate, duplicate), line(entry, first)]} />
      <ButtonRow>
        <Button once onClick={() => say('Kept both', tellApart(entry))}>
          No, both happened
        </Button>
        <Button
          once
          look="primary"
          onClick={() => say(`Removed: ${entry.summary}`, setUndone(entry, true))}
        >
          Yes, remove the second
        </Button>
      </ButtonRow>
    </>
  );
}

type StaleProps = Omit<ReviewsProps, 'events'> & { event: PastEvent };

function StaleQuestion({ view, event, onAsk }: StaleProps): ReactNode {
  const { entry, first } = event;
  const rerun = useMemo(() => rerunOf(view, event), [view, event]);
  if (!rerun) return null;
  const { request, next, kills } = rerun;

  return (
    <>
      <div aria-live="polite">
        <p className="font-semibold">{entry.summary}</p>
        <Hint>{signatureOf(first)}</Hint>
        <p>The sheet before it has changed since it was played, so it may go differently.</p>
      </div>
      <Steps
        steps={[
          { label: 'As played', value: entry.outcome?.label },
          {
            label: 'Recalculated',
            value: next.done
              ? next.verdict.label
              : `Needs ${next.question.kind === 'roll' ? 'a roll' : 'a choice'}: ${next.question.label}`,
          },
        ]}
      />
      {next.done ? <Differences {...{ view, rerun, next }} /> : <Risk {...{ view, rerun, next }} />}
      {kills && <Problem>Recalculating kills {view.character.name}.</Problem>}
      <ButtonRow>
        <Button
          once
          look={kills ? 'plain' : 'primary'}
          onClick={() =>
            next.done
              ? say(
                  `Recalculated: ${next.verdict.label}`,
                  rewrite(entry, request, next, 'recalculated'),
                )
              : onAsk(event)
          }
        >
          Recalculate
        </Button>
        <Button once onClick={() => say(`Kept: ${entry.summary}`, keep(view, [event]))}>
          Keep
        </Button>
        <Button once onClick={() => say(`Removed: ${entry.summary}`, setUndone(entry, true))}>
          Remove
        </Button>
      </ButtonRow>
    </>
  );
}

interface PreviewProps<Next> {
  view: CharacterView;
  rerun: Rerun;
  next: Next;
}

const MOST_DIFFERENCES_SHOWN = 6;

function Differences({ view, rerun, next }: PreviewProps<Result>): ReactNode {
  const changes = changesInWords(view.system.sheet, rerun.asPlayed, next.sheet);
  const rest = changes.slice(MOST_DIFFERENCES_SHOWN);
  if (changes.length === 0) return null;
  return (
    <div>
      <h3 className="pb-1 text-sm font-semibold">Recalculating would change</h3>
      <Steps steps={changes.slice(0, MOST_DIFFERENCES_SHOWN)} />
      {rest.length > 0 && (
        <Details title={`${rest.length} more`}>
          <Steps steps={rest} />
        </Details>
      )}
    </div>
  );
}

/** The dice that are still to be thrown may kill. */
function Risk({ view, rerun: { request, asPlayed }, next }: PreviewProps<Asking>): ReactNode {
  const chance = useMemo(() => {
    // Odds over days of rolls would hold up the screen.
    if (asPlayed.dead || request.action.time === 'longer') return 0;
    const { outcomes } = oddsOf(request.action, request.situation, request.input, next.answers);
    return sum(outcomes.map((outcome) => (outcome.severity === 6 ? outcome.chance : 0)));
  }, [request, asPlayed, next]);
  if (chance === 0) return null;
  return (
    <Problem>
      Recalculating kills {view.character.name}, with a chance of {percent(chance)}.
    </Problem>
  );
}

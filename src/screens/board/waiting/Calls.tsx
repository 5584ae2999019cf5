import type { ReactNode } from 'react';
import type { LogId } from '../../../log/ids';
import { skipCalls } from '../../../store/commands/board/fight';
import { showRun } from '../../../store/commands/runs';
import { tableNow } from '../../../store/state';
import { answerCallsBatch, answering, promptOf, type Call } from '../../../table/several/calls';
import { sightsOn } from '../../../table/several/sights';
import { characterView } from '../../../table/views';
import { Button, ButtonRow } from '../../../ui/Button';
import { PromptButton } from '../../../widgets/pad/PromptButton';

interface CallsProps {
  party: LogId;
  calls: Call[];
}

/** Has the app roll these tests. */
export function RollCalls({
  party,
  calls,
  children,
}: CallsProps & { children: string }): ReactNode {
  const ids = calls.map(({ id }) => id);
  return (
    <Button
      once
      className="border-accent/60!"
      onClick={() => showRun(answerCallsBatch(party, ids), 'app')}
    >
      {children}
    </Button>
  );
}

/** The tests that are waiting, one at a time, since a single blast can leave a dozen. */
export function Calls({ party, calls }: CallsProps): ReactNode {
  const [first] = calls;
  if (!first) return null;
  const alike = calls.filter(({ call }) => call === first.call);
  const more = new Set(calls.map(({ call }) => call)).size - 1;
  // The phones are not told which foe it was.
  const sight = sightsOn(tableNow(), party).find(({ id }) => id === first.call);
  const title = sight ? `${sight.prompt.label}: ${sight.victim.character.name}` : first.label;

  const settling = (some: Call[], rollLabel: string, skipLabel: string): ReactNode => (
    <ButtonRow className="gap-1.5! text-sm">
      <RollCalls party={party} calls={some}>
        {rollLabel}
      </RollCalls>
      <Button once look="quiet" onClick={() => skipCalls(party, some)}>
        {skipLabel}
      </Button>
    </ButtonRow>
  );

  return (
    <>
      <div
        role="group"
        aria-label={sight ? 'Witnesses' : first.label}
        className="flex flex-col gap-1.5 rounded-xl border border-line/50 p-2.5"
      >
        <p className="leading-tight">
          <span className="font-semibold">{title}</span>{' '}
          <span className="block text-sm text-soft">
            {[first.detail, sight && 'Each who saw it'].filter(Boolean).join(' · ')}
          </span>
        </p>
        <ButtonRow className="gap-1.5! text-sm">
          {alike.map((call) => {
            const view = characterView(tableNow(), call.sheet);
            return (
              view && (
                <PromptButton
                  key={call.id}
                  view={view}
                  prompt={promptOf(call)}
                  options={answering(party, call)}
                >
                  {view.character.name}
                </PromptButton>
              )
            );
          })}
        </ButtonRow>
        {settling(alike, 'Roll for them', 'Skip')}
      </div>
      {more > 0 && settling(calls, `Roll this and ${more} more`, 'Skip all')}
    </>
  );
}

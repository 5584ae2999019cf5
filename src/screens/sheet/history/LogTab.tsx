import { memo, startTransition, useDeferredValue, useState, type ReactNode } from 'react';
import { keysOf } from '../../../engine/fields';
import { counted } from '../../../engine/words';
import { causeOf, isBlank } from '../../../log/entry';
import type { LogEvent } from '../../../log/fold';
import type { LogId } from '../../../log/ids';
import type { Revision } from '../../../log/revision';
import { useShareRead } from '../../../store/queries/events';
import { tableNow, useStore } from '../../../store/state';
import { mayChange, type CharacterView } from '../../../table/views';
import { Button } from '../../../ui/Button';
import { Hint, Panel, Problem } from '../../../ui/Page';
import { Progress } from '../../../ui/Progress';
import { Segmented } from '../../../ui/Segmented';
import { EventDialog } from './EventDialog';
import { EventRow } from '../../../widgets/history/EventRow';
import { chaptersOf, headingOf } from '../../../widgets/history/story';
import { useEvents } from '../../../widgets/history/use-events';
import { Doubts } from '../../../widgets/doubts/Doubts';
import { ScarMap } from './ScarMap';

const PAGE = 25;

const FILTERS = {
  Everything: () => true,
  Hits: (entry) => causeOf(entry)?.action === 'hit',
  Changes: (entry) => entry.mark !== undefined || entry.undone === true,
} satisfies Record<string, (entry: Revision) => boolean>;
type Filter = keyof typeof FILTERS;

/** A settling that played nothing again has nothing to say, nor has a step that passed the dead by. */
function isListed(entry: Revision): boolean {
  const { outcome, mark, gmOf } = entry;
  return !isBlank(entry) && !(outcome?.id === 'nothing' && gmOf && !mark);
}

export default function LogTab({ view }: { view: CharacterView }): ReactNode {
  const [wantsAll, setWantsAll] = useState(false);
  const { events, isPartial, hasFailed } = useEvents(view.log, !wantsAll);
  const isArriving = useStore(({ snapshots }) => Boolean(snapshots[view.log]?.lacking));
  // Thousands of rows may be showing, and are then redrawn a few at a time.
  const listed = useDeferredValue(events);
  const [open, setOpen] = useState<LogEvent>();
  if (hasFailed) return <Problem>This device could not read the log. Reload to try again.</Problem>;
  if (!events) return <Hint>Reading the log…</Hint>;

  // A checkpoint may lie at the log's very end.
  if (!wantsAll && events.length < PAGE && events[0]?.before.name !== '') setWantsAll(true);

  return (
    <div className="grid grid-cols-1 items-start gap-3 lg:grid-cols-[3fr_2fr]">
      <div className="flex min-w-0 flex-col gap-3">
        {isArriving && (
          <Hint>The earlier events, the scars and any questions are still on their way.</Hint>
        )}
        {(isPartial || (wantsAll && view.doubts > 0)) && <ReadingBack log={view.log} />}
        {mayChange(tableNow(), view.character) && !isPartial && !isArriving && (
          <Doubts log={view.log} events={events} />
        )}
        <EventList events={listed ?? events} onWantAll={setWantsAll} onOpen={setOpen} />
      </div>
      <ScarMap view={view} />
      {open && <EventDialog view={view} event={open} onClose={() => setOpen(undefined)} />}
    </div>
  );
}

/** By itself, so that its progress does not redraw the list. */
function ReadingBack({ log }: { log: LogId }): ReactNode {
  const share = useShareRead((shares) => shares[log]);
  return share !== undefined && <Progress label="Reading back to the question" share={share} />;
}

interface EventListProps {
  events: LogEvent[];
  onWantAll: (wantsAll: true) => void;
  onOpen: (event: LogEvent) => void;
}

const EventList = memo(function EventList({
  events,
  onWantAll,
  onOpen,
}: EventListProps): ReactNode {
  const [filter, setFilter] = useState<Filter>('Everything');
  const [count, setCount] = useState(PAGE);
  const matching = events.filter(({ entry }) => isListed(entry) && FILTERS[filter](entry));
  const runs = runsOf(matching.toReversed());
  const shown = runs.slice(0, count).flat();
  // Nothing stands before a log's very first event.
  const isPartRead = events[0]?.before.name !== '';

  /** Doubling reaches the start of a long campaign in a few taps. */
  function showEarlier(): void {
    startTransition(() => setCount(count * 2));
    if (runs.length < count * 2) onWantAll(true);
  }

  return (
    <Panel title="Log">
      <Segmented
        label="Show"
        options={keysOf(FILTERS).map((name) => [name, name])}
        value={filter}
        onChange={setFilter}
      />
      {shown.length === 0 && <Hint>Nothing of that kind yet.</Hint>}
      <div role="group" aria-label="Events, newest first">
        {chaptersOf(shown).map(({ heading, items }) => (
          <section key={items[0]?.id}>
            <h3 className="eyebrow pt-3 pb-1">{heading}</h3>
            <ol>
              {runsOf(items).map((run) => (
                <Run key={run[0]?.id} events={run} onOpen={onOpen} />
              ))}
            </ol>
          </section>
        ))}
      </div>
      {(runs.length > count || isPartRead) && <Button onClick={showEarlier}>Show earlier</Button>}
    </Panel>
  );
});

/** Days in a row are one run, so that a long rest does not bury the fight before it. */
function runsOf(events: LogEvent[]): LogEvent[][] {
  const isPlainDay = (event?: LogEvent): boolean =>
    event?.step === 'day' && !event.entry.doubt && !event.entry.mark && !event.entry.aside;
  const runs: LogEvent[][] = [];
  for (const event of events) {
    const run = runs.at(-1);
    const last = run?.at(-1);
    const joins =
      isPlainDay(last) && isPlainDay(event) && last?.entry.undone === event.entry.undone;
    if (run && joins) run.push(event);
    else runs.push([event]);
  }
  return runs;
}

function Run({ events, onOpen }: Pick<EventListProps, 'events' | 'onOpen'>): ReactNode {
  const [isUnfolded, setUnfolded] = useState(false);
  const [latest] = events as [LogEvent];
  if (events.length > 1 && !isUnfolded) {
    const entry = { ...latest.entry, summary: `Rest for ${counted(events.length, 'day')}` };
    return (
      <EventRow entry={entry} first={latest.copy.first} unfolds onOpen={() => setUnfolded(true)} />
    );
  }
  return events.map((event) => (
    <EventRow
      key={event.id}
      entry={event.entry}
      first={event.copy.first}
      who={isUnfolded ? headingOf(event) : undefined}
      onOpen={() => onOpen(event)}
    />
  ));
}

import { useEffect, useState, type ReactNode } from 'react';
import { keysOf } from '../../../engine/fields';
import { causeOf, type Entry } from '../../../log/entry';
import type { LogId } from '../../../log/ids';
import { readEvents, type PastEvent } from '../../../store/queries/events';
import { useStore } from '../../../store/state';
import { mayChange, type CharacterView } from '../../../store/views';
import { Button } from '../../../ui/Button';
import { recalculate } from '../../../store/commands/replay';
import { Hint, Panel, Problem } from '../../../ui/Page';
import { Segmented } from '../../../ui/Segmented';
import { EventDialog } from './EventDialog';
import { EventRow } from '../../../widgets/history/EventRow';
import { Reviews } from './Reviews';
import { ScarMap } from './ScarMap';

const PAGE = 25;

const FILTERS = {
  Everything: () => true,
  Hits: (entry) => causeOf(entry)?.action === 'hit',
  Changes: (entry) => entry.mark !== undefined || entry.undone === true,
} satisfies Record<string, (entry: Entry) => boolean>;
type Filter = keyof typeof FILTERS;

/** The last reading stays on screen while the next is made. */
function useEvents(log: LogId, latestOnly: boolean): { events?: PastEvent[]; hasFailed?: boolean } {
  const digest = useStore(({ snapshots }) => snapshots[log]?.digest);
  const [reading, setReading] = useState<ReturnType<typeof useEvents>>({});
  useEffect(() => {
    let isWanted = true;
    readEvents(log, latestOnly).then(
      (events) => isWanted && setReading({ events }),
      () => isWanted && setReading({ hasFailed: true }),
    );
    return () => {
      isWanted = false;
    };
  }, [log, latestOnly, digest]);
  return reading;
}

export default function LogTab({ view }: { view: CharacterView }): ReactNode {
  const [wantsAll, setWantsAll] = useState(false);
  const { events, hasFailed } = useEvents(view.log, !wantsAll);
  const [open, setOpen] = useState<PastEvent>();
  if (hasFailed) return <Problem>This device could not read the log. Reload to try again.</Problem>;
  if (!events) return <Hint>Reading the log…</Hint>;

  const { regions } = view.status;
  return (
    <div className="grid grid-cols-1 items-start gap-3 lg:grid-cols-[3fr_2fr]">
      <div className="flex min-w-0 flex-col gap-3">
        {mayChange(view.character) && (
          <Reviews {...{ view, events }} onAsk={(event) => recalculate(view, event)} />
        )}
        <EventList events={events} onWantAll={() => setWantsAll(true)} onOpen={setOpen} />
      </div>
      {regions.length > 0 && <ScarMap regions={regions} />}
      {open && <EventDialog view={view} event={open} onClose={() => setOpen(undefined)} />}
    </div>
  );
}

interface EventListProps {
  events: PastEvent[];
  onWantAll: () => void;
  onOpen: (event: PastEvent) => void;
}

function EventList({ events, onWantAll, onOpen }: EventListProps): ReactNode {
  const [filter, setFilter] = useState<Filter>('Everything');
  const [count, setCount] = useState(PAGE);
  const matching = events.filter(({ entry }) => FILTERS[filter](entry));
  const shown = matching.slice(-count).toReversed();
  // Nothing stands before a log's very first event.
  const isPartRead = events[0]?.before.name !== '' && events.length > 0;

  /** Doubling reaches the start of a long campaign in a few taps. */
  function showEarlier(): void {
    setCount(count * 2);
    if (matching.length < count * 2) onWantAll();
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
      <ol aria-label="Events, newest first">
        {shown.map((event) => (
          <EventRow
            key={event.entry.slot}
            entry={event.entry}
            first={event.first}
            needsReview={event.review !== undefined}
            onOpen={() => onOpen(event)}
          />
        ))}
      </ol>
      {(matching.length > count || isPartRead) && (
        <Button onClick={showEarlier}>Show earlier</Button>
      )}
    </Panel>
  );
}

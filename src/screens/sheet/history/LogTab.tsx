import { useState, type ReactNode } from 'react';
import { keysOf } from '../../../engine/fields';
import { causeOf } from '../../../log/entry';
import type { LogEvent } from '../../../log/fold';
import type { Revision } from '../../../log/revision';
import { mayChange, type CharacterView } from '../../../store/views';
import { Button } from '../../../ui/Button';
import { Hint, Panel, Problem } from '../../../ui/Page';
import { Segmented } from '../../../ui/Segmented';
import { EventDialog } from './EventDialog';
import { EventRow } from '../../../widgets/history/EventRow';
import { useEvents } from '../../../widgets/history/use-events';
import { Questions } from '../../../widgets/questions/Questions';
import { ScarMap } from './ScarMap';

const PAGE = 25;

const FILTERS = {
  Everything: () => true,
  Hits: (entry) => causeOf(entry)?.action === 'hit',
  Changes: (entry) => entry.mark !== undefined || entry.undone === true,
} satisfies Record<string, (entry: Revision) => boolean>;
type Filter = keyof typeof FILTERS;

export default function LogTab({ view }: { view: CharacterView }): ReactNode {
  const [wantsAll, setWantsAll] = useState(false);
  const { events, hasFailed } = useEvents(view.log, !wantsAll);
  const [open, setOpen] = useState<LogEvent>();
  if (hasFailed) return <Problem>This device could not read the log. Reload to try again.</Problem>;
  if (!events) return <Hint>Reading the log…</Hint>;

  // A checkpoint may lie at the log's very end.
  if (!wantsAll && events.length < PAGE && events[0]?.before.name !== '') setWantsAll(true);

  return (
    <div className="grid grid-cols-1 items-start gap-3 lg:grid-cols-[3fr_2fr]">
      <div className="flex min-w-0 flex-col gap-3">
        {mayChange(view.character) && <Questions log={view.log} events={events} />}
        <EventList events={events} onWantAll={() => setWantsAll(true)} onOpen={setOpen} />
      </div>
      <ScarMap view={view} />
      {open && <EventDialog view={view} event={open} onClose={() => setOpen(undefined)} />}
    </div>
  );
}

interface EventListProps {
  events: LogEvent[];
  onWantAll: () => void;
  onOpen: (event: LogEvent) => void;
}

function EventList({ events, onWantAll, onOpen }: EventListProps): ReactNode {
  const [filter, setFilter] = useState<Filter>('Everything');
  const [count, setCount] = useState(PAGE);
  const matching = events.filter(({ entry }) => FILTERS[filter](entry));
  const shown = matching.slice(-count).toReversed();
  // Nothing stands before a log's very first event.
  const isPartRead = events[0]?.before.name !== '';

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
            key={event.id}
            entry={event.entry}
            first={event.copy.first}
            isVoid={event.isVoid}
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

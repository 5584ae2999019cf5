import { useEffect, useState } from 'react';
import type { Snapshot } from '../../log/fold/snapshot';
import { readEvents } from '../../store/queries/events';
import { tableNow } from '../../store/state';
import { happeningOf, isWorthShowing, type Happening } from '../../table/screen/happenings';
import type { Stage } from '../../table/screen/stage';
import type { CharacterView } from '../../table/views';

/** Long enough to read from across a room. */
const BLOW_MS = 3000;
const MOMENT_MS = 6000;
/** Between fights nothing else takes a blow's place, so it stays for longer. */
const LINGER_MS = 20_000;
/** A burst, or what a phone brings after an outage, must not hold up what happens next. */
const MOST_WAITING = 4;

const lastRead = new WeakMap<Snapshot, Promise<Happening[]>>();

function latestOf(view: CharacterView, party: CharacterView[]): Promise<Happening[]> {
  const snapshot = tableNow().snapshots[view.log] as Snapshot;
  const reading =
    lastRead.get(snapshot) ??
    readEvents(view.log, 'latest').then((events) =>
      events
        .filter((event) => isWorthShowing(view, event))
        .slice(-MOST_WAITING)
        .map((event) => happeningOf(view, event, party)),
    );
  lastRead.set(snapshot, reading);
  return reading;
}

interface Telling {
  /** Oldest first. */
  standing: Happening[];
  /** What had happened when the screen opened, and all that has been told since. */
  told: Set<string>;
}

/**
 * What to show now. Each new happening has its time, in order, and the fight's last one then stays.
 * They are read from the logs afresh at each change, so one that is undone goes from the screen.
 */
export function useHappening({ players, fight }: Stage): { shown?: Happening; isNew: boolean } {
  const [telling, setTelling] = useState<Telling>();
  useEffect(() => {
    let isWanted = true;
    const party = players.map(({ view }) => view);
    const keep = (found: Happening[][]): void =>
      setTelling((before) => {
        const standing = found.flat().toSorted((one, other) => one.time - other.time);
        const passedOver = before ? outdatedAmong(standing, before) : standing;
        const told = new Set([...(before?.told ?? []), ...passedOver.map(({ id }) => id)]);
        return { standing, told };
      });
    // If storage fails, the bodies are still shown, and the next change reads again.
    Promise.all(party.map((view) => latestOf(view, party))).then(
      (found) => isWanted && keep(found),
      () => {},
    );
    return () => void (isWanted = false);
  }, [players]);

  const [next, following] = telling?.standing.filter(({ id }) => !telling.told.has(id)) ?? [];
  const id = next?.id;
  const waitMs = next?.moment ? MOMENT_MS : fight || following ? BLOW_MS : LINGER_MS;
  useEffect(() => {
    if (!id) return undefined;
    const moveOn = (): void =>
      setTelling((now) => now && { ...now, told: new Set(now.told).add(id) });
    const timer = setTimeout(moveOn, waitMs);
    return () => clearTimeout(timer);
  }, [id, waitMs]);

  const last = fight && telling?.standing.findLast((each) => each.fight === fight.id);
  return { shown: next ?? last, isNew: next !== undefined };
}

/** Those that are not news: an Undo has brought them back into view, or too many have come after. */
function outdatedAmong(standing: Happening[], before: Telling): Happening[] {
  const untold = standing.filter(({ id }) => !before.told.has(id));
  const isOld = ({ log, time }: Happening): boolean =>
    before.standing.some((had) => had.log === log && had.time > time && before.told.has(had.id));
  return untold.filter(
    (each, index) => isOld(each) || (!each.moment && index < untold.length - MOST_WAITING),
  );
}

/** The entries that undo or redo a command. Neither overrides what someone else has done since. */
import { dequal } from 'dequal/lite';
import type { Copy } from '../log/copies';
import { contentOf } from '../log/entry';
import type { LogEvent } from '../log/fold';
import { stepName } from '../log/records/time';
import { areAlike, type Revision } from '../log/revision';
import type { NewEntry } from './entries';
import { revision } from './revisions';
import type { Table } from './table';
import { isRunHere } from './views';

/** An entry that a command wrote, with its event as that now stands. */
export interface Written {
  entry: Revision;
  /** The same, unless a reroll has written `entry` in its place. */
  first: Revision;
  copy: Copy;
  event: LogEvent;
}

/** Those of these entries that are among one log's events. */
export function writtenAmong(events: LogEvent[], ids: Set<string>): Written[] {
  return events.flatMap((event) =>
    event.copies.flatMap((copy) => {
      const own = copy.revisions.filter(({ id }) => ids.has(id));
      return own[0] ? { entry: own.at(-1) as Revision, first: own[0], copy, event } : [];
    }),
  );
}

function replacedBy({ first, copy }: Written): Revision[] {
  return copy.revisions.filter(({ id }) => first.replaces.includes(id));
}

/** The GM's Undo of a step of time takes it back for everyone, whatever they have made of it. */
function keepsTime(table: Table, written: Written): boolean {
  const { first, event } = written;
  return (
    first.replaces.length === 0 && stepName(event) !== undefined && isRunHere(table, first.log)
  );
}

/** Someone else's change, which stands in the way. What settling has done since does not. */
export function changedSince(
  table: Table,
  written: Written,
  undone: boolean,
): Revision | undefined {
  const { entry, copy } = written;
  const rival = undone ? undefined : playedSince(table, written);
  if (rival) return rival;
  const replaced = replacedBy(written);
  const expected = undone ? [entry] : replaced.length > 0 ? replaced : [{ ...entry, undone: true }];
  const isAsLeft = copy.latest.every((each) => expected.some((other) => areAlike(each, other)));
  if (isAsLeft || keepsTime(table, written)) return undefined;
  return copy.revisions.findLast(
    (each) => each.device !== table.device && !each.bySettling && each.order >= entry.order,
  );
}

/** Another device's playing of an event after this one took its own back, as of a blow's answer. */
function playedSince(table: Table, { copy, event }: Written): Revision | undefined {
  const { first, standing } = event.copy;
  const isSince = first.device !== table.device && first.order > copy.standing.order;
  return isSince && !standing.undone && !stepName(event) ? standing : undefined;
}

export function turnedBack(table: Table, written: Written, undone: boolean): NewEntry[] {
  const { entry, copy, event } = written;
  const { standing, latest } = copy;
  const [before] = replacedBy(written);
  const to = !undone ? entry : (before ?? { ...entry, undone: true, doubt: undefined });
  const own = revision(standing, contentOf(to), latest);
  // The replays are taken back, but each event stays where it was found to belong.
  if (entry.bySettling) return [{ ...own, doubt: standing.doubt, bySettling: true }];

  // Undoing an answer brings back its doubt, and puts back what the answer moved.
  const whereOf = ({ place, when, aside }: Revision): object => ({ place, when, aside });
  const hasMoved = before && !dequal(whereOf(before), whereOf(entry));
  const others = keepsTime(table, written) ? event.copies.filter((other) => other !== copy) : [];
  return [
    { ...own, ...(hasMoved && whereOf(to)), doubt: to.doubt },
    ...others.flatMap((other) => followingGm(other, entry, undone)),
  ];
}

/** The GM takes back the players' copies of a step with their own, and Redo brings those back. */
function followingGm({ standing, latest }: Copy, gmEntry: Revision, undone: boolean): NewEntry[] {
  const wasTakenBack = standing.device === gmEntry.device && standing.order > gmEntry.order;
  const follows = undone ? !standing.undone : standing.undone && wasTakenBack;
  return follows ? [revision(standing, { ...contentOf(standing), undone }, latest)] : [];
}

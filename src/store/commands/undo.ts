/** Undo and Redo of this device's own commands. Neither overrides what someone else did since. */
import { Refusal } from '../../input/refusal';
import type { Copy } from '../../log/copies';
import { contentOf, takesEffect } from '../../log/entry';
import type { LogEvent } from '../../log/fold';
import type { LogId } from '../../log/ids';
import { areAlike, groupBy, type Revision } from '../../log/revision';
import { stepName } from '../../log/records/time';
import type { NewEntry } from '../../table/entries';
import { isRunHere } from '../../table/views';
import { commandOf } from '../command';
import { readEvents, readLatestEvents } from '../queries/events';
import { tableNow, useStore } from '../state';
import { showProgress } from '../storage/progress';
import { enqueue, forgetUndoable, noteFailure, saveNow } from '../storage/save';
import { nextIn, type Scope, type Undoable } from '../undoables';
import { revision } from './history';

/**
 * Each gives the label of what it changed, or nothing if there was nothing or it was not saved.
 * Each throws a `Refusal` if someone else has changed that since, and then moves on past it.
 */
export function undo(scope: Scope): Promise<string | undefined> {
  return turnBack((all) => nextIn(all, scope, false), true);
}

export function redo(scope: Scope): Promise<string | undefined> {
  return turnBack((all) => nextIn(all, scope, true), false);
}

/** For the Undo in a passing message, which must leave alone whatever has been done since. */
export function undoerOfLatest(scope: Scope): () => Promise<string | undefined> {
  const id = nextIn(useStore.getState().undoables, scope, false)?.id;
  return () => turnBack((all) => all.find((each) => each.id === id && !each.undone), true);
}

function turnBack(
  pick: (all: Undoable[]) => Undoable | undefined,
  undone: boolean,
): Promise<string | undefined> {
  return enqueue(async () => {
    const target = pick(useStore.getState().undoables);
    if (!target) return undefined;
    try {
      const written = await findWritten(target);
      const newEntries = written.flatMap((each) => revisionsFor(each, undone));
      const label = `${undone ? 'Undo' : 'Redo'}: ${target.label}`;
      const command = commandOf(label, newEntries, { of: target.id, undone });
      return (await saveNow(command)) ? target.label : undefined;
    } catch (error) {
      if (error instanceof Refusal) {
        await forgetUndoable(target.id);
        throw error;
      }
      noteFailure(error);
      return undefined;
    }
  });
}

/** An entry that a command wrote, with its event as that now stands. */
interface Written {
  entry: Revision;
  /** The same, unless a reroll has written `entry` in its place. */
  first: Revision;
  copy: Copy;
  event: LogEvent;
}

const LOGS_AT_ONCE = 50;

async function findWritten({ changes }: Undoable): Promise<Written[]> {
  const byLog = [...groupBy(changes, ({ log }) => log)];
  const found: Written[][] = [];
  // A few at a time, so that a blast on a horde is undone with progress and no freeze.
  for (let start = 0; start < byLog.length; start += LOGS_AT_ONCE) {
    showProgress(start / byLog.length);
    const some = byLog.slice(start, start + LOGS_AT_ONCE).map(async ([log, own]) => {
      const ids = new Set(own.map(({ wrote }) => wrote));
      const lately = await writtenIn(log, ids, true);
      return lately.length === ids.size ? lately : writtenIn(log, ids, false);
    });
    found.push(...(await Promise.all(some)));
  }
  return [
    ...groupBy(found.flat(), ({ copy }) => `${copy.first.log} ${copy.first.id}`).values(),
  ].map((own) => {
    const inOrder = own.toSorted((one, other) => one.entry.order - other.entry.order);
    return { ...(inOrder.at(-1) as Written), first: (inOrder[0] as Written).entry };
  });
}

/** How each event that a command wrote now stands. */
export async function writtenBy(id: string): Promise<Revision[]> {
  const target = useStore.getState().undoables.find((each) => each.id === id);
  if (!target)
    throw new Refusal(
      'wrong-step',
      'That result is too old to roll again. You can still change it in the log.',
    );
  return (await findWritten(target)).map(({ copy }) => copy.standing);
}

async function writtenIn(log: LogId, ids: Set<string>, latestOnly: boolean): Promise<Written[]> {
  return (await (latestOnly ? readLatestEvents(log) : readEvents(log))).flatMap((event) =>
    event.copies.flatMap((copy) =>
      copy.revisions
        .filter(({ id }) => ids.has(id))
        .map((entry) => ({ entry, first: entry, copy, event })),
    ),
  );
}

function revisionsFor({ entry, first, copy, event }: Written, undone: boolean): NewEntry[] {
  // Undoing the answer to a fork brings back each branch, and so asks the question again.
  const replaced = copy.revisions.filter(({ id }) => first.replaces.includes(id));
  const before = replaced.length > 0 ? replaced : [{ ...entry, undone: true }];
  const [from, to] = undone ? [[entry], before] : [before, [entry]];

  const keepsTime =
    replaced.length === 0 && stepName(event) !== undefined && isRunHere(tableNow(), entry.log);
  if (!keepsTime) refuseIfChanged(copy, from, undone);
  const own = to.map((each) => revision(copy.standing, contentOf(each), copy.latest));
  const others = keepsTime ? event.copies.filter((other) => other !== copy) : [];
  return [...own, ...others.flatMap((other) => followingGm(other, entry, undone))];
}

function refuseIfChanged({ latest, revisions }: Copy, expected: Revision[], undone: boolean): void {
  if (latest.every((each) => expected.some((other) => areAlike(each, other)))) return;
  const { device } = useStore.getState();
  const since = Math.max(...expected.map(({ order }) => order));
  const change = revisions.findLast((each) => each.device !== device && each.order >= since);
  if (!change) return;
  const who = change.gmOf ? 'The GM' : change.author || 'Another player';
  throw new Refusal(
    'wrong-step',
    `${who} has changed “${change.summary}” since, so it was not ${undone ? 'undone' : 'redone'}. You can still change it in the log.`,
  );
}

/** The GM takes back the players' copies of a step with their own, and Redo brings those back. */
function followingGm({ standing, latest }: Copy, gmEntry: Revision, undone: boolean): NewEntry[] {
  const wasTakenBack = standing.device === gmEntry.device && standing.order > gmEntry.order;
  const follows = undone ? takesEffect(standing) : standing.undone && wasTakenBack;
  return follows ? [revision(standing, { ...contentOf(standing), undone }, latest)] : [];
}

/**
 * For the Undo beside a result. It takes back that command, and first whatever was done to the same
 * logs from that result since, such as overruling the death.
 */
export async function takeBack(id: string): Promise<string | undefined> {
  const find = (): Undoable | undefined =>
    useStore.getState().undoables.find((each) => each.id === id && !each.undone);
  const logs = new Set(find()?.changes.map(({ log }) => log));
  let label: string | undefined;
  while (find()) {
    label = await undo((log) => logs.has(log));
    if (label === undefined) break;
  }
  return label;
}

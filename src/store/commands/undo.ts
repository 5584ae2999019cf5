/** Undo and Redo of this device's own commands. Neither overrides what someone else did since. */
import { Refusal } from '../../input/refusal';
import { groupBy, type Revision } from '../../log/revision';
import { commandOf } from '../command';
import { readEvents } from '../queries/events';
import { tableNow, useStore } from '../state';
import { showProgress } from '../storage/progress';
import { enqueue, forgetUndoable, noteFailure, saveNow } from '../storage/save';
import { nextIn, type Scope, type Undoable } from '../undoables';
import { changedSince, turnedBack, writtenAmong, type Written } from '../../table/undo';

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
      for (const each of written) refuseIfChanged(each, undone);
      const newEntries = written.flatMap((each) => turnedBack(tableNow(), each, undone));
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

const LOGS_AT_ONCE = 50;

async function findWritten({ changes }: Undoable): Promise<Written[]> {
  const byLog = [...groupBy(changes, ({ log }) => log)];
  const found: Written[][] = [];
  // A few at a time, so that a blast on a horde is undone with progress and no freeze.
  for (let start = 0; start < byLog.length; start += LOGS_AT_ONCE) {
    showProgress(start / byLog.length);
    const some = byLog.slice(start, start + LOGS_AT_ONCE).map(async ([log, own]) => {
      const ids = new Set(own.map(({ wrote }) => wrote));
      const lately = writtenAmong(await readEvents(log, 'latest'), ids);
      const all = lately.flatMap(({ copy }) => copy.revisions).filter(({ id }) => ids.has(id));
      return all.length === ids.size ? lately : writtenAmong(await readEvents(log), ids);
    });
    found.push(...(await Promise.all(some)));
  }
  return found.flat();
}

/** How each event that a command wrote now stands. */
export async function writtenBy(id: string): Promise<Revision[]> {
  const target = useStore.getState().undoables.find((each) => each.id === id);
  if (!target)
    throw new Refusal('That result is too old to roll again. You can still change it in the log.');
  return (await findWritten(target)).map(({ copy }) => copy.standing);
}

function refuseIfChanged(written: Written, undone: boolean): void {
  const change = changedSince(tableNow(), written, undone);
  if (!change) return;
  const who = change.gmOf ? 'The GM' : change.author || 'Another player';
  throw new Refusal(
    `${who} has changed “${change.summary}” since, so it was not ${undone ? 'undone' : 'redone'}. You can still change it in the log.`,
  );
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

import { contentOf } from '../../log/entry';
import { commandOf, type NewEntry } from '../command';
import { readSlot } from '../storage/logs';
import { enqueue, noteFailure, saveNow } from '../storage/save';
import { useStore } from '../state';
import { nextIn, type Scope, type Undoable } from '../undoables';

/** Each gives the label of what it changed, or nothing if there was nothing or it was not saved. */
export function undo(scope: Scope): Promise<string | undefined> {
  return turnBack(scope, true);
}

export function redo(scope: Scope): Promise<string | undefined> {
  return turnBack(scope, false);
}

function turnBack(scope: Scope, undone: boolean): Promise<string | undefined> {
  return enqueue(async () => {
    const target = nextIn(useStore.getState().undoables, scope, !undone);
    if (!target) return undefined;
    try {
      const newEntries = await Promise.all(
        target.changes.map((change) => revisionFor(change, undone)),
      );
      const label = `${undone ? 'Undo' : 'Redo'}: ${target.label}`;
      const command = commandOf(label, newEntries.flat(), { of: target.id, undone });
      return (await saveNow(command)) ? target.label : undefined;
    } catch (error) {
      noteFailure(error);
      return undefined;
    }
  });
}

async function revisionFor(
  change: Undoable['changes'][number],
  undone: boolean,
): Promise<NewEntry[]> {
  const { log, slot, wrote, replaced } = change;
  const entries = await readSlot(log, slot);
  const written = entries.find(({ id }) => id === wrote);
  const earlier = entries.find(({ id }) => id === replaced);
  if (!written) return [];

  const restored = undone ? (earlier ?? { ...written, undone }) : written;
  return [{ log, slot, mode: 'revise', place: restored.place, content: contentOf(restored) }];
}

/** The labels of what Undo and Redo would change. */
export function useUndoLabels(scope: Scope): { undo?: string; redo?: string } {
  return {
    undo: useStore(({ undoables }) => nextIn(undoables, scope, false)?.label),
    redo: useStore(({ undoables }) => nextIn(undoables, scope, true)?.label),
  };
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

/** Changes to the library that tell the user what became of them. */
import type { LogId } from '../../log/ids';
import type { LibraryKind } from '../../log/records/library';
import { deleteItem, keepItem } from '../../store/commands/library';
import type { Kept } from '../../table/library';
import { notify } from '../../ui/Toast';

/** Says whether there was room. */
export async function keepOrTell(...keeping: Parameters<typeof keepItem>): Promise<boolean> {
  const refusal = await keepItem(...keeping);
  if (refusal) notify(refusal);
  return !refusal;
}

export async function deleteWithUndo(log: LogId, kind: LibraryKind, item: Kept): Promise<void> {
  await deleteItem(log, kind, item.id);
  notify(`Deleted ${item.name}`, {
    label: 'Undo',
    run: () => keepOrTell(log, kind, item, item.id),
  });
}

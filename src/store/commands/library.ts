/** Changing a library. All of it is off the undo list, which takes back only what is in play. */
import type { Data } from '../../engine/fields';
import type { LogId } from '../../log/ids';
import type { LibraryKind } from '../../log/records/library';
import {
  isSameName,
  libraryEntries,
  libraryOf,
  whyNoRoom,
  type LibraryChange,
} from '../../table/library';
import { newId } from '../command';
import { tableNow } from '../state';
import { save } from '../storage/save';

/** Gives the reason, if there is no room. The players read the `summary` of a change to their part. */
export async function changeLibrary(
  log: LogId,
  summary: string,
  changes: LibraryChange[],
): Promise<string | undefined> {
  const refusal = whyNoRoom(tableNow(), log, changes);
  if (!refusal) await save(summary, libraryEntries(tableNow(), log, summary, changes), 'none');
  return refusal;
}

/** With no id, it takes the place of a namesake that is as private as it is. */
export function keepItem(
  log: LogId,
  kind: LibraryKind,
  item: Data & { isPrivate: boolean },
  id?: string,
): Promise<string | undefined> {
  const namesake = libraryOf(tableNow(), log, kind).find(
    (each) => each.isPrivate === item.isPrivate && isSameName(each, item),
  );
  return changeLibrary(log, 'Library changed', [{ kind, id: id ?? namesake?.id ?? newId(), item }]);
}

export async function deleteItem(log: LogId, kind: LibraryKind, id: string): Promise<void> {
  await changeLibrary(log, 'Library changed', [{ kind, id }]);
}

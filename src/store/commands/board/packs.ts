/** Making a pack of a party's library, and setting one beside another party's. */
import { trimmed } from '../../../engine/coerce';
import { keysOf, mapValues, type Data } from '../../../engine/fields';
import type { System } from '../../../engine/system';
import { withoutIds, type Pack } from '../../../files/pack';
import { systemIdOf, type LogId } from '../../../log/ids';
import { LIBRARY_KINDS, libraryList, type LibraryKind } from '../../../log/records/library';
import { isSameName, libraryOf, type LibraryChange } from '../../../table/library';
import { partyRecord } from '../../../table/views';
import { newId } from '../../command';
import { tableNow } from '../../state';

export function packOf(party: LogId): Pack {
  const contents = mapValues(LIBRARY_KINDS, (_, kind) => libraryOf(tableNow(), party, kind));
  const name = partyRecord(tableNow(), party)?.name ?? '';
  return { name, systemId: systemIdOf(party), contents };
}

/** An item of a pack beside what a party has: the same already, a different namesake, or neither. */
export interface Arrival extends Required<LibraryChange> {
  standing: 'new' | 'same' | 'differs';
}

/** One that `differs` has the id of the party's namesake, and is as private as that. */
export function arrivalsOf(pack: Pack, party: LogId, system: System): Arrival[] {
  return keysOf(LIBRARY_KINDS).flatMap((kind: LibraryKind) => {
    const shape = libraryList(system, kind).item;
    const textOf = (item: Data): string => withoutIds(trimmed(shape, item));
    const packed = new Map(pack.contents[kind].map((item) => [textOf(item), item]));
    const own = libraryOf(tableNow(), party, kind).map((item) => ({ item, text: textOf(item) }));
    const owned = new Set(own.map(({ text }) => text));
    // Each of the party's items is the rival of one arrival at most, and of none if the pack has it too.
    const rivals = own.filter(({ text }) => !packed.has(text)).map(({ item }) => item);
    return [...packed].map(([text, item]): Arrival => {
      if (owned.has(text)) return { kind, id: newId(), item, standing: 'same' };
      const place = rivals.findIndex((each) => isSameName(each, item));
      const [rival] = place < 0 ? [] : rivals.splice(place, 1);
      if (!rival) return { kind, id: newId(), item, standing: 'new' };
      const isPrivate = rival.isPrivate || item.isPrivate;
      return { kind, id: rival.id, item: { ...item, isPrivate }, standing: 'differs' };
    });
  });
}

/** What is new comes in. What differs takes its namesake's place only with `replaces`. */
export function comingIn(arrivals: Arrival[], replaces: boolean): Arrival[] {
  return arrivals.filter(
    ({ standing }) => standing === 'new' || (replaces && standing === 'differs'),
  );
}

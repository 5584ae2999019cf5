import { nanoid } from 'nanoid';
import { FORMAT, nextOrder, type Content, type Entry } from '../log/entry';
import type { LogId } from '../log/ids';
import { authorName, readSetting } from './settings';
import { useStore } from './state';

/** An entry to be written. */
export interface NewEntry {
  log: LogId;
  content: Content;
  /** Given where the rules have already used it to name list items, or other devices share it. */
  slot?: string;
  /**
   * `revise` outranks whatever stands in the slot, and sits at `place`. `once` is dropped if the
   * slot is already taken. With neither, the slot must be new.
   */
  mode?: 'revise' | 'once';
  place?: number;
}

/** All that is known of an entry before its transaction. Made first, so that a retry is harmless. */
export type Pending = Omit<Entry, 'seq' | 'revision'> & Pick<NewEntry, 'mode'>;

/** One transaction, and one undo, however many sheets it touches. */
export interface Command {
  id: string;
  /** "Hit to the torso", as in "Undo: Hit to the torso". */
  label: string;
  pending: Pending[];
  /**
   * `none` keeps it off the undo list, and `tables` leaves it to the Tables screen's Undo. With
   * `of`, it is itself the Undo or Redo of that command.
   */
  undo?: 'none' | 'tables' | { of: string; undone: boolean };
}

/** 72 random bits. */
export function newId(): string {
  return nanoid(12);
}

let lastOrder = 0;

export function commandOf(label: string, newEntries: NewEntry[], undo?: Command['undo']): Command {
  const { snapshots, device } = useStore.getState();
  const time = Date.now();
  for (const log in snapshots) lastOrder = Math.max(lastOrder, snapshots[log]?.highest ?? 0);

  const isGm = Object.values(snapshots).some(
    ({ record }) => record.present && record.gm === device,
  );
  const author = readSetting(authorName).trim() || (isGm ? 'GM' : 'Player');

  const pending = newEntries.map(({ log, content, slot = newId(), mode, place }): Pending => {
    const order = (lastOrder = nextOrder(time, lastOrder));
    const stamp = { v: FORMAT, id: newId(), log, device, order, time, author, slot };
    // Through JSON, so that what is stored is exactly what another device would receive.
    const stored = JSON.parse(JSON.stringify(content)) as Content;
    return { ...stored, ...stamp, place: place ?? order, mode };
  });
  return { id: newId(), label, pending, undo };
}

import { nanoid } from 'nanoid';
import { pendingOf, type NewEntry, type Pending } from '../table/entries';
import { authorName, readSetting } from './settings';
import { tableNow } from './state';

/** One transaction, and one undo, however many sheets it touches. */
export interface Command {
  id: string;
  /** "Hit to the torso", as in "Undo: Hit to the torso". */
  label: string;
  pending: Pending[];
  /**
   * `none` keeps it off the undo list, and `tables` leaves it to the Tables screen's Undo. With
   * `of`, it is itself the Undo or Redo of that command. With `joins`, it is undone and redone as
   * a part of that one.
   */
  undo?: 'none' | 'tables' | { of: string; undone: boolean } | { joins: string };
}

/** 72 random bits. */
export function newId(): string {
  return nanoid(12);
}

export function commandOf(label: string, newEntries: NewEntry[], undo?: Command['undo']): Command {
  const stamp = { id: newId(), time: Date.now(), author: readSetting(authorName).trim() };
  return { id: stamp.id, label, pending: pendingOf(tableNow(), newEntries, stamp), undo };
}

import { nanoid } from 'nanoid';
import { pendingOf, type NewEntry } from '../table/entries';
import { authorName, readSetting } from './settings';
import { tableNow } from './state';
import type { Command } from './undoables';

/** 72 random bits. */
export function newId(): string {
  return nanoid(12);
}

export function commandOf(
  label: string,
  newEntries: NewEntry[],
  undo?: Command['undo'],
  table = tableNow(),
): Command {
  const stamp = { id: newId(), time: Date.now(), author: readSetting(authorName).trim() };
  return { id: stamp.id, label, pending: pendingOf(table, newEntries, stamp), undo };
}

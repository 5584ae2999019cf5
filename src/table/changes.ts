/** Entries for changes that no rule makes. */
import { setting, type Effect } from '../engine/effects';
import type { Data, Json } from '../engine/fields';
import { minutesTodayOn } from '../engine/system/pass-time';
import type { System } from '../engine/system';
import { creation, effectsByHand } from '../log/content';
import type { Content } from '../log/entry';
import { shapeOf } from '../log/fold';
import { valuesSeen } from '../log/hand-edits';
import { systemIdOf, type LogId } from '../log/ids';
import type { Character } from '../log/records/character';
import { loadedSystem } from '../systems/registry';
import type { NewEntry } from './entries';
import type { Table } from './table';
import { partyRecord, type CharacterView } from './views';

/** A change to a record that no rule made, such as a new name. */
export function amendment(log: LogId, summary: string, fields: Record<string, Json>): NewEntry {
  return { log, content: { summary, effects: setting(fields) } };
}

/** The same entry, saying what its author saw, so that it can be merged with someone else's change. */
export function byHand(table: Table, entry: NewEntry, seen?: Data): NewEntry {
  const { log, content } = entry;
  const record = seen ?? table.snapshots[log]?.record ?? {};
  const was = valuesSeen(shapeOf(log, loadedSystem(systemIdOf(log))), record, content.effects);
  return { ...entry, content: { ...content, was } };
}

export type Edit = { name: string; sheet: Data; note: string };

/** Stores only what differs from `opened`, so that a hit which arrived meanwhile is left alone. */
export function editEntries(table: Table, opened: CharacterView, edited: Edit): NewEntry[] {
  const { log, system, character } = opened;
  const renaming = edited.name === character.name ? [] : setting({ name: edited.name });
  const effects = [...renaming, ...effectsByHand(system, character.sheet, edited.sheet)];
  if (effects.length === 0 && !edited.note) return [];

  const isRevived = character.sheet.dead && edited.sheet.dead === false;
  const mark = isRevived ? 'overruled' : 'by hand';
  const note = edited.note || undefined;
  const content: Content = { summary: 'Sheet edited', effects, mark, note };
  return [byHand(table, { log, content, saw: opened.reached }, character)];
}

/**
 * Sets a sheet's time of day back to the party's, where it has run ahead. Hours that someone passed
 * before joining a party, or before its fight, are not the hours that the GM passes next.
 */
export function takingPartysHour(table: Table, log: LogId, party: LogId): Effect[] {
  const { sheet } = (table.snapshots[log]?.record ?? {}) as Partial<Character>;
  const minutes = partyRecord(table, party)?.minutes ?? 0;
  const isAhead = sheet !== undefined && minutesTodayOn(sheet) > minutes;
  return isAhead ? [['set', ['sheet', 'minutesToday'], minutes]] : [];
}

/** Puts a character into a party. `fields` are whatever else changes with that. */
export function joiningEntry(
  table: Table,
  log: LogId,
  party: LogId,
  summary: string,
  fields: Data,
): NewEntry {
  const effects = [...setting({ party, ...fields }), ...takingPartysHour(table, log, party)];
  return byHand(table, { log, content: { summary, effects } });
}

export type NewCharacter = { name: string; sheet: Data } & Partial<Omit<Character, 'sheet'>>;

export function creationEntry(log: LogId, system: System, character: NewCharacter): NewEntry {
  const { name, sheet, ...rest } = character;
  const content = creation(system, name, sheet);
  return { log, content: { ...content, effects: [...content.effects, ...setting(rest)] } };
}

import { setting, type Effect } from '../../engine/effects';
import type { Data, Json } from '../../engine/fields';
import { minutesTodayOn } from '../../engine/pass-time';
import type { Character } from '../../log/records/character';
import { effectsByHand } from '../../log/content';
import type { Content } from '../../log/entry';
import { shapeOf } from '../../log/fold';
import { valuesSeen } from '../../log/hand-edits';
import { kindOf, systemIdOf, type LogId } from '../../log/ids';
import type { NewEntry } from '../command';
import { systemOf } from '../storage/logs';
import { save } from '../storage/save';
import { useStore } from '../state';
import { partyRecord, type CharacterView } from '../views';
import { createCharacter } from './new-character';

/** A change to a record that no rule made, such as a new name. */
export function amendment(log: LogId, summary: string, fields: Record<string, Json>): NewEntry {
  return { log, content: { summary, effects: setting(fields) } };
}

/** The same entry, saying what its author saw, so that it can be merged with someone else's change. */
export function byHand(entry: NewEntry, seen?: Data): NewEntry {
  const { log, content } = entry;
  const record = seen ?? useStore.getState().snapshots[log]?.record ?? {};
  const was = valuesSeen(shapeOf(log, systemOf(log)), record, content.effects);
  return { ...entry, content: { ...content, was } };
}

/**
 * Sets a sheet's time of day back to the party's, where it has run ahead. Hours that someone passed
 * before joining a party, or before its fight, are not the hours that the GM passes next.
 */
export function takingPartysHour(log: LogId, party: LogId): Effect[] {
  const { sheet } = (useStore.getState().snapshots[log]?.record ?? {}) as Partial<Character>;
  const minutes = partyRecord(party)?.minutes ?? 0;
  const isAhead = sheet !== undefined && minutesTodayOn(sheet) > minutes;
  return isAhead ? [['set', ['sheet', 'minutesToday'], minutes]] : [];
}

/** Puts a character into a party. `fields` are whatever else changes with that. */
export function joiningEntry(log: LogId, party: LogId, summary: string, fields: Data): NewEntry {
  const effects = [...setting({ party, ...fields }), ...takingPartysHour(log, party)];
  return byHand({ log, content: { summary, effects } });
}

export function duplicateCharacter({ log, character }: CharacterView): Promise<LogId | undefined> {
  const { name, sheet, rules, party, player } = character;
  return createCharacter(systemIdOf(log), { name: `${name} (copy)`, sheet, rules, party, player });
}

/** The home screen restores what was deleted, so Undo is offered only for a foe, who is not there. */
export function setDeleted(log: LogId, isDeleted: boolean): Promise<boolean> {
  const newEntry = amendment(log, isDeleted ? 'Deleted' : 'Restored', { present: !isDeleted });
  const undo = kindOf(log) === 'foe' ? undefined : 'none';
  return save(isDeleted ? 'Delete' : 'Restore', [newEntry], undo);
}

/** Stores only what differs from `opened`, so that a hit which arrived meanwhile is left alone. */
export function editCharacter(
  opened: CharacterView,
  edited: { name: string; sheet: Data; note: string },
): Promise<boolean> {
  const { log, system, character } = opened;
  const renaming = edited.name === character.name ? [] : setting({ name: edited.name });
  const effects = [...renaming, ...effectsByHand(system, character.sheet, edited.sheet)];
  if (effects.length === 0 && !edited.note) return Promise.resolve(true);

  const isRevived = character.sheet.dead && edited.sheet.dead === false;
  const mark = isRevived ? 'overruled' : 'by hand';
  const note = edited.note || undefined;
  const content: Content = { summary: 'Sheet edited', effects, mark, note };
  return save('Edit', [byHand({ log, content, saw: opened.reached }, character)]);
}

/** The log that holds the rules a character plays by. */
export function rulesLogOf({ log, party, character }: CharacterView): LogId {
  return party ? character.party : log;
}

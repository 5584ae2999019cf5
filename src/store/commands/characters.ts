import { setting } from '../../engine/effects';
import type { Data } from '../../engine/fields';
import { effectsByHand } from '../../log/content';
import type { Content } from '../../log/entry';
import { kindOf, systemIdOf, type LogId } from '../../log/ids';
import { amendment, byHand } from '../../table/changes';
import type { CharacterView } from '../../table/views';
import { tableNow } from '../state';
import { save } from '../storage/save';
import { createCharacter } from './new-character';

export function duplicateCharacter({ log, character }: CharacterView): Promise<LogId | undefined> {
  const { name, sheet, rules, party, player } = character;
  return createCharacter(systemIdOf(log), { name: `${name} (copy)`, sheet, rules, party, player });
}

/** The home screen restores what was deleted. The board's Undo reaches a foe too. */
export function setDeleted(log: LogId, isDeleted: boolean): Promise<boolean> {
  const isFoe = kindOf(log) === 'foe';
  const fields = { present: !isDeleted, ...(isFoe && { away: isDeleted ? 'removed' : 'no' }) };
  const newEntry = amendment(log, isDeleted ? 'Deleted' : 'Restored', fields);
  return save(isDeleted ? 'Delete' : 'Restore', [newEntry], isFoe ? undefined : 'none');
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
  return save('Edit', [byHand(tableNow(), { log, content, saw: opened.reached }, character)]);
}

/** The log that holds the rules a character plays by. */
export function rulesLogOf({ log, party, character }: CharacterView): LogId {
  return party ? character.party : log;
}

import { kindOf, systemIdOf, type LogId } from '../../log/ids';
import { amendment, editEntries, type Edit } from '../../table/changes';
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

export function editCharacter(opened: CharacterView, edited: Edit): Promise<boolean> {
  return save('Edit', editEntries(tableNow(), opened, edited));
}

/** The log that holds the rules a character plays by. */
export function rulesLogOf({ log, party, character }: CharacterView): LogId {
  return party ? character.party : log;
}

import { setting } from '../../engine/effects';
import type { Data } from '../../engine/fields';
import type { System } from '../../engine/system';
import { creation } from '../../log/content';
import { logId, type LogId } from '../../log/ids';
import type { Character } from '../../log/records/character';
import { loadSystem } from '../../systems/registry';
import { newId, type NewEntry } from '../command';
import { save } from '../storage/save';

export type NewCharacter = { name: string; sheet: Data } & Partial<Omit<Character, 'sheet'>>;

export function creationEntry(log: LogId, system: System, character: NewCharacter): NewEntry {
  const { name, sheet, ...rest } = character;
  const content = creation(system, name, sheet);
  return { log, content: { ...content, effects: [...content.effects, ...setting(rest)] } };
}

/** Gives the new character's log, if it was saved. */
export async function createCharacter(
  systemId: string,
  character: NewCharacter,
): Promise<LogId | undefined> {
  const log = logId('sheet', systemId, newId());
  const newEntry = creationEntry(log, await loadSystem(systemId), character);
  return (await save(`Create ${character.name}`, [newEntry], 'none')) ? log : undefined;
}

export async function createSample(systemId: string): Promise<LogId | undefined> {
  const [sample] = (await loadSystem(systemId)).samples;
  return sample && createCharacter(systemId, sample);
}

import { logId, type LogId } from '../../log/ids';
import { loadSystem } from '../../systems/registry';
import { creationEntry, type NewCharacter } from '../../table/changes';
import { newId } from '../command';
import { save } from '../storage/save';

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

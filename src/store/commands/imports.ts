import type { Imported } from '../../files/foundry/document';
import { logId, systemIdOf, type LogId } from '../../log/ids';
import { loadSystem } from '../../systems/registry';
import { creationEntry } from './characters';
import { newId } from '../command';
import { save } from '../storage/save';

/** Saves all or none, and gives their logs. Those who play by the party's system join it. */
export async function importCharacters(
  characters: Imported[],
  party: LogId,
): Promise<LogId[] | undefined> {
  const newEntries = await Promise.all(
    characters.map(async ({ systemId, name, sheet }) =>
      creationEntry(logId('sheet', systemId, newId()), await loadSystem(systemId), {
        name,
        sheet,
        party: systemIdOf(party) === systemId ? party : '',
      }),
    ),
  );
  return (await save('Import', newEntries, 'none')) ? newEntries.map(({ log }) => log) : undefined;
}

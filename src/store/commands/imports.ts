import type { Imported } from '../../files/foundry/actor';
import { logId, systemIdOf, type LogId } from '../../log/ids';
import { loadSystem } from '../../systems/registry';
import { creationDraft } from './characters';
import { newId } from '../command';
import { save } from '../storage/save';

/** Saves all or none, and gives their logs. Those who play by the party's system join it. */
export async function importCharacters(
  characters: Imported[],
  party: LogId,
): Promise<LogId[] | undefined> {
  const drafts = await Promise.all(
    characters.map(async ({ systemId, name, sheet }) =>
      creationDraft(logId('sheet', systemId, newId()), await loadSystem(systemId), {
        name,
        sheet,
        party: systemIdOf(party) === systemId ? party : '',
      }),
    ),
  );
  return (await save('Import', drafts, 'none')) ? drafts.map(({ log }) => log) : undefined;
}

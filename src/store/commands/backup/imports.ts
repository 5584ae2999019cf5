/** Characters from another program's files. */
import type { Data } from '../../../engine/fields';
import { updatedSheet } from '../../../files/foundry/update';
import { effectsByHand } from '../../../log/content';
import { kindOf, logId, systemIdOf, type LogId } from '../../../log/ids';
import { loadSystem } from '../../../systems/registry';
import { byHand, creationEntry } from '../../../table/changes';
import type { NewEntry } from '../../../table/entries';
import { newFoeEntries } from '../../../table/foes';
import { characterView } from '../../../table/views';
import { newId } from '../../command';
import { tableNow } from '../../state';
import { save } from '../../storage/save';

export interface Arrival {
  systemId: string;
  name: string;
  sheet: Data;
  /** A character to update, a party on whose board it is a foe, or '' for a new character. */
  target: LogId;
  /** How many foes. */
  count: number;
}

export function isFoe({ target }: Pick<Arrival, 'target'>): boolean {
  return target !== '' && kindOf(target) === 'party';
}

/**
 * Saves all or none, and gives the log where each can now be seen. New characters who play by the
 * system of `party` join it.
 */
export async function importCharacters(
  arrivals: Arrival[],
  party: LogId,
): Promise<LogId[] | undefined> {
  const logs = arrivals.map(({ target, systemId }) => target || logId('sheet', systemId, newId()));
  const newEntries: NewEntry[] = [];
  for (const [index, arrival] of arrivals.entries()) {
    const { systemId, name, sheet, target } = arrival;
    const log = logs[index] as LogId;
    const system = await loadSystem(systemId);
    if (isFoe(arrival)) {
      // A board's foes are added together, so that namesakes among them are numbered apart.
      const group = arrivals.filter((other) => other.target === target);
      if (group[0] === arrival)
        newEntries.push(...newFoeEntries(tableNow(), target, system, ...group));
    } else if (target) {
      newEntries.push(...updateEntries(log, sheet));
    } else {
      const joined = systemIdOf(party) === systemId ? party : '';
      newEntries.push(creationEntry(log, system, { name, sheet, party: joined }));
    }
  }
  // Undo on a new character's sheet must not delete them.
  const undo = arrivals.every(({ target }) => target) ? undefined : 'none';
  return (await save('Import', newEntries, undo)) ? logs : undefined;
}

function updateEntries(log: LogId, imported: Data): NewEntry[] {
  const view = characterView(tableNow(), log);
  if (!view) return [];
  const { system, character } = view;
  const effects = effectsByHand(
    system,
    character.sheet,
    updatedSheet(system, character.sheet, imported),
  );
  return effects.length > 0
    ? [
        byHand(tableNow(), {
          log,
          content: { summary: 'Updated from Foundry', effects, mark: 'by hand' },
        }),
      ]
    : [];
}

/** The GM's foes. Each has a private log of its own, and so a whole sheet. */
import type { System } from '../../../engine/system';
import type { Character } from '../../../log/records/character';
import type { Foes } from '../../../log/records/encounters';
import { logId, systemIdOf, type LogId } from '../../../log/ids';
import {
  clearingEntries,
  leavingEntries,
  newFoeEntries,
  returningEntry,
} from '../../../table/foes';
import { gmEntry, gmRecord } from '../../../table/party';
import { enlistingEntries, promotionEntries } from '../../../table/turns/promotion';
import type { CharacterView } from '../../../table/views';
import { newId } from '../../command';
import { tableNow } from '../../state';
import { save } from '../../storage/save';

export function addFoes(party: LogId, system: System, foes: Foes): Promise<boolean> {
  return save(`Add ${foes.name}`, newFoeEntries(tableNow(), party, system, foes));
}

export function clearGroup(party: LogId, id: string): Promise<boolean> {
  const groups = gmRecord(tableNow(), party).groups.filter((group) => group.id === id);
  return save(`Clear ${groups[0]?.name}`, clearingEntries(tableNow(), party, groups));
}

export function showGroup(party: LogId, id: string, shown: boolean): Promise<boolean> {
  const name = gmRecord(tableNow(), party).groups.find((group) => group.id === id)?.name;
  const summary = shown ? `Showed ${name} to the players` : `Hid ${name} from the players`;
  return save(summary, [gmEntry(party, summary, [['set', ['groups', id, 'shown'], shown]])]);
}

export function promote(view: CharacterView): Promise<boolean> {
  return save(`Promote ${view.character.name}`, promotionEntries(tableNow(), view));
}

export function enlist(view: CharacterView): Promise<boolean> {
  const member = logId('sheet', systemIdOf(view.log), newId());
  return save(
    `Add ${view.character.name} to the party`,
    enlistingEntries(tableNow(), view, member),
  );
}

export function setAway(foes: CharacterView[], away: Character['away']): Promise<boolean> {
  const entries = leavingEntries(foes, away);
  return save(entries[0]?.content.summary ?? '', entries);
}

export function bringBack({ log, character }: CharacterView): Promise<boolean> {
  return save(`Bring back ${character.name}`, [returningEntry(log)]);
}

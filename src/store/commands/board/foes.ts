/** The GM's foes. Each has a private log of its own, and so a whole sheet. */
import type { System } from '../../../engine/system';
import type { Foes } from '../../../log/records/encounters';
import type { LogId } from '../../../log/ids';
import { clearingEntries, newFoeEntries } from '../../../table/foes';
import { gmRecord } from '../../../table/party';
import { tableNow } from '../../state';
import { savePreset } from '../parties';
import { save } from '../../storage/save';

export function addFoes(
  party: LogId,
  system: System,
  foes: Foes,
  keepsTemplate: boolean,
): Promise<boolean> {
  // Apart from the foes, so that undoing them leaves the template.
  if (keepsTemplate) void savePreset(party, 'templates', foes);
  return save(`Add ${foes.name}`, newFoeEntries(tableNow(), party, system, foes));
}

export function clearGroup(party: LogId, id: string): Promise<boolean> {
  const groups = gmRecord(tableNow(), party).groups.filter((group) => group.id === id);
  return save(`Clear ${groups[0]?.name}`, clearingEntries(tableNow(), party, groups));
}

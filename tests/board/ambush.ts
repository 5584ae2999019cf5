// A table whose GM has prepared one encounter.
import type { PreparedFoes } from '../../src/log/records/encounters';
import { newTable } from './table';

export function prepared(name: string, count: number, more = {}): PreparedFoes {
  return { id: name, name, count, input: {}, weapons: [], traits: [], inReserve: false, ...more };
}

export async function tableToPrepare(systemId = 'lethal') {
  const table = {
    ...(await newTable(systemId)),
    ...(await import('../../src/store/commands/board/encounters')),
    ...(await import('../../src/store/commands/board/packs')),
    ...(await import('../../src/store/commands/backup/export')),
  };
  const encounters = () =>
    table.encountersIn(table.gmRecord(table.tableNow(), table.party).encounters, table.system);
  return { ...table, encounters, ambush: () => encounters()[0] };
}

export async function tableWithAmbush(systemId = 'lethal') {
  const table = await tableToPrepare(systemId);
  const id = (await table.saveEncounter(table.party, { name: 'The chapel ambush' }))!;
  for (const foes of [
    prepared('Zealots', 2, { weapons: [{ id: 'blade', name: 'Heirloom blade' }] }),
    prepared('Gunner', 1),
    prepared('Plaguebearers', 3, { inReserve: true }),
  ]) {
    await table.saveGroup(table.party, id, foes);
  }
  return table;
}

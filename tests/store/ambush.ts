// A table whose GM has prepared one encounter.
import type { PreparedFoes } from '../../src/log/records/encounters';
import type { LibraryKind } from '../../src/log/records/library';
import { newTable } from './board';

export function prepared(name: string, count: number, more = {}): PreparedFoes {
  return { id: name, name, count, input: {}, weapons: [], traits: [], inReserve: false, ...more };
}

export async function tableToPrepare(systemId = 'lethal') {
  const table = {
    ...(await newTable(systemId)),
    ...(await import('../../src/store/commands/board/encounters')),
    ...(await import('../../src/store/commands/board/packs')),
    ...(await import('../../src/table/library')),
    ...(await import('../../src/store/commands/backup/export')),
  };
  const items = (kind: LibraryKind) => table.libraryOf<any>(table.tableNow(), table.party, kind);
  return { ...table, items, ambush: () => items('encounters')[0] };
}

export async function tableWithAmbush(systemId = 'lethal') {
  const table = await tableToPrepare(systemId);
  const groups = [
    prepared('Zealots', 2, { weapons: [{ id: 'blade', name: 'Heirloom blade' }] }),
    prepared('Gunner', 1),
    prepared('Plaguebearers', 3, { inReserve: true }),
  ];
  await table.keepItem(table.party, 'encounters', {
    name: 'The chapel ambush',
    groups,
    isPrivate: true,
  });
  return table;
}

/** The end of a party's fight. */
import { kindOf, type LogId } from '../../log/ids';
import { defineBatch, entriesOf } from '../batch';
import { amendment } from '../changes';
import type { NewEntry } from '../entries';
import { cardsOf, clearingEntries, crowdOf, encounterEndEntries } from '../foes';
import { rosterEntry } from '../report/foes-toll';
import { lapsingEntries } from '../several/sights';
import type { Table } from '../table';
import { partyRecord } from '../views';
import { changedSheet } from './rounds';

export function fightEndEntries(table: Table, party: LogId, clearsFoes: boolean): NewEntry[] {
  const ending = amendment(party, 'Fight ended', { fight: null });
  return [
    ending,
    ...lapsingEntries(table, party),
    rosterEntry(table, party),
    ...(clearsFoes ? clearingEntries(table, party) : []),
    ...encounterEndEntries(table, party, clearsFoes),
  ];
}

export const endFightBatch = defineBatch(
  'endFight',
  function* (table, party: LogId, clearsFoes: boolean) {
    if (!partyRecord(table, party)?.fight) return { label: '', entries: [] };
    const logs = [...cardsOf(table, party), ...(clearsFoes ? [] : crowdOf(table, party))];
    const played = yield* table.takeAll(
      logs.map((log) => ({ log, action: 'endFight', isForAll: true })),
    );
    const kept = played.filter(
      (each) =>
        changedSheet(each) ||
        each.request.view.character.sheet.turnCounted ||
        kindOf(each.request.view.log) === 'sheet',
    );
    return {
      label: 'End the fight',
      entries: [...entriesOf(kept), ...fightEndEntries(table, party, clearsFoes)],
    };
  },
);

/** A party's fight: its start and its end. */
import type { Effect } from '../../engine/effects';
import { kindOf, type LogId } from '../../log/ids';
import { defineBatch, entriesOf } from '../batch';
import { amendment } from '../changes';
import type { NewEntry } from '../entries';
import { cardsOf, clearingEntries, crowdOf, encounterEndEntries, foesOf } from '../foes';
import { nextName } from '../requests';
import { rosterEntry } from '../report/foes-toll';
import { lapsingEntries } from '../several/sights';
import type { Table } from '../table';
import { characterView, membersOf, partyRecord } from '../views';
import { changedSheet } from './rounds';

const TURN_TO_COME: Effect = ['set', ['sheet', 'turnCounted'], false];

/**
 * Each member's log notes the start too. A phone that began a fight of its own meanwhile is found
 * out by that, since each sheet is settled from its own log alone.
 */
export function fightStartEntries(table: Table, party: LogId): NewEntry[] {
  const { days = 0, minutes = 0 } = partyRecord(table, party) ?? {};
  const id = nextName(table, party);
  const summary = 'Fight started';
  const members = membersOf(table, party).flatMap((log): NewEntry[] => {
    const view = characterView(table, log);
    if (!view) return [];
    // Both are set even where they look right here, since the phone may know otherwise.
    const effects: Effect[] = [TURN_TO_COME, ['set', ['sheet', 'minutesToday'], minutes]];
    const when = { day: view.character.clock.day, date: days, fight: id, round: 1 };
    return [{ log, when, content: { summary, effects } }];
  });
  const foes = foesOf(table, party)
    .filter((log) => characterView(table, log)?.character.sheet.turnCounted)
    .map((log) => ({ log, content: { summary, effects: [TURN_TO_COME] } }));
  const when = { day: days, date: days, fight: id, round: 1 };
  return [{ ...amendment(party, summary, { fight: { id, round: 1 } }), when }, ...members, ...foes];
}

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

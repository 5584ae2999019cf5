/** The start of a party's fight, which any attack can bring about. */
import type { Effect } from '../../engine/effects';
import type { LogId } from '../../log/ids';
import { amendment } from '../changes';
import type { NewEntry } from '../entries';
import { foesOf } from '../foes';
import { nextName } from '../requests';
import type { Table } from '../table';
import { characterView, membersOf, partyRecord } from '../views';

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

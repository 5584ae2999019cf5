/** What the GM's device keeps up to date by itself, with no rule played and nothing to undo. */
import { difference } from '../../engine/effects';
import { weaponsOf } from '../../engine/fight';
import type { LogId } from '../../log/ids';
import { MOST_WEAPON_LETTERS, partyShape, type Party } from '../../log/records/party';
import { shownFoe } from '../attacks/targets';
import type { NewEntry } from '../entries';
import { foesOf } from '../foes';
import { gmRecord, seatedMembers, seatingEntry } from '../party';
import { sightEntries } from '../several/sights';
import type { Table } from '../table';
import { runningFight } from '../turn-facts';
import { characterView, partyRecord } from '../views';
import { boardTurns, fightEntries } from '../turns/order';
import { blowClearingEntries } from './blows';

function shownFoesOf(table: Table, party: LogId): Party['shownFoes'] {
  return gmRecord(table, party)
    .groups.filter(({ shown }) => shown)
    .map(({ id, name }) => {
      const views = foesOf(table, party, id).flatMap((log) => characterView(table, log) ?? []);
      const weapons = new Set(
        views.flatMap(({ character }) => weaponsOf(character.sheet)).map((weapon) => weapon.name),
      );
      return {
        id,
        name,
        weapons: [...weapons].join(', ').slice(0, MOST_WEAPON_LETTERS),
        foes: views.map(shownFoe),
      };
    });
}

/** Gives each newcomer the next seat, so that no later arrival can come before them. */
function seatingEntries(table: Table, party: LogId): NewEntry[] {
  const members = seatedMembers(table, party);
  const { seats } = gmRecord(table, party);
  const isSettled = members.every((log) => seats.some(({ id }) => id === log));
  return isSettled ? [] : [seatingEntry(party, members)];
}

/**
 * Seats newcomers, calls on witnesses, clears old blows, and tells the phones what they cannot work
 * out: where a player's own initiative falls, which foes are out, and what the GM has shown.
 */
export function upkeepEntries(table: Table, party: LogId): NewEntry[] {
  const record = partyRecord(table, party);
  if (!record) return [];
  const fight = runningFight(table, party);
  const { order } = boardTurns(table, party);
  const shownFoes = shownFoesOf(table, party);
  const effects = difference(partyShape(undefined), record, { ...record, shownFoes });
  return [
    ...seatingEntries(table, party),
    ...sightEntries(table, party),
    ...blowClearingEntries(table, party),
    ...(fight ? fightEntries(table, party, 'Turn order updated', { fight, order }) : []),
    ...(effects.length > 0 ? [{ log: party, content: { summary: 'Foes shown', effects } }] : []),
  ];
}

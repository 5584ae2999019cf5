/** The GM's foes. Each has a private log of its own, and so a whole sheet. */
import { setting } from '../engine/effects';
import type { Data } from '../engine/fields';
import { range, sum } from '../engine/numbers';
import { isUp } from '../engine/status';
import type { System } from '../engine/system';
import { murmur } from '../log/hash';
import { gmLogOf, kindOf, logId, systemIdOf, type LogId } from '../log/ids';
import { AWAY_NAMES, type Character } from '../log/records/character';
import { foeSheet, MOST_FOES, type Foes } from '../log/records/encounters';
import type { Snapshot } from '../log/fold/snapshot';
import { defineBatch, entriesOf } from './batch';
import { amendment, creationEntry } from './changes';
import type { NewEntry } from './entries';
import { gmEntry, gmRecord, seatedMembers } from './party';
import { nextName } from './requests';
import type { Table } from './table';
import { characterView, snapshotsOf, type CharacterView } from './views';

/** With a `sheet`, as from an imported file, the foe form is not used. */
export type NewFoes = Pick<Foes, 'name' | 'count'> & Partial<Foes> & { sheet?: Data };

/** A foe's log ends in the number on its tile. */
export function numberOf(foe: LogId): number {
  return Number(foe.slice(foe.lastIndexOf('-') + 1));
}

/** Every part of the board asks at every change, so they are sorted once for each. */
const sortedFoes = new WeakMap<Table['snapshots'], Snapshot<Character>[]>();

/** Every foe on the board, by number. Given a group, only its own; given '', only the promoted. */
export function foesOf(table: Table, party: LogId, group?: string): LogId[] {
  const foes =
    sortedFoes.get(table.snapshots) ??
    snapshotsOf<Character>(table, 'foe')
      .filter(({ record }) => record.present && !record.retired)
      .toSorted(
        ({ log: one }, { log: other }) => numberOf(one) - numberOf(other) || (one < other ? -1 : 1),
      );
  sortedFoes.set(table.snapshots, foes);
  return foes
    .filter(
      ({ record }) => record.party === party && (group === undefined || record.group === group),
    )
    .map(({ log }) => log);
}

/** Those who have a card: the members, and then the promoted foes. */
export function cardsOf(table: Table, party: LogId): LogId[] {
  return [...seatedMembers(table, party), ...foesOf(table, party, '')];
}

/** The foes who have only a tile, group by group. */
export function crowdOf(table: Table, party: LogId): LogId[] {
  return gmRecord(table, party).groups.flatMap(({ id }) => foesOf(table, party, id));
}

export function whyTooMany(table: Table, party: LogId, count: number): string | undefined {
  const present = foesOf(table, party).length;
  if (present + count <= MOST_FOES) return undefined;
  const limit = `A fight can hold ${MOST_FOES.toLocaleString('en')} foes`;
  return present === 0
    ? `${limit}.`
    : `${limit}, and there is room for ${MOST_FOES - present} more.`;
}

export function headcount(groups: { count: number }[]): number {
  return sum(groups.map(({ count }) => count));
}

/** The highest number that a foe of this name has. The promoted count, though they are in no group. */
function lastNumberOf(table: Table, party: LogId, name: string): number {
  const groups = gmRecord(table, party).groups.filter((group) => group.name === name);
  const namesakes = foesOf(table, party).filter((log) => {
    const foe = table.snapshots[log]?.record as Character;
    const isNamed = [name, `${name} ${numberOf(log)}`].includes(foe.name);
    return isNamed || groups.some(({ id }) => id === foe.group);
  });
  return Math.max(0, ...namesakes.map(numberOf));
}

export function newFoeEntries(
  table: Table,
  party: LogId,
  system: System,
  ...groups: NewFoes[]
): NewEntry[] {
  const refusal = whyTooMany(table, party, headcount(groups));
  if (refusal) throw new Error(refusal);

  return groups.flatMap((foes, index) => {
    const { name, count } = foes;
    // Reinforcements go on counting, so that no two foes have one name.
    const isNamesake = (other: { name: string }): boolean => other.name === name;
    const last =
      lastNumberOf(table, party, name) + headcount(groups.slice(0, index).filter(isNamesake));
    const group = murmur(`${nextName(table, gmLogOf(party))} ${index} ${name} ${count}`);
    const sheet = foes.sheet ?? foeSheet(system, foes);
    const creations = range(last + 1, last + count).map((number) =>
      creationEntry(logId('foe', systemIdOf(party), `${group}-${number}`), system, {
        name: last + count === 1 ? name : `${name} ${number}`,
        sheet,
        party,
        group,
      }),
    );
    return [gmEntry(party, `Added ${name}`, [['set', ['groups', group], { name }]]), ...creations];
  });
}

/** Takes these groups off the board. Foes who were promoted out of them stay. */
export function clearingEntries(
  table: Table,
  party: LogId,
  groups = gmRecord(table, party).groups,
): NewEntry[] {
  return groups.flatMap(({ id, name }) => {
    const foes = foesOf(table, party, id);
    const views = foes.flatMap((log) => characterView(table, log) ?? []);
    const away = views.filter(({ character }) => character.away !== 'no').length;
    const down = views.filter(({ status }) => !isUp(status)).length - away;
    const score =
      foes.length > 0
        ? `: ${down} of ${foes.length} down${away > 0 ? `, ${away} gave up` : ''}`
        : '';
    return [
      gmEntry(party, `Cleared ${name}${score}`, [['drop', ['groups', id]]]),
      ...foes.map((log) => amendment(log, 'Cleared', { present: false })),
    ];
  });
}

/** At a fight's end the board forgets the encounter's name, and its reserve goes with the foes. */
export function encounterEndEntries(table: Table, party: LogId, clearsFoes: boolean): NewEntry[] {
  const { encounter, reserve } = gmRecord(table, party);
  if (!encounter && reserve.length === 0) return [];
  const ended = setting({ encounter: '', ...(clearsFoes && { reserve: [] }) });
  return [gmEntry(party, 'Encounter ended', ended)];
}

/** Has foes flee or surrender or, with `no`, come back into the fight. */
export function leavingEntries(foes: CharacterView[], away: Character['away']): NewEntry[] {
  const summary = away === 'no' ? 'Back in the fight' : AWAY_NAMES[away];
  return foes
    .filter(
      ({ log, character, status }) =>
        kindOf(log) === 'foe' && !status.dead && character.away !== away,
    )
    .map(({ log }) => amendment(log, summary, { away }));
}

/** The promoted foes who have been put away. Time passes for them, and they can be brought back. */
export function nemesesOf(table: Table, party: LogId): LogId[] {
  return snapshotsOf<Character>(table, 'foe')
    .filter(({ record }) => record.present && record.retired && record.party === party)
    .map(({ log }) => log);
}

/** Takes a promoted foe off the board with his wounds. For him, the fight is over. */
export const putAwayBatch = defineBatch('putAway', function* (table, _party: LogId, foe: LogId) {
  const name = table.view(foe)?.character.name;
  const played = yield* table.takeAll([{ log: foe, action: 'endFight', isRolledByApp: true }]);
  return {
    label: `Put ${name} away`,
    entries: [...entriesOf(played), amendment(foe, 'Put away', { retired: true })],
  };
});

export function returningEntry(foe: LogId): NewEntry {
  return amendment(foe, 'Brought back', { retired: false, away: 'no' });
}

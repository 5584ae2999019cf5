/** The GM's foes. Each has a private log of its own, and so a whole sheet. */
import type { Data } from '../../../engine/fields';
import { range, sum } from '../../../engine/numbers';
import type { System } from '../../../engine/system';
import type { Character } from '../../../log/records/character';
import type { Snapshot } from '../../../log/snapshot';
import { foeSheet, MOST_FOES, type Foes } from '../../../log/records/encounters';
import { logId, systemIdOf, type LogId } from '../../../log/ids';
import { amendment } from '../characters';
import { creationEntry } from '../new-character';
import { setting } from '../../../engine/effects';
import { newId, type NewEntry } from '../../command';
import { gmEntry, gmRecord, savePreset, seatedMembers } from '../parties';
import { save } from '../../storage/save';
import { useStore, type State } from '../../state';
import { characterView, snapshotsOf } from '../../views';

/** With a `sheet`, as from an imported file, the foe form is not used. */
export type NewFoes = Pick<Foes, 'name' | 'count'> & Partial<Foes> & { sheet?: Data };

/** A foe's log ends in the number on its tile. */
export function numberOf(foe: LogId): number {
  return Number(foe.slice(foe.lastIndexOf('-') + 1));
}

/** Every part of the board asks at every change, so they are sorted once for each. */
const sortedFoes = new WeakMap<State['snapshots'], Snapshot<Character>[]>();

/** Every foe on the board, by number. Given a group, only its own; given '', only the promoted. */
export function foesOf(party: LogId, group?: string, state: State = useStore.getState()): LogId[] {
  const foes =
    sortedFoes.get(state.snapshots) ??
    snapshotsOf<Character>('foe', state)
      .filter(({ record }) => record.present)
      .toSorted(
        ({ log: one }, { log: other }) => numberOf(one) - numberOf(other) || (one < other ? -1 : 1),
      );
  sortedFoes.set(state.snapshots, foes);
  return foes
    .filter(
      ({ record }) => record.party === party && (group === undefined || record.group === group),
    )
    .map(({ log }) => log);
}

/** Those who have a card: the members, and then the promoted foes. */
export function cardsOf(party: LogId, state: State = useStore.getState()): LogId[] {
  return [...seatedMembers(party, state), ...foesOf(party, '', state)];
}

/** The foes who have only a tile, group by group. */
export function crowdOf(party: LogId): LogId[] {
  return gmRecord(party).groups.flatMap(({ id }) => foesOf(party, id));
}

export function whyTooMany(party: LogId, count: number): string | undefined {
  const present = foesOf(party).length;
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
function lastNumberOf(party: LogId, name: string): number {
  const groups = gmRecord(party).groups.filter((group) => group.name === name);
  const namesakes = foesOf(party).filter((log) => {
    const foe = useStore.getState().snapshots[log]?.record as Character;
    const isNamed = [name, `${name} ${numberOf(log)}`].includes(foe.name);
    return isNamed || groups.some(({ id }) => id === foe.group);
  });
  return Math.max(0, ...namesakes.map(numberOf));
}

export function newFoeEntries(party: LogId, system: System, ...groups: NewFoes[]): NewEntry[] {
  const refusal = whyTooMany(party, headcount(groups));
  if (refusal) throw new Error(refusal);

  return groups.flatMap((foes, index) => {
    const { name, count } = foes;
    // Reinforcements go on counting, so that no two foes have one name.
    const isNamesake = (other: { name: string }): boolean => other.name === name;
    const last = lastNumberOf(party, name) + headcount(groups.slice(0, index).filter(isNamesake));
    const group = newId();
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

export function addFoes(
  party: LogId,
  system: System,
  foes: Foes,
  keepsTemplate: boolean,
): Promise<boolean> {
  // Apart from the foes, so that undoing them leaves the template.
  if (keepsTemplate) void savePreset(party, 'templates', foes);
  return save(`Add ${foes.name}`, newFoeEntries(party, system, foes));
}

export function clearGroup(party: LogId, id: string): Promise<boolean> {
  const groups = gmRecord(party).groups.filter((group) => group.id === id);
  return save(`Clear ${groups[0]?.name}`, clearingEntries(party, groups));
}

/** Takes these groups off the board. Foes who were promoted out of them stay. */
export function clearingEntries(party: LogId, groups = gmRecord(party).groups): NewEntry[] {
  return groups.flatMap(({ id, name }) => {
    const foes = foesOf(party, id);
    const down = foes.filter((log) => characterView(log)?.status.down).length;
    const score = foes.length > 0 ? `: ${down} of ${foes.length} down` : '';
    return [
      gmEntry(party, `Cleared ${name}${score}`, [['drop', ['groups', id]]]),
      ...foes.map((log) => amendment(log, 'Cleared', { present: false })),
    ];
  });
}

/** At a fight's end the board forgets the encounter's name, and its reserve goes with the foes. */
export function encounterEndEntries(party: LogId, clearsFoes: boolean): NewEntry[] {
  const { encounter, reserve } = gmRecord(party);
  if (!encounter && reserve.length === 0) return [];
  const ended = setting({ encounter: '', ...(clearsFoes && { reserve: [] }) });
  return [gmEntry(party, 'Encounter ended', ended)];
}

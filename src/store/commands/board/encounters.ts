/** Fights that are prepared beforehand. They are in the GM's private log until they are started. */
import { coerce } from '../../../engine/coerce';
import type { Effect } from '../../../engine/effects';
import type { System } from '../../../engine/system';
import {
  encountersShape,
  foesShape,
  MOST_FOES,
  type Encounter,
  type PreparedFoes,
} from '../../../log/records/encounters';
import type { GmRecord } from '../../../log/records/gm';
import { systemIdOf, type LogId } from '../../../log/ids';
import { loadSystem } from '../../../systems/registry';
import { headcount, newFoeEntries, whyTooMany } from '../../../table/foes';
import { gmEntry, gmRecord } from '../../../table/party';
import { fightStartEntries } from '../../../table/turns/fight';
import { partyRecord } from '../../../table/views';
import { newId } from '../../command';
import { loadFoes } from '../../queries/foes';
import { tableNow } from '../../state';
import { save } from '../../storage/save';

/** Off the undo list, since the board's Undo takes back only what is on the board. */
function prepare(party: LogId, summary: string, effect: Effect): Promise<boolean> {
  return save(summary, [gmEntry(party, summary, [effect])], 'none');
}

export function encountersIn(stored: GmRecord['encounters'], system: System): Encounter[] {
  return coerce(encountersShape(system), stored);
}

/** Makes an encounter, or puts back one that was deleted. Gives its id, if it was saved. */
export async function saveEncounter(
  party: LogId,
  { id = newId(), name, groups = [] }: Partial<Encounter> & { name: string },
): Promise<string | undefined> {
  const effect: Effect = ['set', ['encounters', id], { name, groups }];
  return (await prepare(party, `Prepared ${name}`, effect)) ? id : undefined;
}

export function renameEncounter(party: LogId, id: string, name: string): Promise<boolean> {
  return prepare(party, `Renamed ${name}`, ['set', ['encounters', id, 'name'], name]);
}

export function deleteEncounter(party: LogId, { id, name }: Encounter): Promise<boolean> {
  return prepare(party, `Deleted ${name}`, ['drop', ['encounters', id]]);
}

export function saveGroup(party: LogId, encounter: string, foes: PreparedFoes): Promise<boolean> {
  const path = ['encounters', encounter, 'groups', foes.id];
  return prepare(party, `Prepared ${foes.name}`, ['set', path, foes]);
}

export function removeGroup(party: LogId, encounter: string, foes: PreparedFoes): Promise<boolean> {
  const path = ['encounters', encounter, 'groups', foes.id];
  return prepare(party, `Removed ${foes.name}`, ['drop', path]);
}

export function whyTooLarge(groups: PreparedFoes[]): string | undefined {
  if (headcount(groups) <= MOST_FOES) return undefined;
  return `An encounter can hold ${MOST_FOES.toLocaleString('en')} foes in all.`;
}

/**
 * Puts its foes on the board and the rest in reserve, and starts a fight if none is running. The
 * encounter stays as it is, to be used again. Gives the reason, if it cannot start.
 */
export async function startEncounter(
  party: LogId,
  { name, groups }: Encounter,
): Promise<string | undefined> {
  if (groups.length === 0) return 'This encounter has no foes yet.';
  const [system] = await Promise.all([loadSystem(systemIdOf(party)), loadFoes(party)]);
  const firstWave = groups.filter(({ inReserve }) => !inReserve);
  const refusal = whyTooMany(tableNow(), party, headcount(firstWave));
  if (refusal) return refusal;

  const reserve = groups
    .filter(({ inReserve }) => inReserve)
    .map((foes): Effect => ['set', ['reserve', newId()], foes]);
  await save(`Start ${name}`, [
    gmEntry(party, `Started ${name}`, [['set', ['encounter'], name], ...reserve]),
    ...newFoeEntries(tableNow(), party, system, ...firstWave),
    ...(partyRecord(tableNow(), party)?.fight ? [] : fightStartEntries(tableNow(), party)),
  ]);
  return undefined;
}

/** Gives the reason, if they cannot come in. */
export async function bringIn(party: LogId, id: string): Promise<string | undefined> {
  const system = await loadSystem(systemIdOf(party));
  const waiting = gmRecord(tableNow(), party).reserve.find((each) => each.id === id);
  const refusal = waiting && whyTooMany(tableNow(), party, waiting.count);
  if (!waiting || refusal) return refusal;

  await save(`Bring in ${waiting.name}`, [
    gmEntry(party, `${waiting.name} left the reserve`, [['drop', ['reserve', id]]]),
    ...newFoeEntries(tableNow(), party, system, coerce(foesShape(system), waiting)),
  ]);
  return undefined;
}

export function dismissReserve(
  party: LogId,
  { id, name }: GmRecord['reserve'][number],
): Promise<boolean> {
  const summary = `Dismiss ${name}`;
  return save(summary, [gmEntry(party, summary, [['drop', ['reserve', id]]])]);
}

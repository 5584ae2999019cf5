/** Bringing a prepared fight onto the board. */
import { coerce } from '../../../engine/coerce';
import type { Effect } from '../../../engine/effects';
import { foesShape, whyTooLarge, type Encounter } from '../../../log/records/encounters';
import type { GmRecord } from '../../../log/records/gm';
import { systemIdOf, type LogId } from '../../../log/ids';
import { loadSystem } from '../../../systems/registry';
import { headcount, newFoeEntries, whyTooMany } from '../../../table/foes';
import { gmEntry, gmRecord } from '../../../table/party';
import { fightStartEntries } from '../../../table/turns/fight-start';
import { partyRecord } from '../../../table/views';
import { newId } from '../../command';
import { loadFoes } from '../../queries/foes';
import { tableNow } from '../../state';
import { save } from '../../storage/save';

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
  const refusal = whyTooLarge(groups) ?? whyTooMany(tableNow(), party, headcount(firstWave));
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
  const refusal = waiting && whyTooMany(tableNow(), party, waiting.count ?? 1);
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

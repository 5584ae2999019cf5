/** A death, a burning or a fearsome foe calls for a test from all who are awake to see it. */
import type { Effect } from '../../engine/effects';
import type { Prompt } from '../../engine/status';
import type { CalledTest } from '../../engine/system';
import { addToDigest } from '../../log/hash';
import { kindOf, type LogId } from '../../log/ids';
import type { NewEntry } from '../entries';
import { foesOf } from '../foes';
import { viewsOf } from '../medics';
import { gmEntry, gmRecord, seatedMembers } from '../party';
import type { Table } from '../table';
import { HIDDEN_FOE } from '../turn-order';
import { partyRecord, type CharacterView } from '../views';
import { callingEffects, closingEntries, openCalls, testPrompt, type Call } from './calls';

const PREFIX = 'sight:';

export interface Sight {
  /** The call's name. Phones can read it, so it is a hash and names no foe. */
  id: string;
  victim: CharacterView;
  prompt: Prompt;
}

export function sightsOn(table: Table, party: LogId): Sight[] {
  const victims = viewsOf(table, [...seatedMembers(table, party), ...foesOf(table, party)]);
  const scenes = victims.flatMap((victim) =>
    victim.status.scenes
      .filter(({ alliesOnly }) => !alliesOnly || kindOf(victim.log) === 'sheet')
      .map(({ id, prompt }) => ({
        id: PREFIX + addToDigest(0, `${victim.log} ${id}`).toString(36),
        victim,
        prompt,
      })),
  );
  return [...scenes, ...fearsOn(table, party, victims)];
}

/** One for each group of fearsome foes in each fight, for as long as any of the group is up. */
function fearsOn(table: Table, party: LogId, views: CharacterView[]): Sight[] {
  const fight = partyRecord(table, party)?.fight;
  if (!fight) return [];
  const fears = new Map<string, Sight>();
  for (const victim of views) {
    const { log, system, character, status } = victim;
    const rating = Number(character.sheet.fear);
    const test = kindOf(log) === 'foe' && !status.down && rating > 0 && system.tests.fear?.(rating);
    if (!test) continue;
    // A foe's log is named after the group that it came in, even once it has been promoted.
    const group = log.slice(0, log.lastIndexOf('-'));
    const id = PREFIX + addToDigest(0, `${group} fear ${fight.id}`).toString(36);
    if (!fears.has(id))
      fears.set(id, { id, victim, prompt: testPrompt(victim, test as CalledTest) });
  }
  return [...fears.values()];
}

/**
 * Calls each sight once, so that nobody who wakes or joins later is asked. Takes the call back if the
 * sight has gone before everyone has rolled, as when the death is undone or the foes are cleared.
 */
export function sightEntries(table: Table, party: LogId): NewEntry[] {
  const sights = sightsOn(table, party);
  const called = new Set(gmRecord(table, party).witnessed.map(({ id }) => id));
  const fresh = sights.filter(({ id }) => !called.has(id));
  const gone = (partyRecord(table, party)?.calls ?? []).filter(
    ({ call }) => call.startsWith(PREFIX) && !sights.some(({ id }) => id === call),
  );
  if (fresh.length + gone.length === 0) return [];

  const awake = viewsOf(table, seatedMembers(table, party)).filter(({ status }) => status.awake);
  const effects = fresh.flatMap(({ id, victim, prompt }) => {
    // Version 0.2 noted each witness who had rolled.
    const witnesses = awake
      .map(({ log }) => log)
      .filter((log) => log !== victim.log && !called.has(`${id} ${log}`));
    const name = kindOf(victim.log) === 'sheet' ? victim.character.name : HIDDEN_FOE;
    return callingEffects(id, { ...prompt, label: `${prompt.label}: ${name}` }, witnesses);
  });
  const noted = [
    ...fresh.map(({ id }): Effect => ['set', ['witnessed', id], {}]),
    ...gone.map(({ call }): Effect => ['drop', ['witnessed', call]]),
  ];
  return [
    ...(effects.length > 0 ? [{ log: party, content: { summary: 'Witnesses', effects } }] : []),
    ...closingEntries(party, gone),
    gmEntry(party, 'Witnesses', noted),
  ];
}

/** The tests that the GM called for are not owed past the end of the fight. */
export function lapsingEntries(table: Table, party: LogId): NewEntry[] {
  const calls = partyRecord(table, party)?.calls ?? [];
  return closingEntries(
    party,
    calls.filter(({ call }) => !call.startsWith(PREFIX)),
  );
}

/** The calls that would go if these foes were cleared from the board. */
export function callsAbout(table: Table, party: LogId, foes: LogId[]): Call[] {
  const sights = sightsOn(table, party).filter(({ victim }) => foes.includes(victim.log));
  return openCalls(table, party).filter(({ call }) => sights.some(({ id }) => id === call));
}

/**
 * What a fight records of its turns: whose have begun, ended or been delayed. Each fact names its
 * fight and round, so devices can add them in any order, and one that arrives late does no harm.
 */
import type { Effect } from '../engine/effects';
import { takesEffect, type Entry } from '../log/entry';
import { murmur } from '../log/hash';
import { kindOf, type LogId } from '../log/ids';
import type { Character } from '../log/records/character';
import { hasTurnOrder, type Fight } from '../log/records/party';
import type { NewEntry } from './entries';
import type { Table } from './table';
import { partyRecord, snapshotsOf, type CharacterView } from './views';

export const TURN_FACTS = ['begun', 'ended', 'delayed'] as const;
export type TurnFact = (typeof TURN_FACTS)[number];

type Round = Pick<Fight, 'id' | 'round'>;

/** A promoted foe's log must not reach the phones, so its place goes by a hash of that. */
export function placeIdOf({ log, character }: Pick<CharacterView, 'log' | 'character'>): string {
  return kindOf(log) === 'sheet' ? log : character.group || murmur(log);
}

function keyOf({ id, round }: Round, place: string): string {
  return `${round}:${id}:${place}`;
}

/** The places of which this is true in the fight's round, the earliest first. */
export function placesThat(fight: Fight, fact: TurnFact): string[] {
  const prefix = keyOf(fight, '');
  return fight[fact]
    .filter(({ id }) => id.startsWith(prefix))
    .map(({ id }) => id.slice(prefix.length));
}

export function hasFact(fight: Fight, fact: TurnFact, place: string): boolean {
  const key = keyOf(fight, place);
  return fight[fact].some(({ id }) => id === key);
}

export function withFact(fight: Fight, fact: TurnFact, place: string, isSo = true): Fight {
  if (hasFact(fight, fact, place) === isSo) return fight;
  const key = keyOf(fight, place);
  const facts = isSo ? [...fight[fact], { id: key }] : fight[fact].filter(({ id }) => id !== key);
  return { ...fight, [fact]: facts };
}

/** A turn that a phone ended in a round which the GM had yet to reach is not taken from its player. */
export function inNextRound(fight: Fight): Fight {
  return { ...fight, round: fight.round + 1, begun: [], ended: [], delayed: [] };
}

/** Not marked as a step of time: a log counts one turn a round, and the party's has many. */
export function factEntry(
  party: LogId,
  summary: string,
  round: Round,
  [fact, place, isSo = true]: [fact: TurnFact, place: string, isSo?: boolean],
): NewEntry {
  const path = ['fight', fact, keyOf(round, place)];
  const effect: Effect = isSo ? ['set', path, {}] : ['drop', path];
  return { log: party, content: { summary, effects: [effect] } };
}

/** Whether an entry of the party's log says that someone's turn in this round is over. */
export function endsTurnIn(entry: Entry, round: number | undefined): boolean {
  return (
    takesEffect(entry) &&
    entry.effects.some(
      ([, [, fact, key = '']]) => fact === 'ended' && Number.parseInt(key) === round,
    )
  );
}

export function placedIn({ order }: Fight): Fight['order'] {
  return order
    .filter(({ position }) => position !== null)
    .toSorted((one, other) => Number(one.position) - Number(other.position));
}

/** The fight that is running. One from version 0.2 is read as facts until its next turn begins. */
export function runningFight(table: Table, party: LogId): Fight | undefined {
  const record = partyRecord(table, party);
  const fight = record?.fight ?? undefined;
  if (!fight || fight.begun.length > 0 || !hasTurnOrder(record)) return fight;

  const places = placedIn(fight).map(({ id }) => id);
  const marked = [
    ...snapshotsOf<Character>(table, 'sheet'),
    ...snapshotsOf<Character>(table, 'foe'),
  ]
    .filter(({ record: { group, sheet } }) => !group && sheet.turnCounted)
    .filter(
      ({ record: { clock } }) => clock.fight?.id === fight.id && clock.fight.round === fight.round,
    )
    .map(({ log, record: character }) => placeIdOf({ log, character }));
  const ended = [...places.slice(0, places.indexOf(fight.lastTurn) + 1), ...marked];
  return ended.reduce((read, id) => withFact(read, 'ended', id), { ...fight, lastTurn: '' });
}

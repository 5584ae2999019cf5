/** Every device gives one round the same slot, so that ending it twice counts once. */
import type { Data } from '../engine/fields';
import type { Character } from './character';
import type { LogId } from './ids';
import type { Party } from './party';

export function roundSlot(party: LogId, round: number): string {
  return `round:${party}:${round}`;
}

function lastRound({ lastRounds }: Character, countedBy: LogId): number {
  return Number((lastRounds as Data | null)?.[countedBy]) || 0;
}

/**
 * A round's slot is taken once, so a count that went back would skip rounds. `rounds` can go back,
 * by a late entry from a device that was behind, or by a move to another party and home again.
 */
export function withLastRound(record: Data): Data {
  const { rounds, lastRounds } = record as Partial<Character>;
  return rounds && rounds.ended > lastRound(record as Character, rounds.countedBy)
    ? { ...record, lastRounds: { ...(lastRounds as Data), [rounds.countedBy]: rounds.ended } }
    : record;
}

/** A player may be ahead of the GM, or out of reach, so the sheet's own count can lead. */
export function roundsEnded(character: Character, party?: Party): number {
  return Math.max(party?.rounds ?? 0, lastRound(character, character.party));
}

/** By the sheet's own count. */
export function roundsBeforeFight(character: Character): number {
  const { countedBy, beforeFight } = character.rounds;
  return countedBy === character.party ? beforeFight : roundsEnded(character);
}

/** The round being played, counted from the start of this fight. */
export function currentRound(character: Character, party?: Party): number {
  const before =
    party?.fight?.roundsBefore ?? Math.max(party?.rounds ?? 0, roundsBeforeFight(character));
  return Math.max(0, roundsEnded(character, party) - before) + 1;
}

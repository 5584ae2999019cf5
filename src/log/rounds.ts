/** Every device gives one round the same slot, so that ending it twice counts once. */
import type { Character } from './character';
import type { LogId } from './ids';
import type { Party } from './party';

export function roundSlot(party: LogId, round: number): string {
  return `round:${party}:${round}`;
}

/** A player may be ahead of the GM, or out of reach, so the sheet's own count can lead. */
export function roundsEnded({ rounds, party: partyLog }: Character, party?: Party): number {
  return Math.max(party?.rounds ?? 0, rounds.countedBy === partyLog ? rounds.ended : 0);
}

/** The round being played, counted from the start of this fight. */
export function currentRound(character: Character, party?: Party): number {
  const own = character.rounds.countedBy === character.party ? character.rounds.beforeFight : 0;
  const before = party?.fight?.roundsBefore ?? Math.max(party?.rounds ?? 0, own);
  return Math.max(0, roundsEnded(character, party) - before) + 1;
}

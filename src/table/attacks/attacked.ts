/** The GM's notes of the attacks that were entered on the board, each with its latest round. */
import type { Effect } from '../../engine/effects';
import { kindOf, type LogId } from '../../log/ids';
import type { NewEntry } from '../entries';
import { viewsOf } from '../medics';
import { gmEntry, gmRecord } from '../party';
import { nextName } from '../requests';
import type { Table } from '../table';
import { sharedTurns } from '../turn-order';
import { isOnAPhone, isRunHere, membersOf, partyRecord, type CharacterView } from '../views';
import { isRoundNow, type Posted } from './post';
import { handleOf } from './targets';

export function hasAttacked(table: Table, { log, character: { party } }: CharacterView): boolean {
  const noted = gmRecord(table, party).attacked.find(({ id }) => id === log);
  return noted !== undefined && isRoundNow(table, party, noted);
}

/** A typed hit names no attacker. It is taken for the member's whose turn it is, if it is one's. */
export function namesOfTyped(table: Table, party: LogId, targets: LogId[]): string[] {
  const now = sharedTurns(table, party).now?.id ?? '';
  return kindOf(now) === 'sheet' ? [now] : targets.map((log) => `at ${handleOf(log)}`);
}

/** `names` are the attackers' logs, or what `namesOfTyped` gives. */
export function attackedEntries(table: Table, party: LogId, names: string[]): NewEntry[] {
  const record = partyRecord(table, party);
  if (!record || !isRunHere(table, party)) return [];
  const hasPhones = viewsOf(table, membersOf(table, party)).some(isOnAPhone);
  // Only a tile and a phone's blow are checked against these.
  const noted = names.filter((name) => kindOf(name) === 'foe' || hasPhones);
  if (noted.length === 0) return [];

  // With no fight running, the attack is about to start one.
  const { id: fight, round } = record.fight ?? { id: nextName(table, party), round: 1 };
  const past = gmRecord(table, party).attacked.filter((each) => each.fight !== fight);
  const effects = [
    ...past.map(({ id }): Effect => ['drop', ['attacked', id]]),
    ...noted.map((name): Effect => ['set', ['attacked', name], { fight, round }]),
  ];
  return [gmEntry(party, 'Attacked', effects)];
}

/**
 * Whether the GM has entered a hit for a blow's attacker, or on one of its targets, since the round
 * that the blow names. A phone that is out of touch names the last round that it heard of.
 */
export function mayBeEntered(table: Table, party: LogId, posted: Posted): boolean {
  const names = [posted.attacker, ...posted.aimed.map(({ target }) => `at ${target}`)];
  const running = partyRecord(table, party)?.fight?.id;
  return (
    kindOf(posted.attacker) === 'sheet' &&
    gmRecord(table, party).attacked.some(
      ({ id, fight, round }) =>
        names.includes(id) && (fight === posted.fight ? round >= posted.round : fight === running),
    )
  );
}

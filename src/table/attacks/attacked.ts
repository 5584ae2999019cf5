/** The GM's notes of which foes have attacked, and for which members a hit was entered. */
import { kindOf, type LogId } from '../../log/ids';
import type { NewEntry } from '../entries';
import { gmEntry, gmRecord } from '../party';
import { nextName } from '../requests';
import type { Table } from '../table';
import { sharedTurns } from '../turn-order';
import {
  characterView,
  isOnAPhone,
  isRunHere,
  membersOf,
  partyRecord,
  type CharacterView,
} from '../views';
import { handleOf } from './targets';

/** Empty where there is no fight. */
export function roundNow(table: Table, party: LogId): string {
  const fight = partyRecord(table, party)?.fight;
  return fight ? `${fight.id}:${fight.round}` : '';
}

export function hasAttacked(table: Table, { log, character: { party } }: CharacterView): boolean {
  const { attacked } = gmRecord(table, party);
  return attacked.round === roundNow(table, party) && attacked.foes.some(({ id }) => id === log);
}

export function attackedEntries(table: Table, party: LogId, attackers: LogId[]): NewEntry[] {
  const foes = attackers.filter((log) => kindOf(log) === 'foe').map((id) => ({ id }));
  if (foes.length === 0) return [];
  // With no fight running, the attack is about to start one.
  const round = roundNow(table, party) || `${nextName(table, party)}:1`;
  const { attacked } = gmRecord(table, party);
  const earlier =
    attacked.round === round ? attacked.foes.filter(({ id }) => !attackers.includes(id)) : [];
  return [
    gmEntry(party, 'Attacked', [['set', ['attacked'], { round, foes: [...earlier, ...foes] }]]),
  ];
}

/** Notes what the GM enters on the board, since a phone that is out of touch may yet send the same. */
export function enteredEntries(
  table: Table,
  party: LogId,
  attacker: LogId | undefined,
  targets: LogId[],
): NewEntry[] {
  const fight = partyRecord(table, party)?.fight;
  if (!fight || !isRunHere(table, party) || kindOf(attacker ?? '') === 'foe') return [];
  const members = membersOf(table, party).flatMap((log) => characterView(table, log) ?? []);
  if (targets.length === 0 || !members.some(isOnAPhone)) return [];

  const whose = attacker ?? sharedTurns(table, party).now?.id ?? '';
  const names = kindOf(whose) === 'sheet' ? [whose] : targets.map(handleOf);
  const noted = names.map((name) => ({ id: `${roundNow(table, party)} ${name}` }));
  const earlier = gmRecord(table, party).entered.filter(
    ({ id }) => id.startsWith(`${fight.id}:`) && !noted.some((each) => each.id === id),
  );
  return [gmEntry(party, 'Hit entered', [['set', ['entered'], [...earlier, ...noted]]])];
}

/** Whether the GM entered a hit in that round for a blow's attacker, or else on one of its targets. */
export function mayBeEntered(
  table: Table,
  party: LogId,
  { round, attacker, aimed }: { round: string; attacker: string; aimed: { target: string }[] },
): boolean {
  const names = [attacker, ...aimed.map(({ target }) => target)];
  const ids = new Set(names.map((name) => `${round} ${name}`));
  return (
    kindOf(attacker) === 'sheet' && gmRecord(table, party).entered.some(({ id }) => ids.has(id))
  );
}

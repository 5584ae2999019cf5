/** Which foes have attacked in this round. */
import { kindOf, type LogId } from '../../log/ids';
import type { NewEntry } from '../entries';
import { gmEntry, gmRecord } from '../party';
import { nextName } from '../requests';
import type { Table } from '../table';
import { partyRecord, type CharacterView } from '../views';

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

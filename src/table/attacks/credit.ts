/** What a hit's entry says of who dealt it. Every phone in the party can read a character's log. */
import type { Content } from '../../log/entry';
import { gmLogOf, kindOf, type LogId } from '../../log/ids';
import type { NewEntry } from '../entries';
import { gmRecord } from '../party';
import type { Table } from '../table';
import { characterView } from '../views';
import type { Attack } from './attack';

/**
 * Names the event in the GM's own log that says who really dealt a hit. The events of a blow that
 * was sent all start with its id, and share one.
 */
export function creditEventOf(event: string): string {
  return `${event.split(' ')[0]} by`;
}

function trueCredit(table: Table, { attacker = '', weapon }: Attack): Content['by'] {
  return (
    weapon && { attacker: characterView(table, attacker)?.character.name, weapon: weapon.name }
  );
}

/** A foe is named only if its group is shown, and an attack that the GM has saved never is. */
function isSecret(table: Table, party: LogId, { attacker, weapon }: Attack): boolean {
  const { groups, library } = gmRecord(table, party);
  if (!attacker) return library.weapons.some(({ id }) => id === weapon?.id);
  const group = characterView(table, attacker)?.character.group;
  return kindOf(attacker) === 'foe' && !groups.some(({ id, shown }) => shown && id === group);
}

export function creditFor(table: Table, attack: Attack, target: LogId): Content['by'] {
  const party = characterView(table, target)?.character.party ?? '';
  if (kindOf(target) === 'foe' || !isSecret(table, party, attack)) return trueCredit(table, attack);
  return attack.attacker ? { attacker: 'A foe' } : undefined;
}

/** Keeps the names that an attack's entries leave out in the GM's own log, for the board's to show. */
export function secretCredits(
  table: Table,
  party: LogId,
  attack: Attack,
  entries: NewEntry[],
): NewEntry[] {
  const content = { summary: 'Attacker noted', effects: [], by: trueCredit(table, attack) };
  return (isSecret(table, party, attack) ? entries : [])
    .filter(({ log }) => kindOf(log) !== 'foe')
    .map(({ event = '' }) => ({
      log: gmLogOf(party),
      event: creditEventOf(event),
      mode: 'once',
      content,
    }));
}

/** What a hit's entry says of who dealt it. Every phone in the party can read a character's log. */
import type { Content } from '../../log/entry';
import type { Weapon } from '../../engine/fight';
import { gmLogOf, kindOf, type LogId } from '../../log/ids';
import type { NewEntry } from '../entries';
import { gmRecord } from '../party';
import { characterView } from '../views';
import type { Table } from '../table';

interface Armed {
  attacker?: LogId;
  weapon?: Weapon;
}

/** Names the event in the GM's own log that says who really dealt a hit. */
export function creditEventOf(hit: string): string {
  return `${hit} by`;
}

function trueCredit(table: Table, { attacker = '', weapon }: Armed): Content['by'] {
  return (
    weapon && { attacker: characterView(table, attacker)?.character.name, weapon: weapon.name }
  );
}

/** A foe is named only if its group is shown, and an attack that the GM has saved never is. */
function isSecret(table: Table, { attacker, weapon }: Armed, target: LogId): boolean {
  if (kindOf(target) === 'foe') return false;
  const { groups, library } = gmRecord(table, characterView(table, target)?.character.party ?? '');
  if (!attacker) return library.weapons.some(({ id }) => id === weapon?.id);
  const group = characterView(table, attacker)?.character.group;
  return kindOf(attacker) === 'foe' && !groups.some(({ id, shown }) => shown && id === group);
}

export function creditFor(table: Table, armed: Armed, target: LogId): Content['by'] {
  if (!isSecret(table, armed, target)) return trueCredit(table, armed);
  return armed.attacker ? { attacker: 'A foe' } : undefined;
}

/** Keeps the names that the hits leave out in the GM's own log, for the board's to show. */
export function secretCredits(
  table: Table,
  armed: Armed,
  events: { log: LogId; event: string }[],
): NewEntry[] {
  return events
    .filter(({ log }) => kindOf(log) === 'sheet' && isSecret(table, armed, log))
    .map(({ log, event }) => ({
      log: gmLogOf(characterView(table, log)?.character.party ?? ''),
      event: creditEventOf(event),
      mode: 'once',
      content: { summary: 'Attacker noted', effects: [], by: trueCredit(table, armed) },
    }));
}

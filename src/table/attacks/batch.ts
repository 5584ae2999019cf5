/** One attack as a batch: a typed hit, a burst, a blast or a weapon's attack. */
import { counted } from '../../engine/words';
import { kindOf, systemIdOf, type LogId } from '../../log/ids';
import { loadedSystem } from '../../systems/registry';
import type { System } from '../../engine/system';
import { defineBatch, entriesOf, type OpenBatch, type TableInPlay } from '../batch';
import type { NewEntry } from '../entries';
import type { Table } from '../table';
import { fightStartEntries } from '../turns/fight';
import { partyRecord } from '../views';
import { targetLogs, type Attack } from './attack';
import { creditFor, secretCredits } from './credit';
import { NOBODY, playAttack, type Bout } from './halves';

/** `home` is the party on whose board the attack is made, or else the sheet that is open. */
export type AttackBatch = OpenBatch<[home: LogId, attack: Attack]>;

/** Only a board says whether there is a fight. On a sheet, the rules take a hit to mean one. */
export function isInFight(
  table: Table,
  home: LogId,
  { startsFight }: Pick<Attack, 'startsFight'>,
): boolean | undefined {
  return kindOf(home) === 'party'
    ? Boolean(partyRecord(table, home)?.fight) || startsFight
    : undefined;
}

export function boutOf(table: TableInPlay, home: LogId, attack: Attack): Bout {
  return {
    table,
    system: loadedSystem(systemIdOf(home)) as System,
    inFight: isInFight(table, home, attack),
    reactions: { ...attack.reactions },
    creditOn: (log) => creditFor(table, attack, log),
    played: [],
  };
}

export function openingEntries({ table, inFight }: Bout, home: LogId): NewEntry[] {
  return inFight && !partyRecord(table, home)?.fight ? fightStartEntries(table, home) : [];
}

function labelOf({ table }: Bout, attack: Attack): string {
  const [first, ...others] = targetLogs(attack);
  const name = first && others.length === 0 ? table.view(first)?.character.name : undefined;
  const what = attack.weapon?.name ?? counted(attack.targets.length, 'hit');
  return others.length > 0 ? 'Area hit' : name ? `${what} on ${name}` : `Attack with ${what}`;
}

export const attackBatch = defineBatch('strike', function* (table, home: LogId, attack: Attack) {
  const bout = boutOf(table, home, attack);
  const away = yield* playAttack(bout, attack, (log) => log !== NOBODY);
  const entries = entriesOf(bout.played);
  const isLoneHit = !attack.weapon && entries.length === 1 && kindOf(home) !== 'party';
  return {
    label: (isLoneHit && entries[0]?.content.summary) || labelOf(bout, attack),
    entries: [
      ...openingEntries(bout, home),
      ...entries,
      ...secretCredits(table, attack, bout.played),
    ],
    blows: away.aimed,
  };
});

/** One attack as a batch: a typed hit, a burst, a blast or a weapon's attack. */
import { counted } from '../../engine/words';
import { kindOf, systemIdOf, type LogId } from '../../log/ids';
import { loadedSystem } from '../../systems/registry';
import type { System } from '../../engine/system';
import {
  defineBatch,
  entriesOf,
  type Ending,
  type OpenBatch,
  type Playing,
  type TableInPlay,
} from '../batch';
import type { NewEntry } from '../entries';
import type { Table } from '../table';
import { fightStartEntries } from '../turns/fight-start';
import { characterView, partyRecord } from '../views';
import { targetLogs, type Attack } from './attack';
import { attackedEntries, namesOfTyped } from './attacked';
import type { Bout } from './bout';
import { creditFor, secretCredits } from './credit';
import { playAttack } from './halves';
import { isAnsweredHere } from './options';
import { postingEntries } from './post';
import { NOBODY } from './targets';

/** `home` is the party on whose board the attack is made, or else the sheet that is open. */
export type AttackBatch = OpenBatch<[home: LogId, attack: Attack]>;

/** Only a board says whether there is a fight. On a sheet, the rules take a hit to mean one. */
function isInFight(
  table: Table,
  home: LogId,
  { startsFight }: Pick<Attack, 'startsFight'>,
): boolean | undefined {
  return kindOf(home) === 'party'
    ? Boolean(partyRecord(table, home)?.fight) || startsFight
    : undefined;
}

export function systemOf(log: LogId): System {
  return loadedSystem(systemIdOf(log)) as System;
}

export function partyOf(table: Table, home: LogId): LogId {
  return kindOf(home) === 'party' ? home : (characterView(table, home)?.character.party ?? '');
}

export function boutOf(table: TableInPlay, home: LogId, attack: Attack): Bout {
  return {
    table,
    system: systemOf(home),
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
  if (name) return `${what} on ${name}`;
  return others.length > 0 && !attack.weapon ? 'Area hit' : `Attack with ${what}`;
}

/** Plays all that can be played on this device, and posts the rest. `nth` tells apart the attacks of one batch. */
export function* playAndPost(
  bout: Bout,
  party: LogId,
  attack: Attack,
  nth = 0,
): Playing<Pick<Ending, 'entries' | 'blows'>> {
  const { table } = bout;
  const first = bout.played.length;
  const away = yield* playAttack(bout, attack, (log) => isAnsweredHere(table, attack, log));
  const by = creditFor(table, attack, away.aimed[0]?.target ?? NOBODY);
  const entries = [
    ...entriesOf(bout.played.slice(first)),
    ...postingEntries(table, party, { ...away, attacker: attack.attacker, by }, nth),
  ];
  return {
    entries: [...entries, ...secretCredits(table, party, attack, entries)],
    blows: away.aimed,
  };
}

export const attackBatch = defineBatch('strike', function* (table, home: LogId, attack: Attack) {
  const bout = boutOf(table, home, attack);
  const party = partyOf(table, home);
  const { entries, blows } = yield* playAndPost(bout, party, attack);
  const isLoneHit = !attack.weapon && bout.played.length === 1 && home !== party;
  const names = attack.attacker
    ? [attack.attacker]
    : namesOfTyped(table, party, targetLogs(attack));
  return {
    label: (isLoneHit && entries[0]?.content.summary) || labelOf(bout, attack),
    entries: [...openingEntries(bout, home), ...entries, ...attackedEntries(table, party, names)],
    blows,
  };
});

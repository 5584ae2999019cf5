/** The foes' side of a fight. Their logs stay with the GM, whose device tells the party this much. */
import { setting } from '../../engine/effects';
import { isUp } from '../../engine/status';
import type { LogEvent } from '../../log/fold';
import { logId, systemIdOf, type LogId } from '../../log/ids';
import type { Character } from '../../log/records/character';
import type { GmRecord } from '../../log/records/gm';
import type { FoesToll } from '../../log/records/report';
import { amendment } from '../changes';
import type { NewEntry } from '../entries';
import { foesOf } from '../foes';
import { gmEntry } from '../party';
import type { Table } from '../table';
import { departureOf, lastRoundPlayed, statusIn, type Part, type Side } from './fights';
import { hardestOf, hitsOn } from './hits';

/** Who was on the board in one fight. */
export interface Roster {
  /** The logs of a group's foes all start with its `prefix`. */
  groups: { prefix: string; name: string; shown: boolean }[];
  promoted: LogId[];
}

/** Written as a fight ends, since nothing else in the GM's log says which promoted foes were in it. */
export function rosterEntry(table: Table, party: LogId): NewEntry {
  const promotedAtEnd = foesOf(table, party, '').map((id) => ({ id }));
  return gmEntry(party, 'Foes noted', setting({ promotedAtEnd }));
}

/** A group counts as shown if it was when it was last on the board. */
export function rosterOf(party: LogId, gmEvents: LogEvent[], fight: string): Roster {
  const groups = new Map<string, Roster['groups'][number]>();
  let promoted: LogId[] = [];
  for (const { before, after } of gmEvents.filter(({ when }) => when.fight === fight)) {
    const [earlier, later] = [before, after.record] as [GmRecord, GmRecord];
    for (const { id, name, shown } of [...earlier.groups, ...later.groups]) {
      groups.set(id, { prefix: logId('foe', systemIdOf(party), `${id}-`), name, shown });
    }
    promoted = later.promotedAtEnd.map(({ id }) => id);
  }
  return { groups: [...groups.values()], promoted };
}

/** `members` are the characters' names: any other attacker may be a foe who is hidden. */
export function foesTollOf(foes: Side, roster: Roster, members: string[]): FoesToll {
  const shown = roster.groups.filter((group) => group.shown);
  const isShown = (log: LogId): boolean =>
    !roster.promoted.includes(log) && shown.some(({ prefix }) => log.startsWith(prefix));
  const hits = foes.parts.flatMap((part) =>
    hitsOn(foes, part)
      .filter(({ attacker, weapon }) => (attacker ? members.includes(attacker) : !weapon))
      .map((hit) => (isShown(part.log) ? hit : { ...hit, target: '' })),
  );
  const whoLeft = (how: Character['away']): Part[] =>
    foes.parts.filter((part) => departureOf(part) === how);
  const fallen = [...whoLeft('no'), ...whoLeft('removed')].filter(
    ({ before, after }) => isUp(statusIn(foes, before)) && !isUp(statusIn(foes, after)),
  );
  return {
    fight: foes.fight.id,
    shown: [...new Set(shown.map(({ name }) => name))].map((name) => ({ id: name, name })),
    down: fallen.length,
    surrendered: whoLeft('surrendered').length,
    fled: whoLeft('fled').map(({ log, name, after }, index) => ({
      id: `${index}`,
      name: isShown(log) ? name : '',
      isHurt: statusIn(foes, after).severity > 0,
    })),
    lastRound: lastRoundPlayed(foes.parts),
    hardestHit: hardestOf(hits) ?? null,
  };
}

export function foesTollEntry(party: LogId, foesToll: FoesToll): NewEntry {
  return amendment(party, 'Foes counted', { foesToll });
}

export function fightNameEntry(party: LogId, fight: string, name: string): NewEntry {
  return amendment(party, `Fight named ${name}`, { fightName: { fight, name } });
}

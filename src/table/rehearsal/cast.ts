/** Who is in a rehearsal, and the table on which each of its fights begins. */
import type { AnySheet } from '../../engine/action';
import { range } from '../../engine/numbers';
import type { System } from '../../engine/system';
import { gmLogOf, logId, type LogId } from '../../log/ids';
import { foeSheet, type Foes } from '../../log/records/encounters';
import { newFight } from '../../log/records/party';
import type { Rules } from '../../log/records/rules';
import { loadedSystem } from '../../systems/registry';
import { sandbox } from '../sandbox';
import type { Table } from '../table';

/** With a `sheet`, the foe form is not used. */
export type Group = Foes & { sheet?: AnySheet };

/** All that a rehearsal depends on. It is plain data, so that it can go to a worker. */
export interface Cast {
  /** The system's id. */
  system: string;
  rules: Pick<Rules, 'options' | 'tableSets'>;
  members: { name: string; sheet: AnySheet }[];
  groups: Group[];
  /** The foes attack at their highest rate, and not in the usual way. */
  isRapid: boolean;
  /** How often an attack hits where the rules have no roll for it. */
  percentHitting: number;
}

export interface Sides {
  members: LogId[];
  foes: LogId[];
}

export interface Stage extends Sides {
  table: Table;
  party: LogId;
}

/** The party's fight has started, and nobody has rolled initiative. The system must be loaded. */
export function stageOf({ system: id, rules, members, groups }: Cast): Stage {
  const system = loadedSystem(id) as System;
  const party = logId('party', id, 'rehearsal');
  const seated = members.map(
    (member, index) => [logId('sheet', id, `${index}`), { ...member, party }] as const,
  );
  const foes = groups.flatMap((group, index) => {
    const foe = { name: group.name, sheet: group.sheet ?? foeSheet(system, group), party };
    return range(1, group.count).map(
      (number) => [logId('foe', id, `${index}-${number}`), { ...foe, group: `${index}` }] as const,
    );
  });
  const table = sandbox({
    [party]: { rules, fight: newFight('rehearsal') },
    [gmLogOf(party)]: {
      seats: seated.map(([log]) => ({ id: log })),
      groups: groups.map(({ name }, index) => ({ id: `${index}`, name })),
    },
    ...Object.fromEntries([...seated, ...foes]),
  });
  return { table, party, members: seated.map(([log]) => log), foes: foes.map(([log]) => log) };
}

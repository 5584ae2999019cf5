/** Who can be aimed at from this device, as the target picker lists them. */
import { isUp } from '../../engine/status';
import { kindOf, type LogId } from '../../log/ids';
import { friendsOf, GM_PICKS, targetsFor } from '../../table/attacks/targets';
import { cardsOf, foesOf, numberOf } from '../../table/foes';
import { gmRecord } from '../../table/party';
import type { Table } from '../../table/table';
import { characterView, isInCrowd, type CharacterView } from '../../table/views';

export interface Mark {
  log: LogId;
  name: string;
  /** Of one foe in a group. */
  number?: number;
  state?: string;
  isDown: boolean;
}

export interface Side {
  id: string;
  name: string;
  targets: Mark[];
  /** Seldom aimed at, and so behind More. */
  isRare?: boolean;
}

function marksOf(table: Table, logs: LogId[]): Mark[] {
  return logs.flatMap((log) => {
    const view = characterView(table, log);
    if (!view || view.status.dead) return [];
    const { character, status } = view;
    const isDown = !isUp(status);
    return {
      log,
      name: character.name,
      number: isInCrowd(view) ? numberOf(log) : undefined,
      state:
        character.away !== 'no'
          ? character.away
          : isDown
            ? 'down'
            : status.severity > 0
              ? 'hurt'
              : undefined,
      isDown,
    };
  });
}

/** What a player's phone knows: the groups that the GM has shown, and their friends. */
export function sidesInSight(table: Table, attacker: CharacterView): Side[] {
  const groups = targetsFor(attacker).map(({ id, name, foes }) => ({
    id,
    name,
    targets: foes.map(({ log, name: own, number, state }) => ({
      log,
      name: own,
      number: own === name ? undefined : number,
      state: state === 'up' ? undefined : state,
      isDown: state === 'down',
    })),
  }));
  const friends = friendsOf(table, attacker).map(({ log }) => log);
  return [
    ...groups,
    { id: GM_PICKS, name: '', targets: [{ log: GM_PICKS, name: 'The GM picks', isDown: false }] },
    { id: 'friends', name: 'Friends', targets: marksOf(table, friends), isRare: true },
  ].filter(({ targets }) => targets.length > 0);
}

export function sidesOf(table: Table, party: LogId, attacker?: LogId): Side[] {
  const others = (logs: LogId[]): Mark[] =>
    marksOf(
      table,
      logs.filter((log) => log !== attacker),
    );
  const groups = gmRecord(table, party).groups.map(({ id, name }) => ({
    id,
    name,
    targets: others(foesOf(table, party, id)),
  }));
  const characters = { id: party, name: 'Characters', targets: others(cardsOf(table, party)) };
  // The likelier side comes first.
  const isCharacter = attacker !== undefined && kindOf(attacker) === 'sheet';
  return (isCharacter ? [...groups, characters] : [characters, ...groups]).filter(
    ({ targets }) => targets.length > 0,
  );
}

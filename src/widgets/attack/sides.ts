/** Who can be aimed at from this device, as the target picker lists them. */
import { kindOf, type LogId } from '../../log/ids';
import { GM_PICKS, shownFoe, targetsFor } from '../../table/attacks/targets';
import { cardsOf, foesOf } from '../../table/foes';
import { viewsOf } from '../../table/medics';
import { gmRecord } from '../../table/party';
import type { Table } from '../../table/table';
import { isInCrowd, membersOf, type CharacterView } from '../../table/views';

export interface Mark {
  log: LogId;
  name: string;
  /** Of one foe in a group. */
  number?: number;
  /** Up, hurt or down, or else how they left the fight. */
  state: string;
}

export interface Side {
  id: string;
  name: string;
  targets: Mark[];
  /** Seldom aimed at, and so behind More. */
  isRare?: boolean;
}

function marksOf(table: Table, logs: LogId[], attacker?: LogId): Mark[] {
  return viewsOf(table, logs)
    .filter(({ log, status }) => log !== attacker && !status.dead)
    .map((view) => {
      const { name, away } = view.character;
      const { number, state } = shownFoe(view);
      return {
        log: view.log,
        name,
        number: isInCrowd(view) ? number : undefined,
        state: away === 'no' ? state : away,
      };
    });
}

/** What a player's phone knows: the groups that the GM has shown, and their friends. */
export function sidesInSight(table: Table, attacker: CharacterView): Side[] {
  const groups = targetsFor(attacker).map(({ id, name, foes }) => ({
    id,
    name,
    targets: foes.map((foe) => ({ ...foe, number: foe.name === name ? undefined : foe.number })),
  }));
  const friends = marksOf(table, membersOf(table, attacker.character.party), attacker.log).sort(
    (one, other) => one.name.localeCompare(other.name),
  );
  return [
    ...groups,
    { id: GM_PICKS, name: '', targets: [{ log: GM_PICKS, name: 'The GM picks', state: 'up' }] },
    { id: 'friends', name: 'Friends', targets: friends, isRare: true },
  ].filter(({ targets }) => targets.length > 0);
}

export function sidesOf(table: Table, party: LogId, attacker?: LogId): Side[] {
  const groups = gmRecord(table, party).groups.map(({ id, name }) => ({
    id,
    name,
    targets: marksOf(table, foesOf(table, party, id), attacker),
  }));
  const targets = marksOf(table, cardsOf(table, party), attacker);
  const characters = { id: party, name: 'Characters', targets };
  // The likelier side comes first.
  const isCharacter = attacker !== undefined && kindOf(attacker) === 'sheet';
  return (isCharacter ? [...groups, characters] : [characters, ...groups]).filter(
    (side) => side.targets.length > 0,
  );
}

/** A group of foes makes its whole turn's attacks as one batch. */
import { weaponsOf } from '../../engine/fight';
import { isUp } from '../../engine/status';
import type { LogId } from '../../log/ids';
import { defineBatch, type OpenBatch } from '../batch';
import type { NewEntry } from '../entries';
import { foesOf } from '../foes';
import { seatedMembers } from '../party';
import type { Table } from '../table';
import { characterView, type CharacterView } from '../views';
import { targetAt, targetLogs, type Attack } from './attack';
import { attackedEntries, hasAttacked } from './attacked';
import { boutOf, openingEntries, playAndPost } from './batch';
import { pickAtRandom } from './bout';
import { whyNotAttack } from './options';

/**
 * The attack is that of any one foe of the group, and the rest make it in the same way. They share
 * out its targets in turn or, where it has none, each picks a character at random.
 */
export type AllAttackBatch = OpenBatch<[party: LogId, attack: Attack]>;

/** Those who can attack and have yet to in this round. Once all have, it is all who can. */
export function attackersIn(table: Table, { character }: CharacterView): CharacterView[] {
  const able = foesOf(table, character.party, character.group)
    .flatMap((log) => characterView(table, log) ?? [])
    .filter((view) => !whyNotAttack(view) && weaponsOf(view.character.sheet).length > 0);
  const fresh = able.filter((view) => !hasAttacked(table, view));
  return fresh.length > 0 ? fresh : able;
}

export const allAttackBatch = defineBatch(
  'allAttack',
  function* (table, party: LogId, attack: Attack) {
    const model = characterView(table, attack.attacker ?? '');
    const chosen = targetLogs(attack);
    const members = seatedMembers(table, party);
    const standing = (logs: LogId[]): LogId[] =>
      logs.filter((log) => {
        const view = table.view(log);
        return view && isUp(view.status);
      });
    // One bout serves them all, so that each target's reaction is asked for once.
    const bout = boutOf(table, party, attack);
    const entries: NewEntry[] = [];
    const blows = [];
    const attackers: LogId[] = [];

    for (const { log, character } of model ? attackersIn(table, model) : []) {
      const open = standing(chosen.length > 0 ? chosen : members);
      if (open.length === 0) break;
      const place =
        chosen.length > 0 || open.length === 1
          ? attackers.length % open.length
          : yield* pickAtRandom(table, open.length);
      const weapons = weaponsOf(character.sheet);
      const weapon = weapons.some(({ id }) => id === attack.weapon?.id)
        ? attack.weapon
        : weapons[0];
      const own = { ...attack, attacker: log, weapon, targets: [targetAt(open[place] as LogId)] };
      const { creditOn } = boutOf(table, party, own);
      const ending = yield* playAndPost({ ...bout, creditOn }, party, own, attackers.length);
      entries.push(...ending.entries);
      blows.push(...(ending.blows ?? []));
      attackers.push(log);
    }
    if (attackers.length === 0) return { label: '', entries: [] };
    return {
      label: 'All attack',
      entries: [
        ...openingEntries(bout, party),
        ...entries,
        ...attackedEntries(table, party, attackers),
      ],
      blows,
    };
  },
);

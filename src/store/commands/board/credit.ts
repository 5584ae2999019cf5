/** What a hit's entry says of who dealt it. Every phone in the party can read a character's log. */
import type { Content } from '../../../log/entry';
import type { Weapon } from '../../../engine/fight';
import { kindOf, type LogId } from '../../../log/ids';
import { characterView } from '../../views';
import { gmRecord } from '../parties';

export function creditFor(
  { attacker, weapon }: { attacker?: LogId; weapon?: Weapon },
  target: LogId,
): Content['by'] {
  const character = characterView(attacker ?? '')?.character;
  if (!character && !weapon) return undefined;
  const credit = { attacker: character?.name, weapon: weapon?.name };
  if (kindOf(target) === 'foe') return credit;

  const { groups, attacks } = gmRecord(characterView(target)?.character.party ?? '');
  if (!attacker) return attacks.some(({ id }) => id === weapon?.id) ? undefined : credit;
  const isShown = groups.some(({ id, shown }) => shown && id === character?.group);
  return kindOf(attacker) === 'sheet' || isShown ? credit : { attacker: 'A foe' };
}

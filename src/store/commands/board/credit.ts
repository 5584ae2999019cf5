/** What a hit's entry says of who dealt it. Every phone in the party can read a character's log. */
import type { Content } from '../../../log/entry';
import type { Weapon } from '../../../engine/fight';
import { gmLogOf, kindOf, type LogId } from '../../../log/ids';
import type { Played } from '../../../table/batch';
import type { NewEntry } from '../../../table/entries';
import { gmRecord } from '../../../table/party';
import { characterView } from '../../../table/views';
import { creditEventOf } from '../../queries/table-log';
import { tableNow } from '../../state';

interface Armed {
  attacker?: LogId;
  weapon?: Weapon;
}

function trueCredit({ attacker = '', weapon }: Armed): Content['by'] {
  return (
    weapon && { attacker: characterView(tableNow(), attacker)?.character.name, weapon: weapon.name }
  );
}

/** A foe is named only if its group is shown, and an attack that the GM has saved never is. */
function isSecret({ attacker, weapon }: Armed, target: LogId): boolean {
  if (kindOf(target) === 'foe') return false;
  const { groups, attacks } = gmRecord(
    tableNow(),
    characterView(tableNow(), target)?.character.party ?? '',
  );
  if (!attacker) return attacks.some(({ id }) => id === weapon?.id);
  const group = characterView(tableNow(), attacker)?.character.group;
  return kindOf(attacker) === 'foe' && !groups.some(({ id, shown }) => shown && id === group);
}

export function creditFor(armed: Armed, target: LogId): Content['by'] {
  if (!isSecret(armed, target)) return trueCredit(armed);
  return armed.attacker ? { attacker: 'A foe' } : undefined;
}

/** Keeps the names that the hits leave out in the GM's own log, for the board's to show. */
export function secretCredits(party: LogId, armed: Armed, played: Played[]): NewEntry[] {
  return played
    .filter(({ request }) => request.actionId === 'hit' && isSecret(armed, request.view.log))
    .map(({ request }) => ({
      log: gmLogOf(party),
      event: creditEventOf(request.situation.eventId ?? ''),
      mode: 'once',
      content: { summary: 'Attacker noted', effects: [], by: trueCredit(armed) },
    }));
}

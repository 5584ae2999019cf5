/** Setting the turn order, and changing it in the middle of a fight. */
import type { LogId } from '../../log/ids';
import { hasTurnOrder, newFight } from '../../log/records/party';
import { defineBatch, entriesOf } from '../batch';
import { nextName } from '../requests';
import { runningFight } from '../turn-facts';
import { partyRecord } from '../views';
import { fightStartEntries } from './fight-start';
import { leaderOf, rolledInitiative, typedInitiative } from './initiative';
import { combatantsOf, fightEntries, inserted, orderAmong } from './order';
import { beginTurn } from './turns';

/** What the GM has settled by hand. */
export interface Arrangement {
  typed: Record<string, number>;
  /** The ids of the places that are in the order already, as the GM sees them. */
  sequence?: string[];
  /** The GM has moved places by hand, so a typed number does not move one again. */
  isKept?: boolean;
}

/** Rolls for everyone who has no place yet, and starts the fight if none is running. */
export const initiativeBatch = defineBatch(
  'initiative',
  function* (table, party: LogId, { typed, sequence, isKept }: Arrangement) {
    const running = runningFight(table, party);
    const fight = running ?? newFight(nextName(table, party));
    const combatants = combatantsOf(table, party);
    let order =
      sequence?.flatMap((id) => combatants.find((place) => place.id === id) ?? []) ??
      orderAmong(combatants, fight);

    for (const place of combatants) {
      const number = Object.hasOwn(typed, place.id) ? typed[place.id] : undefined;
      if (number === undefined && order.includes(place)) continue;
      const view = leaderOf(place.views, number ?? 0);
      const { base, value } =
        number === undefined
          ? yield* table.ask(place.name, rolledInitiative(view))
          : typedInitiative(view, number);
      const numbered = { ...place, base, initiative: value };
      const stays = isKept && order.includes(place);
      order = stays ? order.with(order.indexOf(place), numbered) : inserted(order, numbered);
    }

    const isFirst = !hasTurnOrder(partyRecord(table, party));
    const next = yield* beginTurn(table, { fight, order, played: [] });
    const entries = [
      ...(running ? [] : fightStartEntries(table, party)),
      ...fightEntries(table, party, isFirst ? 'Initiative rolled' : 'Turn order changed', next),
      ...entriesOf(next.played),
    ];
    return { label: isFirst ? 'Roll initiative' : 'Change the turn order', entries };
  },
);

/** A party's fight: its start and its end. */
import { kindOf, type LogId } from '../../../log/ids';
import type { NewEntry } from '../../command';
import { save } from '../../storage/save';
import { characterView, membersOf, partyRecord } from '../../views';
import { nextFightId, requestOn } from '../actions';
import { amendment, takingPartysHour } from '../characters';
import { defineBatch, entriesOf } from '../runner';
import { cardsOf, clearingEntries, crowdOf, encounterEndEntries } from './foes';
import { changedSheet, fellInThisFight } from './rounds';

/**
 * Each member's log notes the start too. A phone that began a fight of its own meanwhile is found
 * out by that, since each sheet is folded from its own log alone.
 */
export function fightStartEntries(party: LogId): NewEntry[] {
  const days = partyRecord(party)?.days ?? 0;
  const id = nextFightId(party);
  const summary = 'Fight started';
  const members = membersOf(party).flatMap((log): NewEntry[] => {
    const view = characterView(log);
    if (!view || view.status.dead) return [];
    const effects = takingPartysHour(log, party);
    if (view.status.hasActed) effects.push(['set', ['sheet', 'acted'], false]);
    const when = { day: view.character.clock.day, date: days, fight: id, round: 1 };
    return [{ log, when, content: { summary, effects } }];
  });
  const when = { day: days, date: days, fight: id, round: 1 };
  return [{ ...amendment(party, summary, { fight: { id, round: 1 } }), when }, ...members];
}

export function startFight(party: LogId): Promise<boolean> {
  return save('Start the fight', fightStartEntries(party));
}

export function fightEndEntries(party: LogId, clearsFoes: boolean): NewEntry[] {
  const ending = amendment(party, 'Fight ended', { fight: null });
  return [
    ending,
    ...(clearsFoes ? clearingEntries(party) : []),
    ...encounterEndEntries(party, clearsFoes),
  ];
}

export const endFightBatch = defineBatch(
  'endFight',
  function* (table, party: LogId, clearsFoes: boolean) {
    const logs = [...cardsOf(party), ...(clearsFoes ? [] : crowdOf(party))];
    const played = yield* table.takeAll(logs.map((log) => ({ log, action: 'endFight' })));
    for (const view of membersOf(party).flatMap((log) => characterView(log) ?? [])) {
      if (fellInThisFight(view)) played.push(yield* table.play(requestOn(view, 'endFight')));
    }
    const kept = played.filter(
      (each) =>
        changedSheet(each) ||
        each.request.view.status.hasActed ||
        kindOf(each.request.view.log) === 'sheet',
    );
    return {
      label: 'End the fight',
      entries: [...entriesOf(kept), ...fightEndEntries(party, clearsFoes)],
    };
  },
);

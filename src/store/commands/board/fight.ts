/** A party's fight: its start, its rounds and its end. */
import { dequal } from 'dequal/lite';
import type { Effect } from '../../../engine/effects';
import { run } from '../../../engine/run';
import { kindOf, type LogId } from '../../../log/ids';
import { hasPassed } from '../../../log/time';
import type { NewEntry } from '../../command';
import { save } from '../../storage/save';
import { characterView, isInCrowd, membersOf, partyRecord, type CharacterView } from '../../views';
import { nextFightId, requestOn } from '../actions';
import { amendment } from '../characters';
import {
  defineBatch,
  entriesOf,
  type Played,
  type Playing,
  type Step,
  type Table,
} from '../runner';
import { cardsOf, clearingEntries, crowdOf, encounterEndEntries } from './foes';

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
    const effects: Effect[] = view.status.hasActed ? [['set', ['sheet', 'acted'], false]] : [];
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

function changedSheet({ request, result }: Played): boolean {
  return !dequal(request.situation.sheet, result.sheet);
}

/** Whether the table would want to hear of it. A horde's rolls that changed nothing are left out. */
export function isNews(played: Played): boolean {
  if (isInCrowd(played.request.view) && !changedSheet(played)) return false;
  const { gains, verdict } = played.result;
  return gains.length > 0 || verdict.severity !== undefined;
}

/** A member's turn is a step of its own, so that it counts once if their phone has played it too. */
function* endRoundFor(table: Table, log: LogId, round: number): Playing<Played[]> {
  const view = table.view(log);
  if (!view) return [];
  const ending = requestOn(view, 'endRound', {}, { round });
  const { clock } = view.character;
  // The round is noted for a member who fell in this fight, in case a correction spares them.
  if (view.status.dead) {
    const fellHere = kindOf(log) === 'sheet' && clock.fight?.id === ending.when.fight;
    return fellHere ? [yield* table.play(ending)] : [];
  }
  const turn: Step = { log, action: 'endTurn', round, isMissed: true };
  const hadTurn = view.status.hasActed || hasPassed(clock, { ...ending, step: 'turn' });
  const isOwed = kindOf(log) === 'sheet' && (ending.wasPlayed || (!hadTurn && turnMatters(view)));
  return yield* table.takeAll([...(isOwed ? [turn] : []), { log, action: 'endRound', round }]);
}

/** Whether ending their turn would do more than note that they have had it. */
export function turnMatters(view: CharacterView): boolean {
  const { endTurn } = view.system.actions;
  const { situation } = requestOn(view, 'endTurn');
  const ended = endTurn && run(endTurn, situation, {});
  return !ended?.done || !dequal(ended.sheet, { ...situation.sheet, acted: true });
}

export const endRoundBatch = defineBatch('endRound', function* (table, party: LogId) {
  const round = partyRecord(party)?.fight?.round;
  if (!round) return { label: 'End round', entries: [] };
  const played: Played[] = [];
  for (const log of cardsOf(party)) played.push(...(yield* endRoundFor(table, log, round)));

  // Most of a horde have equal sheets. Where a round does nothing to one, it does nothing to any.
  const unmoved = new Set<string>();
  for (const log of crowdOf(party)) {
    const view = table.view(log);
    const sheet = JSON.stringify(view?.character.sheet);
    if (view?.status.down || unmoved.has(sheet)) continue;
    const taken = yield* table.take({ log, action: 'endRound', round, isRolledByApp: true });
    if (taken && changedSheet(taken)) played.push(taken);
    else if (taken && Object.keys(taken.result.answers).length === 0) unmoved.add(sheet);
  }

  const effects: Effect[] = [['set', ['fight', 'round'], round + 1]];
  const ending: NewEntry = {
    log: party,
    step: 'round',
    content: { summary: `Round ${round} ended`, effects },
  };
  return { label: 'End round', entries: [...entriesOf(played), ending] };
});

export const endFightBatch = defineBatch(
  'endFight',
  function* (table, party: LogId, clearsFoes: boolean) {
    const logs = [...cardsOf(party), ...(clearsFoes ? [] : crowdOf(party))];
    const played = yield* table.takeAll(logs.map((log) => ({ log, action: 'endFight' })));
    const kept = played.filter(
      (each) => changedSheet(each) || kindOf(each.request.view.log) === 'sheet',
    );
    return {
      label: 'End the fight',
      entries: [...entriesOf(kept), ...fightEndEntries(party, clearsFoes)],
    };
  },
);

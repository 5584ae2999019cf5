/** What the end of a round does to each sheet on the board. */
import { dequal } from 'dequal/lite';
import type { AnySheet } from '../../engine/action';
import { playAction } from '../../engine/play-action';
import { kindOf, type LogId } from '../../log/ids';
import type { Fight } from '../../log/records/party';
import type { Move, Played, Playing, TableInPlay } from '../batch';
import { cardsOf, foesOf } from '../foes';
import { gmRecord } from '../party';
import { requestOn } from '../requests';
import type { Table } from '../table';
import { placeIdOf, placesThat } from '../turn-facts';
import { isInCrowd, type CharacterView } from '../views';

/** Noting that they have had their turn is not counted as a change. */
export function changedSheet({ request, result }: Pick<Played, 'request' | 'result'>): boolean {
  const [before, after] = [request.situation.sheet, result.sheet];
  return Object.keys(after).some(
    (key) => key !== 'turnCounted' && !dequal(before[key], after[key]),
  );
}

/** Whether the table would want to hear of it. A horde's rolls that changed nothing are left out. */
export function isNews(played: Played): boolean {
  if (isInCrowd(played.request.view) && !changedSheet(played)) return false;
  const { gains, verdict } = played.result;
  return gains.length > 0 || verdict.severity !== undefined;
}

/** Whether ending their turn would do more than note that they have had it. */
function turnMatters(table: Table, view: CharacterView): boolean {
  const request = requestOn(table, view, 'endTurn');
  const result = playAction(view.system.actions.endTurn, request.situation, {});
  return !result.done || changedSheet({ request, result });
}

/** A member's turn is a step of its own, so that it counts once if their phone has played it too. */
function* endRoundFor(table: TableInPlay, view: CharacterView, move: Move): Playing<Played[]> {
  const { log, round } = move;
  const turn: Move = { log, action: 'endTurn', round, isMissed: true };
  const isOwed =
    kindOf(log) === 'sheet' && !view.character.sheet.turnCounted && turnMatters(table, view);
  return yield* table.takeAll([...(isOwed ? [turn] : []), move]);
}

/** Each foe is compared three times a round, and most of their sheets outlast it. */
const texts = new WeakMap<AnySheet, string>();

function textOf(sheet: AnySheet): string {
  const text = texts.get(sheet) ?? JSON.stringify(sheet);
  texts.set(sheet, text);
  return text;
}

/**
 * Takes steps for each foe in a group, and gives only those that are worth storing. Most of a horde
 * have equal sheets, and where the steps do nothing to one they do nothing to any.
 */
export function* takeInCrowd(
  table: TableInPlay,
  foes: CharacterView[],
  stepsFor: (foe: CharacterView) => Move[],
): Playing<Played[]> {
  const played: Played[] = [];
  const unmoved = new Set<string>();
  for (const foe of foes.filter(({ status }) => !status.down)) {
    const sheet = textOf(foe.character.sheet);
    if (unmoved.has(sheet)) continue;
    const steps = stepsFor(foe).map((step) => ({ ...step, isRolledByApp: true }));
    const taken = yield* table.takeAll(steps);
    // One that clears the mark of an earlier turn must be stored, though it does nothing else.
    if (taken.some(changedSheet) || (foe.character.sheet.turnCounted && taken.length > 0))
      played.push(...taken);
    else {
      table.forget(foe);
      if (taken.every(({ result }) => Object.keys(result.answers).length === 0)) unmoved.add(sheet);
    }
  }
  return played;
}

export function* endRound(table: TableInPlay, party: LogId, fight: Fight): Playing<Played[]> {
  const ended = placesThat(fight, 'ended');
  const { round } = fight;
  const ending = (view: CharacterView): Move => {
    // A member's turn is always on their sheet, where its player can still take it back.
    const hadTurn = kindOf(view.log) === 'foe' && ended.includes(placeIdOf(view));
    return { log: view.log, action: 'endRound', round, input: { hadTurn }, isForAll: true };
  };
  const viewsOf = (logs: LogId[]): CharacterView[] => logs.flatMap((log) => table.view(log) ?? []);

  const played: Played[] = [];
  for (const view of viewsOf(cardsOf(table, party))) {
    played.push(...(yield* endRoundFor(table, view, ending(view))));
  }
  for (const { id } of gmRecord(table, party).groups) {
    const foes = viewsOf(foesOf(table, party, id));
    played.push(...(yield* takeInCrowd(table, foes, (foe) => [ending(foe)])));
  }
  return played;
}

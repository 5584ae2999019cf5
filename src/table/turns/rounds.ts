/** What the end of a round does to each sheet on the board. */
import { dequal } from 'dequal/lite';
import { run } from '../../engine/run';
import { kindOf, type LogId } from '../../log/ids';
import { hasPassed } from '../../log/records/time';
import type { Move, Played, Playing, TableInPlay } from '../batch';
import { cardsOf, crowdOf } from '../foes';
import { requestOn } from '../requests';
import type { Table } from '../table';
import { isInCrowd, type CharacterView } from '../views';

/** Noting that they have had their turn is not counted as a change. */
export function changedSheet({ request, result }: Pick<Played, 'request' | 'result'>): boolean {
  return !dequal({ ...request.situation.sheet, acted: result.sheet.acted }, result.sheet);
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
  const result = run(view.system.actions.endTurn, request.situation, {});
  return !result.done || changedSheet({ request, result });
}

/** The rest of the fight is still noted for such a member, in case a correction or a merge spares them. */
export function fellInThisFight({ log, status, character, party }: CharacterView): boolean {
  const fight = party?.fight;
  return (
    kindOf(log) === 'sheet' && status.dead && !!fight && character.clock.fight?.id === fight.id
  );
}

/** A member's turn is a step of its own, so that it counts once if their phone has played it too. */
function* endRoundFor(table: TableInPlay, log: LogId, round: number): Playing<Played[]> {
  const view = table.view(log);
  if (!view) return [];
  const ending = requestOn(table, view, 'endRound', {}, { round });
  const { clock } = view.character;
  if (view.status.dead) return fellInThisFight(view) ? [yield* table.play(ending)] : [];
  const turn: Move = { log, action: 'endTurn', round, isMissed: true };
  const hadTurn = view.status.hasActed || hasPassed(clock, { ...ending, step: 'turn' });
  const isOwed =
    kindOf(log) === 'sheet' && (ending.wasPlayed || (!hadTurn && turnMatters(table, view)));
  return yield* table.takeAll([...(isOwed ? [turn] : []), { log, action: 'endRound', round }]);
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
    const sheet = JSON.stringify(foe.character.sheet);
    if (unmoved.has(sheet)) continue;
    const steps = stepsFor(foe).map((step) => ({ ...step, isRolledByApp: true }));
    const taken = yield* table.takeAll(steps);
    // One that clears the mark of an earlier turn must be stored, though it does nothing else.
    if (taken.some(changedSheet) || foe.status.hasActed) played.push(...taken);
    else {
      table.forget(foe);
      if (taken.every(({ result }) => Object.keys(result.answers).length === 0)) unmoved.add(sheet);
    }
  }
  return played;
}

/** `acted` is those who have had their turn in the order. */
export function* endRound(
  table: TableInPlay,
  party: LogId,
  round: number,
  acted: Set<LogId>,
): Playing<Played[]> {
  const played: Played[] = [];
  for (const log of cardsOf(table, party)) played.push(...(yield* endRoundFor(table, log, round)));

  // A turn that did nothing to a foe was not stored, so it is noted now if it has come to matter.
  const stepsFor = (foe: CharacterView): Move[] => [
    ...(acted.has(foe.log) && !foe.status.hasActed && turnMatters(table, foe)
      ? [{ log: foe.log, action: 'markActed' }]
      : []),
    { log: foe.log, action: 'endRound', round },
  ];
  const crowd = crowdOf(table, party).flatMap((log) => table.view(log) ?? []);
  for (const hadTurn of [true, false]) {
    const foes = crowd.filter(({ log }) => acted.has(log) === hadTurn);
    played.push(...(yield* takeInCrowd(table, foes, stepsFor)));
  }
  return played;
}

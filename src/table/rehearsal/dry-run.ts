/**
 * The table in play, for batches that nobody watches and nothing saves. The rules are the board's,
 * but no step is named, dated or kept, every question is answered at once, and a status is worked
 * out only as far as it is read.
 */
import { isOpenTo, type AnySheet } from '../../engine/action';
import type { Die } from '../../engine/dice';
import { playAction, unattended, type Answerer, type Result } from '../../engine/play-action';
import type { Answers, Procedure } from '../../engine/questions';
import type { Status } from '../../engine/status';
import { actionOf } from '../../engine/system';
import type { LogId } from '../../log/ids';
import type { Move, Played, Playing, TableInPlay } from '../batch';
import type { SheetRequest } from '../requests';
import type { Table } from '../table';
import { characterView, isInCrowd, type CharacterView } from '../views';

export interface DryRun extends TableInPlay {
  /** Puts every sheet back as it began, and takes other dice. */
  restart(die: Die): void;
  /** Says whose turn it is, which the board reads from the party's fight. */
  giveTurnTo(logs: LogId[]): void;
}

const NO_TIME = { day: 0, date: 0 };

/** What a batch or a part of one gives, where no question can stop it. */
export function outcomeOf<Value>(playing: Playing<Value>): Value {
  const next = playing.next();
  if (!next.done) throw new Error(`"${next.value.question.label}" has no possible answer.`);
  return next.value;
}

export function answered<Value>(procedure: Procedure<Value>, answerer: Answerer): Value {
  let next = procedure.next(null);
  while (!next.done) next = procedure.next(answerer(next.value) ?? null);
  return next.value;
}

/** Nearly all that a fight reads of a status is its `Footing`. The rest is words for a screen. */
function viewWith(view: CharacterView, sheet: AnySheet): CharacterView {
  if (sheet === view.character.sheet) return view;
  const { system, rules, character } = view;
  let whole: Status | undefined;
  const status = new Proxy(system.footing(sheet, rules.options) as Status, {
    get: (footing, key: keyof Status) =>
      key in footing ? footing[key] : (whole ??= system.status(sheet, rules.options))[key],
  });
  return { ...view, character: { ...character, sheet }, status };
}

export function dryRun(table: Table, firstDie: Die): DryRun {
  let rolled = unattended(firstDie);
  let whoseTurn: LogId[] = [];
  let events = 0;
  const latest = new Map<LogId, CharacterView>();

  function resultOf(
    { view, actionId, action, situation, input }: SheetRequest,
    move: Partial<Move>,
  ): Result {
    // On the board too, a foe in a group makes the usual choices and spends nothing.
    const { choose, spendsOn } = (!isInCrowd(view) && view.system.tactics) || {};
    const answerer: Answerer = (question) =>
      (question.kind === 'choice' ? choose?.(question) : undefined) ?? rolled(question);
    const withDice = (given?: Answers): Result =>
      playAction(action, situation, input, given, answerer) as Result;
    const first = withDice(move.given);
    const [chance] = spendsOn?.(actionId, first.verdict) ? first.secondChances : [];
    return chance ? withDice(chance.answers) : first;
  }

  function play(request: SheetRequest, move: Partial<Move>): Played {
    const result = resultOf(request, move);
    latest.set(request.view.log, viewWith(request.view, result.sheet));
    return { request, result, step: '', byApp: true };
  }

  function take(move: Move): Played | undefined {
    const view = run.view(move.log);
    const action = view && actionOf(view.system, move.action);
    if (!action || !isOpenTo(action, view.character.sheet, view.rules.options)) return undefined;
    const { system, character, rules } = view;
    const situation = {
      shape: system.sheet,
      sheet: character.sheet,
      options: rules.options,
      tableSets: rules.tableSets,
      inFight: move.inFight ?? action.time !== 'longer',
      isOwnTurn: move.isOwnTurn ?? whoseTurn.includes(move.log),
      eventId: `rehearsed${++events}`,
    };
    const { action: actionId, input = {} } = move;
    return play({ view, system, actionId, action, situation, input, when: NO_TIME }, move);
  }

  const run: DryRun = {
    ...table,
    restart(die) {
      rolled = unattended(die);
      whoseTurn = [];
      latest.clear();
    },
    giveTurnTo: (logs) => void (whoseTurn = logs),
    view: (log) => latest.get(log) ?? characterView(table, log),
    forget: (view) => void latest.set(view.log, view),
    *take(move) {
      return take(move);
    },
    *takeAll(moves) {
      return moves.flatMap((move) => take(move) ?? []);
    },
    *play(request, given) {
      return play(request, { given });
    },
    *ask(_, procedure) {
      return answered(procedure, rolled);
    },
  };
  return run;
}

/** Makes the request for an action on a sheet, says when it happens, and makes its entry. */
import type { Action } from '../engine/action';
import type { Data } from '../engine/fields';
import type { Result } from '../engine/play-action';
import type { Answers } from '../engine/questions';
import { actionOf } from '../engine/system';
import { contentOfResult, type ActionRequest } from '../log/content';
import type { Content } from '../log/entry';
import { murmur } from '../log/hash';
import type { LogId } from '../log/ids';
import { momentOf } from '../log/records/party';
import {
  clockAfter,
  fightIn,
  hasPassed,
  ownFight,
  stepName,
  type Moment,
  type Timed,
  type TimeStep,
} from '../log/records/time';
import type { NewEntry } from './entries';
import type { Table } from './table';
import { isTurnOf } from './turn-order';
import { followsGm, statusOf, type CharacterView } from './views';

export interface Circumstances {
  /** Names the event. Pass the same one while its questions are being answered. */
  eventId?: string;
  /** For the board, which knows whether this is part of the party's fight, or starts it. */
  inFight?: boolean;
  /** For a turn or a round's end: the round of the party's fight that it is part of. */
  round?: number;
  /** For the turn that End round plays for someone who has not had theirs. */
  isMissed?: boolean;
  /** Whether it befalls them during their own turn. The turn order says, by default. */
  isOwnTurn?: boolean;
  by?: Content['by'];
}

export interface SheetRequest extends ActionRequest, Timed, Pick<Content, 'by'> {
  view: CharacterView;
  /** The sheet has been through this step already, so the request asks and changes nothing. */
  wasPlayed?: boolean;
  /** For a step that their phone played early: the dice that it threw. */
  earlyDice?: Answers;
}

/** A name for the next thing that this device begins in a log. It is new after every entry there. */
export function nextName(table: Table, log: LogId): string {
  return murmur(`${log} ${table.device} ${table.snapshots[log]?.digest}`);
}

export function requestOn(
  table: Table,
  view: CharacterView,
  actionId: string,
  input: Data = {},
  circumstances: Circumstances = {},
): SheetRequest {
  const { system, character, rules } = view;
  const action = actionOf(system, actionId);
  if (!action) throw new Error(`These rules have no action "${actionId}".`);

  const eventId = circumstances.eventId ?? nextName(table, view.log);
  const timed = timingOf(table, view, actionId, action, { ...circumstances, eventId });
  const wasPlayed = hasPassed(character.clock, timed);
  const situation = {
    shape: system.sheet,
    sheet: character.sheet,
    options: rules.options,
    tableSets: rules.tableSets,
    inFight:
      circumstances.inFight ?? (action.time ? action.time === 'fight' : 'fight' in timed.when),
    isOwnTurn:
      circumstances.isOwnTurn ?? (!timed.step && followsGm(table, view) && isTurnOf(table, view)),
    eventId: stepName(timed) ?? eventId,
  };
  const taken = wasPlayed ? alreadyPlayed(action, timed) : action;
  const earlyDice = character.earlyDice.find(({ id }) => id === stepName(timed))?.dice as
    Answers | undefined;
  const known = { wasPlayed, earlyDice, by: circumstances.by };
  return { view, system, actionId, action: taken, situation, input, ...timed, ...known };
}

const STEPS: Record<string, TimeStep> = {
  endTurn: 'turn',
  endRound: 'round',
  endFight: 'endOfFight',
  passDays: 'day',
};

function timingOf(
  table: Table,
  view: CharacterView,
  actionId: string,
  { time }: Action,
  { eventId, inFight, round, isMissed }: Circumstances & { eventId: string },
): Timed {
  const { character, party } = view;
  const { clock } = character;
  const isGm = party?.gm === table.device;
  // A hit belongs to the round that the table is in, though the phone may have ended that round
  // early. Anything else answers to the sheet as it stands, and so comes after all that is on it.
  const byGmsCount =
    round !== undefined ||
    (followsGm(table, view) && (actionId === 'hit' || (actionId === 'endTurn' && !isGm)));
  const moment = momentOf(character, party, byGmsCount);
  const now = round && moment.fight ? { ...moment, round } : moment;
  const step = isMissed
    ? 'missedTurn'
    : Object.hasOwn(STEPS, actionId)
      ? STEPS[actionId]
      : undefined;

  if (step === 'day') {
    const behind = isGm ? clock.day - clock.gmDay : 0;
    return { step, when: { day: now.day - behind, date: now.date - behind } };
  }
  if (step === 'endOfFight' && now.fight && !fightIn(clock, now.fight)?.hasEnded) {
    return { step, when: now };
  }
  if (time === 'longer') return { step: 'rest', when: { day: now.day, date: now.date } };

  const inFightOf = (fight: string): Moment => ({ ...now, fight, round: 1 });
  if (inFight && isGm && !party.fight)
    return { step, when: inFightOf(nextName(table, character.party)) };
  const beginsFight = !now.fight && (step !== undefined || (inFight ?? time === 'fight'));
  return { step, when: beginsFight ? inFightOf(ownFight(murmur(eventId))) : now };
}

function alreadyPlayed(action: Action, { step }: Timed): Action {
  return {
    ...action,
    applies: undefined,
    procedure(play) {
      if (step === 'day') play.passed(1);
      return { id: 'alreadyPlayed', label: 'Already played' };
    },
  };
}

/** Saying that someone had already acted takes the place of their turn. */
function timingAfter({ view, step, when }: SheetRequest, { sheet }: Result): Timed {
  const mayBeTurn = !step && when.fight && !view.character.sheet.turnCounted;
  const isTurn = mayBeTurn && sheet.turnCounted;
  return { when, step: isTurn ? 'turn' : step };
}

export function entryOf(request: SheetRequest, result: Result): NewEntry {
  const { view, situation, wasPlayed, by } = request;
  const content = { ...contentOfResult(request, result), by };
  // With no hash, it is played in full should the copy that counts be taken back.
  if (wasPlayed) content.stateHash = undefined;
  return {
    log: view.log,
    event: situation.eventId,
    // The other device may have rolled a sent hit, and another tab finished a half-entered one.
    mode: 'once',
    aside: wasPlayed ? 'copy' : undefined,
    content,
    ...timingAfter(request, result),
  };
}

/** The view as it will be once `result` is saved, for a second action in the same command. */
export function viewAfter(table: Table, request: SheetRequest, result: Result): CharacterView {
  const { view } = request;
  const { sheet } = result;
  const isGm = view.party?.gm === table.device;
  const clock = clockAfter(view.character.clock, timingAfter(request, result), isGm);
  const days = isGm && request.step === 'day' ? 1 : 0;
  return {
    ...view,
    character: { ...view.character, sheet, clock },
    party: view.party && days > 0 ? { ...view.party, days: view.party.days + days } : view.party,
    status: statusOf(view.system, { ...view.character, sheet }, view.rules),
  };
}

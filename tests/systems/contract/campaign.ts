/** Plays any system at random, as a table might: hits, whatever they prompt, and time passing. */
import { isOpenTo, perform, type Action, type AnySheet } from '../../../src/engine/action';
import { coerce } from '../../../src/engine/coerce';
import { throwDice } from '../../../src/engine/dice';
import type { Data } from '../../../src/engine/fields';
import { weaponsOf } from '../../../src/engine/fight';
import { playAction, type Answerer, type Result } from '../../../src/engine/play-action';
import { LATER } from '../../../src/engine/questions';
import type { Prompt } from '../../../src/engine/status';
import type { System } from '../../../src/engine/system';
import type { ActionRequest } from '../../../src/log/content';
import { Chance } from './values';

const TURNS = 30;
/** Far more than 999 days of any recovery ask. */
const MOST_QUESTIONS = 20_000;

export interface Turn extends ActionRequest {
  /** Says which turn it was, when a check fails. */
  name: string;
  result: Result;
  /** The sheet as the rule left it, before the engine put it in range. */
  newEntry: AnySheet;
}

export function answering(chance: Chance): Answerer {
  let asked = 0;
  return (question) => {
    if (++asked > MOST_QUESTIONS) throw new Error(`"${question.label}" is asked without end`);
    if (question.kind === 'choice' && question.assumption === undefined) {
      throw new Error(`"${question.label}" needs an assumption, for the "If …" under the odds`);
    }
    if (question.kind === 'choice') return chance.pick(question.options).value;
    return question.canWait && chance.oneIn(3) ? LATER : throwDice(question.dice, chance.die);
  };
}

export function take(request: ActionRequest, chance: Chance): Turn {
  const name = `${request.situation.eventId}: ${request.actionId} ${JSON.stringify(request.input)}`;
  let newEntry = request.situation.sheet;
  const watched: Action = {
    ...request.action,
    procedure(play, input) {
      newEntry = play.sheet;
      return perform(request.action, play, input);
    },
  };
  const result = playAction(watched, request.situation, request.input, {}, answering(chance));
  if (!result.done) throw new Error(`${name}: "${result.question.label}" has no possible answer`);
  return { ...request, name, result, newEntry };
}

/** Random traits, weapons and armour pieces. */
function randomGear(system: System, chance: Chance): Data {
  const lists = Object.entries(system.sheet.fields).filter(([key]) =>
    ['traits', 'weapons', 'pieces'].includes(key),
  );
  return Object.fromEntries(lists.map(([key, field]) => [key, chance.likely(field)]));
}

export function playCampaign(system: System, seed: number): Turn[] {
  const chance = new Chance(seed);
  const options = (seed % 2 ? system.options.initial : chance.any(system.options)) as Data;
  const isFoe = seed % 5 === 0;
  const start = isFoe
    ? system.foes.build(chance.likely(system.foes.input) as Data, 2)
    : chance.pick(system.samples).sheet;

  const turns: Turn[] = [];
  let sheet = coerce(system.sheet, { ...start, ...(seed % 3 === 0 && randomGear(system, chance)) });
  let inFight = true;
  while (turns.length < TURNS) {
    const offered = [...promptsOn(system, sheet, options), ...offersOf(turns.at(-1))];
    const { action: actionId, input: known } = nextMove(system, sheet, options, offered, chance);
    const action = system.actions[actionId]!;
    // Some campaigns have hits of any size, so that every system's reach a death.
    const isBrutal = seed % 7 === 0 && actionId === 'hit';
    const typed = isBrutal ? chance.any(action.input) : chance.likely(action.input);
    const input = { ...(typed as Data), ...known };
    if (action.time) inFight = action.time === 'fight';

    const eventId = `seed ${seed}, turn ${turns.length + 1}`;
    const situation = { shape: system.sheet, sheet, options, inFight, eventId };
    const turn = take({ system, actionId, action, situation, input }, chance);
    turns.push(turn);
    sheet = turn.result.sheet;
  }
  return turns;
}

/** Everything that a sheet offers with its inputs filled in: waiting rolls, gear, points and attacks. */
function promptsOn(system: System, sheet: AnySheet, options: Data): Prompt[] {
  const { prompts, conditions, gear = [], points = [] } = system.status(sheet, options);
  return [
    ...prompts,
    ...conditions.flatMap(({ end }) => end ?? []),
    ...gear.map(({ toggle }) => toggle),
    ...points.flatMap(({ uses }) => uses),
    ...weaponsOf(sheet).flatMap((weapon) => system.attacks?.modes?.(weapon, sheet, options) ?? []),
  ];
}

export function offersOf(turn: Turn | undefined): Prompt[] {
  return turn?.result.verdict.offers ?? [];
}

function nextMove(
  system: System,
  sheet: AnySheet,
  options: Data,
  offered: Prompt[],
  chance: Chance,
): Pick<Prompt, 'action' | 'input'> {
  if (sheet.dead) return { action: 'overrule' };
  if (offered.length > 0 && chance.oneIn(3)) return chance.pick(offered);
  if (chance.oneIn(3)) return { action: chance.pick(['hit', 'hit', 'hit', 'endRound']) };
  const open = Object.keys(system.actions).filter((id) =>
    isOpenTo(system.actions[id]!, sheet, options),
  );
  return { action: chance.pick(open) };
}

/** Turns what the rules did, or what someone typed, into the content of an entry. */
import type { Action, AnySheet, TableSet } from '../engine/action';
import { coerce } from '../engine/coerce';
import { difference, under, type Effect } from '../engine/effects';
import type { Data } from '../engine/fields';
import type { Result, Situation } from '../engine/play-action';
import { actionOf, type System } from '../engine/system';
import { causeOf, type Content } from './entry';
import { stateHashOf } from './hash';
import type { Revision } from './revision';

/** One action on one sheet, ready to run. */
export interface ActionRequest {
  system: System;
  actionId: string;
  action: Action;
  situation: Situation;
  input: Data;
}

/** The action that a revision records, set to run on `sheet`. */
export function requestOf(
  system: System,
  revision: Revision,
  sheet: AnySheet,
  tableSets?: TableSet[],
): ActionRequest | undefined {
  const cause = causeOf(revision);
  const action = cause && actionOf(system, cause.action);
  if (!action) return undefined;
  const situation = {
    shape: system.sheet,
    sheet,
    options: coerce(system.options, cause.options),
    tableSets,
    inFight: cause.inFight,
    eventId: revision.event,
  };
  return { system, actionId: cause.action, action, situation, input: cause.input };
}

/** The same for two events that a person could take for one, as two hits of 8 to the head. */
export function likenessOf(system: System, revision: Revision): string | undefined {
  const cause = causeOf(revision);
  const action = cause && actionOf(system, cause.action);
  if (!action) return undefined;
  const names = action.likeness ?? Object.keys(action.input.fields);
  return JSON.stringify([cause.action, names.map((name) => cause.input[name])]);
}

export function titleOf({ action, input, situation }: ActionRequest): string {
  return (
    action.title?.(coerce(action.input, input), situation.sheet, situation.options) ?? action.label
  );
}

export function contentOfResult(request: ActionRequest, result: Result): Content {
  const { system, actionId, action, situation } = request;
  const { id, label, severity, story, blow, brief } = result.verdict;
  return {
    summary: titleOf(request),
    effects: under('sheet', difference(system.sheet, situation.sheet, result.sheet)),
    outcome: { id, label, severity, story, ...(blow && { blow, brief }) },
    steps: result.steps,
    gains: result.gains,
    detail: result.detail,
    damage: result.damage,
    cause: {
      action: actionId,
      input: coerce(action.input, request.input),
      answers: result.answers,
      options: situation.options,
      inFight: situation.inFight,
    },
    stateHash: stateHashOf(system, situation.sheet),
    mark: (action.overrules ?? action.forTheDead) ? 'overruled' : undefined,
  };
}

/** The whole sheet is stored, so that a later change to a default never changes a character. */
export function creation(system: System, name: string, sheet: Data): Content {
  const effects: Effect[] = [
    ['set', ['present'], true],
    ['set', ['name'], name],
    ['set', ['sheet'], coerce(system.sheet, sheet)],
  ];
  return { summary: 'Created', effects };
}

export function effectsByHand(system: System, before: AnySheet, after: Data): Effect[] {
  return under('sheet', difference(system.sheet, before, coerce(system.sheet, after), true));
}

export function touchesSheet(effect: Effect): boolean {
  return effect[1][0] === 'sheet';
}

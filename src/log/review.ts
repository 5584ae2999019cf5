/** Finds the events that would go differently on the sheet that is now before them. */
import { dequal } from 'dequal/lite';
import type { AnySheet } from '../engine/action';
import { coerce } from '../engine/coerce';
import { run } from '../engine/run';
import { actionOf, type System } from '../engine/system';
import { causeOf, type Entry, type VersionVector } from './entry';
import { touchesSheet, type ActionRequest } from './content';

export interface Review {
  /** An earlier event, entered apart from this one, that looks like the same one. */
  duplicate?: Entry;
}

/** The action that an entry records, set to run on `sheet`. */
export function requestOf(
  system: System,
  entry: Entry,
  sheet: AnySheet,
): ActionRequest | undefined {
  const cause = causeOf(entry);
  const action = cause && actionOf(system, cause.action);
  if (!action) return undefined;
  const situation = {
    shape: system.sheet,
    sheet,
    options: coerce(system.options, cause.options),
    inFight: cause.inFight,
    eventId: entry.slot,
  };
  return { system, actionId: cause.action, action, situation, input: cause.input };
}

/** For an entry whose writer saw another sheet. `earlier` is the events just before it. */
export function reviewOf(
  request: ActionRequest,
  entry: Entry,
  sheetAfter: AnySheet,
  earlier: Entry[],
): Review | undefined {
  const duplicate = earlier.findLast((other) => areDuplicates(request, entry, other));
  if (duplicate) return { duplicate };
  const again = run(request.action, request.situation, request.input, entry.cause?.answers);
  return again.done && dequal(again.sheet, sheetAfter) ? undefined : {};
}

function areDuplicates(
  { action, actionId, input }: ActionRequest,
  entry: Entry,
  other: Entry,
): boolean {
  const cause = causeOf(other);
  // Rounds are told apart by their slots.
  if (cause?.action !== actionId || actionId === 'endRound') return false;
  const wereApart = knowsMore(entry.saw, other.saw) && knowsMore(other.saw, entry.saw);
  const keys = action.likeness ?? Object.keys(action.input.fields);
  return (
    wereApart &&
    [entry, other].every(({ effects }) => effects.some(touchesSheet)) &&
    keys.every((key) => dequal(input[key], cause.input[key]))
  );
}

function knowsMore(one: VersionVector | undefined, other: VersionVector | undefined): boolean {
  return Object.entries(one ?? {}).some(([device, count]) => count > (other?.[device] ?? 0));
}

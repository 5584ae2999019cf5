/** Plays one past event again on another sheet, with the dice that were thrown for it. */
import { dequal } from 'dequal/lite';
import { isOpenTo, type AnySheet } from '../../engine/action';
import { isData, mapValues, type Data, type Json } from '../../engine/fields';
import { playAction, type Answerer, type Asking, type Result } from '../../engine/play-action';
import { aside, type Answers, type Question } from '../../engine/questions';
import type { System } from '../../engine/system';
import type { ActionRequest } from '../../log/content';

export interface Attempt {
  request: ActionRequest;
  outcome: Asking | Result;
}

/** Whether the app may throw it unasked: it cannot change how bad the result is. */
export function isMinor(question: Question): boolean {
  return question.kind === 'roll' && question.grade === aside;
}

/**
 * An event can be about something that an earlier one left on the sheet, such as a roll that was
 * left for later. If that earlier one has been corrected, what it left may have another id now.
 */
export function attempt(request: ActionRequest, dice: Answers, answerer?: Answerer): Attempt {
  const play = (input: Data, more?: Answerer): Attempt => ({
    request: { ...request, input },
    outcome: playAction(request.action, request.situation, input, dice, more),
  });
  const { sheet } = request.situation;
  const first = play(request.input, answerer);
  const changes = ({ outcome }: Attempt): boolean => outcome.done && !dequal(outcome.sheet, sheet);
  if (!first.outcome.done || changes(first)) return first;

  for (const [name, value] of Object.entries(request.input)) {
    for (const id of successorsOf(value, sheet)) {
      const input = mapValues(request.input, (each, key) => (key === name ? id : each));
      if (changes(play(input))) return play(input, answerer);
    }
  }
  return first;
}

/** The items that were made by the same event as the one with this id. */
function successorsOf(id: Json, sheet: AnySheet): string[] {
  const event = typeof id === 'string' && /^(.+\.)\d+$/.exec(id)?.[1];
  if (!event) return [];
  return Object.values(sheet)
    .flatMap((list) => (Array.isArray(list) ? list : []))
    .flatMap((item) => (isData(item) && typeof item.id === 'string' ? item.id : []))
    .filter((other) => other !== id && other.startsWith(event));
}

/** "kills Evan" or "takes the left arm", for what `after` has lost and none of the `known` sheets had. */
export function graveHarm(
  system: System,
  name: string,
  after: AnySheet,
  known: AnySheet[],
): string | undefined {
  if (after.dead) return known.some(({ dead }) => dead) ? undefined : `kills ${name}`;
  const [lost = [], ...earlier] = [after, ...known].map(
    (sheet) => system.maimings?.on(sheet) ?? [],
  );
  const times = (all: string[], harm: string): number => all.filter((each) => each === harm).length;
  const fresh = [...new Set(lost)].filter((harm) =>
    earlier.every((other) => times(other, harm) < times(lost, harm)),
  );
  return fresh.length > 0 ? fresh.join(' and ') : undefined;
}

/** Gives nothing where the action is open to them. */
export function whyNothingHappens(
  name: string,
  { system, action, situation: { sheet, options } }: ActionRequest,
): string | undefined {
  if (isOpenTo(action, sheet, options)) return undefined;
  if (sheet.dead) return `${name} is dead by then.`;
  if (action.forTheDead) return `${name} is not dead by then.`;
  const blocked = action.time === 'longer' && system.recovery.blocked(sheet, options);
  return blocked || `By then ${name} has no need of it, or cannot do it.`;
}

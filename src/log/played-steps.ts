import type { AnySheet } from '../engine/action';
import { run } from '../engine/run';
import type { System } from '../engine/system';
import { contentOfResult } from './content';
import { contentOf, takesEffect, type Content } from './entry';
import type { LogEvent } from './fold';
import { diceOf, requestOf } from './review';

/**
 * What a device writes when it comes to a step that another has played: the same step with the same
 * dice, so that the step still stands if the other copy is undone. If a hit has come in before it
 * since, it is played again on that sheet, unless that needs a new roll or would kill.
 */
export function copyOfStep(system: System, event: LogEvent | undefined): Content | undefined {
  if (!event || !takesEffect(event.entry)) return undefined;
  const { entry, before, copies, review } = event;
  const request = review?.kind === 'stale' && requestOf(system, entry, before.sheet as AnySheet);
  const again =
    request && run(request.action, request.situation, request.input, diceOf(entry, copies));
  const content =
    again && again.done && !again.sheet.dead ? contentOfResult(request, again) : contentOf(entry);
  return JSON.parse(
    JSON.stringify({ ...content, confirmed: undefined, retimed: undefined }),
  ) as Content;
}

/** Entries that take the place of earlier ones. */
import type { Effect } from '../engine/effects';
import type { Result } from '../engine/play-action';
import type { Answers } from '../engine/questions';
import { contentOfResult, touchesSheet, type ActionRequest } from '../log/content';
import type { Content, Mark } from '../log/entry';
import type { Revision } from '../log/revision';
import type { NewEntry } from './entries';

/** An entry that takes the place of `entry`, and of any `rivals` that have forked from it. */
export function revision(entry: Revision, content: Content, rivals: Revision[] = []): NewEntry {
  const { log, event, copy, place, when, step, aside } = entry;
  const replaces = [...new Set([entry, ...rivals].map(({ id }) => id))];
  return { log, event, copy, place, when, step, aside, replaces, content };
}

/** An overruling stays marked as one, whatever is done to it later. */
export function markAfter(content: Content, mark?: Mark): Mark | undefined {
  return content.mark === 'overruled' ? content.mark : mark;
}

export function withSheetEffects(entry: Content, effects: Effect[]): Effect[] {
  return [...effects, ...entry.effects.filter((effect) => !touchesSheet(effect))];
}

/** The content of a new run of an event. It keeps every die of the old runs, used or not. */
export function contentAgain(
  entry: Content,
  request: ActionRequest,
  result: Result,
  dice?: Answers,
): Content {
  const content = contentOfResult(request, result);
  const answers = { ...entry.cause?.answers, ...dice, ...result.answers };
  return {
    ...content,
    effects: withSheetEffects(entry, content.effects),
    cause: content.cause && { ...content.cause, answers },
    by: entry.by,
    note: entry.note,
  };
}

export function rewritten(
  entry: Revision,
  request: ActionRequest,
  result: Result,
  mark?: Mark,
): NewEntry {
  const content = contentAgain(entry, request, result);
  return revision(entry, { ...content, mark: markAfter(content, mark) });
}

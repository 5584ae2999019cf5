/** Answering the reviews that a changed past, or a merge, has raised. */
import { dequal } from 'dequal/lite';
import type { AnySheet } from '../../engine/action';
import { apply } from '../../engine/effects';
import { run, type Asking, type Result } from '../../engine/run';
import { characterShape, type Character } from '../../log/character';
import { contentOf, type Entry } from '../../log/entry';
import { isStale, takesEffect, type LogEvent } from '../../log/fold';
import type { ActionRequest } from '../../log/content';
import { basisOf } from '../../log/hash';
import type { NewEntry } from '../command';
import { requestAgain, markAfter, revision, rewritten, sheetAfter } from './history';
import { save } from '../storage/save';
import type { CharacterView } from '../views';

/** An event run again with its own dice, beside the sheet that it leaves as it was played. */
export interface Rerun {
  request: ActionRequest;
  next: Asking | Result;
  asPlayed: AnySheet;
  /** They live through it as played, and die of it when it is run again. */
  kills: boolean;
}

export function rerunOf(view: CharacterView, event: LogEvent): Rerun | undefined {
  const request = requestAgain(view, event);
  if (!request) return undefined;
  const next = run(request.action, request.situation, request.input, event.entry.cause?.answers);
  const asPlayed = sheetAfter(view.system, event);
  return { request, next, asPlayed, kills: next.done && next.sheet.dead && !asPlayed.dead };
}

/** Lets the events stand as they were played. */
export function keep({ system }: CharacterView, events: LogEvent[]): Promise<boolean> {
  const newEntries = events.map(({ entry, before }) => {
    const basis = basisOf(system, before.sheet as AnySheet);
    return revision(entry, { ...contentOf(entry), basis, mark: markAfter(entry, 'kept') });
  });
  return save('Keep as played', newEntries);
}

/**
 * Says that an event and its duplicate both happened. Written afresh, it has seen the other, and what is
 * left is the usual question of whether it would go differently after it.
 */
export function tellApart(entry: Entry): Promise<boolean> {
  return save('Keep both', [revision(entry, { ...contentOf(entry), saw: undefined })]);
}

/**
 * Recalculates, oldest first and as one undo, up to the first event that needs a person: a likely
 * duplicate, a question that was never asked, or a death. Gives how many changed.
 */
export async function recalculateAll(view: CharacterView, events: LogEvent[]): Promise<number> {
  const shape = characterShape(view.system);
  const newEntries: NewEntry[] = [];
  let before = (events[0]?.before ?? shape.initial) as Character;

  for (const { entry, review } of events.filter((event) => takesEffect(event.entry))) {
    const rerun = isStale(view.system, entry, before)
      ? rerunOf(view, { entry, before })
      : undefined;
    let { effects } = entry;
    if (rerun) {
      const { request, next, asPlayed, kills } = rerun;
      if (review?.duplicate || !next.done || kills) break;
      if (!dequal(next.sheet, asPlayed)) {
        const newEntry = rewritten(entry, request, next, 'recalculated');
        newEntries.push(newEntry);
        effects = newEntry.content.effects;
      }
    }
    before = apply<Character>(shape, before, effects);
  }
  return (await save('Recalculate', newEntries)) ? newEntries.length : 0;
}

/** Answering the reviews that a changed past, or a merge, has raised. */
import { dequal } from 'dequal/lite';
import type { AnySheet } from '../../engine/action';
import { apply } from '../../engine/effects';
import { run, type Asking, type Result } from '../../engine/run';
import { characterShape, type Character } from '../../log/character';
import { contentOf, type Entry } from '../../log/entry';
import { isStale, takesEffect, type LogEvent } from '../../log/fold';
import type { Deed } from '../../log/content';
import { basisOf } from '../../log/hash';
import type { Draft } from '../command';
import { deedAgain, markAfter, revision, rewritten, sheetAfter } from './history';
import { save } from '../storage/save';
import type { CharacterView } from '../views';

/** An event run again with its own dice, beside the sheet that it leaves as it was played. */
export interface Rerun {
  deed: Deed;
  next: Asking | Result;
  asPlayed: AnySheet;
  /** They live through it as played, and die of it when it is run again. */
  kills: boolean;
}

export function rerunOf(view: CharacterView, event: LogEvent): Rerun | undefined {
  const deed = deedAgain(view, event);
  if (!deed) return undefined;
  const next = run(deed.action, deed.situation, deed.input, event.entry.cause?.answers);
  const asPlayed = sheetAfter(view.system, event);
  return { deed, next, asPlayed, kills: next.done && next.sheet.dead && !asPlayed.dead };
}

/** Lets the events stand as they were played. */
export function keep({ system }: CharacterView, events: LogEvent[]): Promise<boolean> {
  const drafts = events.map(({ entry, before }) => {
    const basis = basisOf(system, before.sheet as AnySheet);
    return revision(entry, { ...contentOf(entry), basis, mark: markAfter(entry, 'kept') });
  });
  return save('Keep as played', drafts);
}

/**
 * Says that an event and its twin both happened. Written afresh, it has seen the other, and what is
 * left is the usual question of whether it would go differently after it.
 */
export function tellApart(entry: Entry): Promise<boolean> {
  return save('Keep both', [revision(entry, { ...contentOf(entry), saw: undefined })]);
}

/**
 * Recalculates, oldest first and as one undo, up to the first event that needs a person: a likely
 * twin, a question that was never asked, or a death. Gives how many changed.
 */
export async function recalculateAll(view: CharacterView, events: LogEvent[]): Promise<number> {
  const shape = characterShape(view.system);
  const drafts: Draft[] = [];
  let before = (events[0]?.before ?? shape.initial) as Character;

  for (const { entry, review } of events.filter((event) => takesEffect(event.entry))) {
    const rerun = isStale(view.system, entry, before)
      ? rerunOf(view, { entry, before })
      : undefined;
    let { effects } = entry;
    if (rerun) {
      const { deed, next, asPlayed, kills } = rerun;
      if (review?.twin || !next.done || kills) break;
      if (!dequal(next.sheet, asPlayed)) {
        const draft = rewritten(entry, deed, next, 'recalculated');
        drafts.push(draft);
        effects = draft.content.effects;
      }
    }
    before = apply<Character>(shape, before, effects);
  }
  return (await save('Recalculate', drafts)) ? drafts.length : 0;
}

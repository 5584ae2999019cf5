/** Puts a log's events in order. Each has a place, so this needs no rules and no clocks. */
import { copiesOf, type Copy } from './copies';
import { takesEffect } from './entry';
import { stepName, type Timed } from './records/time';
import { compareText, groupBy, type Revision } from './revision';

/** One event, with every device's copy of it. */
export interface PlacedEvent extends Timed {
  id: string;
  copies: Copy[];
  /** The first copy that counts or, where none does, the one to show. The event lies at its place. */
  copy: Copy;
}

/** Copies with one name are one event. */
export function nameOf(timed: Timed, { event }: Revision): string {
  return stepName(timed) ?? event;
}

export function byPlace({ standing: one }: Copy, { standing: other }: Copy): number {
  return one.place - other.place || compareText(one.copy || one.event, other.copy || other.event);
}

export function timelineOf(revisions: Revision[]): PlacedEvent[] {
  const named = groupBy(copiesOf(revisions).sort(byPlace), (copy) => nameOf(copy, copy.first));
  const events = [...named].map(([id, copies]): PlacedEvent => {
    const copy =
      copies.find(({ standing }) => takesEffect(standing)) ??
      copies.find(({ standing }) => !standing.undone) ??
      (copies[0] as Copy);
    return { id, copies, copy, when: copy.when, step: copy.step };
  });
  return events.sort((one, other) => byPlace(one.copy, other.copy));
}

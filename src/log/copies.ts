/**
 * Two devices may each play one event, such as a round's end. Each has then written a copy of it,
 * and each copy has revisions of its own.
 */
import type { Data } from '../engine/fields';
import { takesEffect } from './entry';
import { kindOf } from './ids';
import { areAlike, byOrder, groupBy, type Revision } from './revision';
import type { Timed } from './records/time';

export interface Copy extends Timed {
  /** Oldest first. */
  revisions: Revision[];
  first: Revision;
  /** When it was played, by its writer's clock. */
  time: number;
  /** The revisions that nothing replaces, with the standing one first. */
  latest: Revision[];
  standing: Revision;
}

export function copiesOf(revisions: Revision[]): Copy[] {
  const groups = groupBy(revisions, ({ event, copy }) => copy || event);
  return [...groups.values()].map((group) => {
    const oldestFirst = group.toSorted(byOrder);
    const first = oldestFirst[0] as Revision;
    const replaced = new Set(group.flatMap(({ replaces }) => replaces));
    const latest = oldestFirst.filter(({ id }) => !replaced.has(id)).toSorted(bySafety);
    // Only damage can leave every revision replaced.
    const standing = latest[0] ?? first;
    const [{ step, time }, { when }] = [first, standing];
    return { revisions: oldestFirst, first, latest, standing, when, step, time };
  });
}

/** The different revisions that nothing replaces. More than one is a fork. */
export function branchesOf({ latest }: Pick<Copy, 'latest'>): Revision[] {
  if (latest.length < 2) return latest;
  return latest.filter((one, index) => latest.findIndex((other) => areAlike(one, other)) === index);
}

export function kills(revision: Revision): boolean {
  return (
    takesEffect(revision) &&
    revision.effects.some(([, path, value]) => path.join() === 'sheet,dead' && value === true)
  );
}

/**
 * Until someone answers a fork, the revision that kills nobody stands, and otherwise the GM's. A
 * move comes before either, because the event already counts on another sheet.
 */
export function bySafety(one: Revision, other: Revision): number {
  const lead = (has: (revision: Revision) => unknown): number =>
    Number(Boolean(has(other))) - Number(Boolean(has(one)));
  return lead(({ movedAs }) => movedAs) || lead((each) => !kills(each)) || lead(({ gmOf }) => gmOf);
}

/** Whether a GM played this step of the table for someone who was no longer in their party. */
export function isForAbsentee(
  { gmOf, log, cause, step, was, effects }: Revision,
  record: Data,
): boolean {
  if (!gmOf || gmOf === record.party || kindOf(log) !== 'sheet') return false;
  if (cause) return step !== undefined || ['startTurn', 'newGameNight'].includes(cause.action);
  // The start of a fight, or a change to the party's house rules.
  return (
    !was &&
    effects.some(([, path]) => ['sheet,minutesToday', 'rules,options'].includes(path.join())) &&
    !effects.some(([, [field]]) => field === 'party')
  );
}

/** Whether a log needs settling, and from where. Like the fold, this goes by the entries alone. */
import { dequal } from 'dequal/lite';
import type { Data } from '../../engine/fields';
import { branchesOf, type Copy } from '../copies';
import { FORMAT, takesEffect } from '../entry';
import { isCharacterLog, kindOf, type LogId } from '../ids';
import { lastSettling } from '../meeting';
import type { Character } from '../records/character';
import { fightOf, isOwnFight } from '../records/time';
import { hasSeen, type Revision } from '../revision';
import type { PlacedEvent } from '../timeline';

/** An event, with the revision of it that stands and the record on each side of it. */
type Standing = PlacedEvent & { entry: Revision; before: Data; after: { record: Data } };

export interface Unsettled {
  /**
   * - `meeting`: devices wrote without hearing from each other.
   * - `update`: version 0.2 asked about an event, or only the rules can tell what it made of one.
   * - `change`: an event was changed, and later ones were played before that.
   * - `round`: a phone has ended a round that the GM may not have reached.
   */
  why: 'meeting' | 'update' | 'change' | 'round';
  /** The index of the first event that it can affect. */
  from: number;
}

export function unsettledIn(
  log: LogId,
  events: Standing[],
  revisions: Revision[],
  rivals: Revision[],
): Unsettled | undefined {
  const isSheet = isCharacterLog(log);
  const copies = events.flatMap((event) => event.copies);
  const forked = copies.filter((copy) => branchesOf(copy).length > 1);
  // Anywhere but on a sheet, order is all that matters, unless two people typed over one value
  // or played one event differently.
  const met = isSheet || rivals.some(({ was }) => was) ? rivals : rivalCopiesIn(events);
  const settling = lastSettling(revisions);
  const guessed = copies.filter(
    ({ standing }) => standing.isGuessed && !(settling && hasSeen(settling, standing)),
  );
  const changed = [...forked, ...guessed, ...(isSheet ? changedIn(events, settling) : [])];
  const ahead = isSheet
    ? aheadIn(
        events,
        lastSettling(revisions, ({ gmOf }) => gmOf),
      )
    : [];
  if (met.length + changed.length + ahead.length === 0) return undefined;

  const ids = new Set(met.map(({ id }) => id));
  const rivalled = copies.filter((copy) => copy.revisions.some(({ id }) => ids.has(id)));
  const touched = new Set([...rivalled, ...changed, ...ahead]);
  // An answer may have moved an event later, and it then changes all that it has moved past.
  const lowest = [...touched]
    .flatMap((copy) => copy.revisions)
    .reduce((least, { place }) => Math.min(least, place), Infinity);
  const from = events.findIndex(
    (event) => event.entry.place >= lowest || event.copies.some((copy) => touched.has(copy)),
  );
  if (met.length > 0) return { why: 'meeting', from };
  if (guessed.length > 0) return { why: 'update', from };
  return { why: changed.length > 0 ? 'change' : 'round', from };
}

/** The copies of each event that two devices played differently, such as a blow's answer. */
function rivalCopiesIn(events: Standing[]): Revision[] {
  return events.flatMap(({ copies, step, entry }) => {
    const counting = copies
      .map(({ standing }) => standing)
      .filter((each) => !step && takesEffect(each) && each.v === FORMAT);
    return counting.some(({ effects }) => !dequal(effects, entry.effects)) ? counting : [];
  });
}

/** The changes since the last settling that a later event has missed, or that may be stale themselves. */
function changedIn(events: Standing[], settling: Revision | undefined): Copy[] {
  const changed: Copy[] = [];
  /** By device: the copies that no later event has missed so far, the one written last on top. */
  const unmissed = new Map<string, Copy[]>();
  /** By device: the last that it wrote of the revisions that stand so far. */
  const latest = new Map<string, Revision>();
  for (const { copies, entry } of events) {
    for (const stack of entry.cause && !entry.undone ? unmissed.values() : []) {
      while (stack.length > 0 && !hasSeen(entry, (stack.at(-1) as Copy).standing)) {
        changed.push(stack.pop() as Copy);
      }
    }
    // The copy that counted has been taken back, so another must take its place.
    if (entry.aside === 'copy' && !entry.undone) changed.push(...copies);

    for (const copy of copies) {
      const { standing } = copy;
      if (standing.bySettling || (settling && hasSeen(settling, standing))) continue;
      const isRevised = standing.replaces.length > 0 || standing.pinned;
      if (isRevised && standing.v === FORMAT && mayBeStale(copy, latest)) {
        changed.push(copy);
      } else if (isRevised || takesEffect(standing)) {
        const stack = unmissed.get(standing.device) ?? [];
        const top = stack.at(-1);
        // Whatever misses this one misses the later-written one before it too.
        if (!top || top.standing.seq < standing.seq) stack.push(copy);
        unmissed.set(standing.device, stack);
      }
    }
    for (const { standing } of entry.settles ? [] : copies) {
      if (standing.seq > (latest.get(standing.device)?.seq ?? 0))
        latest.set(standing.device, standing);
    }
  }
  return changed;
}

/** A Redo or a reroll is not, where all that lies before it is as it was when it was played. */
function mayBeStale({ standing, revisions }: Copy, earlier: Map<string, Revision>): boolean {
  if (!standing.cause || standing.undone) return false;
  const played = revisions.find(({ stateHash }) => stateHash === standing.stateHash) as Revision;
  return (
    !standing.stateHash ||
    revisions.some(({ aside, doubt, place }) => aside ?? doubt ?? place !== standing.place) ||
    [...earlier.values()].some((other) => !hasSeen(played, other))
  );
}

/** Whether a phone wrote this to end a round of the party's fight. */
export function isPhonesRound(entry: Revision): boolean {
  const fight = entry.step === 'round' && fightOf(entry);
  return entry.v === FORMAT && !entry.gmOf && !!fight && !isOwnFight(fight);
}

/** The phones' rounds that the GM has yet to look at, and those that waited in a fight now over. */
function aheadIn(events: Standing[], settling: Revision | undefined): Copy[] {
  const isNew = (entry: Revision): boolean => !settling || !hasSeen(settling, entry);
  const waiting = new Map<string, Copy>();
  return events.flatMap(({ id, copy, entry, before, after }) => {
    if (entry.aside === 'early') waiting.set(id, copy);
    if (!takesEffect(entry) || !isNew(entry)) return [];
    if (kindOf(entry.log) === 'sheet' && isPhonesRound(copy.first)) return copy;
    const isOver = (after.record as Character).earlyDice.length === 0;
    const dropped = isOver ? (before as Character).earlyDice : [];
    return dropped.flatMap((early) => waiting.get(early.id) ?? []);
  });
}

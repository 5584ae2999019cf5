/** Finds what devices wrote without hearing from each other, and nobody has settled yet. */
import { FORMAT, isUnderstood } from './entry';
import { byOrder, firstUnseen, hasSeen, wereApart, writersOf, type Revision } from './revision';

/** The last entry that says a log was settled, among those that pass `test`. */
export function lastSettling(
  revisions: Revision[],
  test: (settling: Revision) => unknown = () => true,
): Revision | undefined {
  return revisions
    .filter((each) => each.settles && each.replaces.length === 0 && test(each))
    .sort(byOrder)
    .at(-1);
}

/** Oldest first. Among them is each device's first entry that was written apart from another's. */
export function rivalsIn(all: Revision[]): Revision[] {
  const revisions = all.filter(isUnderstood);
  const writers = writersOf(revisions);
  if (writers.length < 2) return [];
  const settling = lastSettling(revisions);
  const pairs = revisions
    .filter((revision) => !settling || !hasSeen(settling, revision))
    .flatMap((revision) =>
      writers.flatMap((written) => {
        const other = written[firstUnseen(revision, written)];
        return other && wereApart(revision, other) ? [revision, other] : [];
      }),
    );
  // Earlier formats had no settling. What they made of such entries is kept as it was.
  return pairs.some(({ v }) => v === FORMAT) ? [...new Set(pairs)].sort(byOrder) : [];
}

const BELONGING = new Set(['present', 'party', 'player', 'retired', 'group']);

/** Whether it creates or deletes a character, or says whose they are. */
export function isBelonging({ effects }: Revision): boolean {
  return effects.some(([, [field = '']]) => BELONGING.has(field));
}

/**
 * A sheet as one device had it before it met the others, with all that it has done since. A device
 * that took no part sees the GM's side. A change to whose the character is counts at once, as it
 * says who settles, unless this device has made one too.
 */
export function ownSideOf(viewer: string, revisions: Revision[], rivals: Revision[]): Revision[] {
  const parting =
    rivals.find(({ device }) => device === viewer) ?? rivals.find(({ gmOf }) => gmOf) ?? rivals[0];
  if (!parting) return revisions;
  const hasOwnSay = revisions.some(
    (each) =>
      each.device === viewer &&
      each.order >= parting.order &&
      isUnderstood(each) &&
      isBelonging(each),
  );
  const isShown = (each: Revision): boolean =>
    [viewer, parting.device].includes(each.device) ||
    hasSeen(parting, each) ||
    !isUnderstood(each) ||
    (isBelonging(each) && !hasOwnSay);
  const hidden = new Set(revisions.filter((each) => !isShown(each)).map(({ id }) => id));
  return revisions.filter(({ id, copy }) => !hidden.has(id) && !hidden.has(copy));
}

/**
 * Reads stored entries of any format as revisions, so that the fold knows only one. Entries stay on
 * the disk as they were written, since every device must hold the same ones.
 */
import { isData } from '../../engine/fields';
import { FORMAT, isOld, type Entry } from '../entry';
import { migrated } from './migrations';
import { fromFormat1 } from './format-1';
import { inFormat2Order } from './format-2-order';
import { LONG_AGO, MOST_COUNTED, type Moment } from '../records/time';
import type { Revision } from '../revision';

/** All of these entries are of one log. */
export function revisionsOf(stored: Entry[]): Revision[] {
  const entries = stored.map(migrated);
  const later = entries.filter(({ v }) => v !== 1).map(fromCurrent);
  const second = later.filter(isOld);
  const first = fromFormat1(
    entries.filter(({ v }) => v === 1),
    second,
  );
  return [...inFormat2Order([...first, ...second]), ...later.filter((each) => !isOld(each))];
}

/** A damaged field counts as absent. Of a newer format, nothing but the envelope is trusted. */
export function fromCurrent({ slot, revision: _, ...entry }: Entry): Revision {
  const { copy, replaces, saw, when, step, retimed, confirmed, was, aside, doubt } =
    entry.v <= FORMAT ? entry : ({} as Partial<Entry>);
  return {
    ...entry,
    event: entry.v <= FORMAT ? slot : entry.id,
    copy: typeof copy === 'string' ? copy : entry.id,
    replaces: Array.isArray(replaces) ? replaces : [],
    saw: isData(saw) ? saw : undefined,
    when: isMoment(when) ? when : LONG_AGO,
    step,
    aside,
    doubt,
    retimed: isMoment(retimed) ? retimed : undefined,
    confirmed: isData(confirmed) ? confirmed : undefined,
    was: Array.isArray(was) ? was : undefined,
  };
}

function isMoment(value: unknown): value is Moment {
  const isCount = (count: unknown): boolean =>
    Number.isInteger(count) && Number(count) >= 0 && Number(count) <= MOST_COUNTED;
  if (!isData(value) || !isCount(value.day) || !isCount(value.date)) return false;
  return !('fight' in value) || (typeof value.fight === 'string' && isCount(value.round));
}

/** A record is the effects of its log's events, applied in order. No rule is run to make one. */
import { apply } from '../../engine/effects';
import type { Data, GroupField } from '../../engine/fields';
import type { System } from '../../engine/system';
import type { Copy } from '../copies';
import { causeOf, isUnderstood, takesEffect, type Entry } from '../entry';
import { revisionsOf } from '../formats';
import { isCharacterLog, kindOf, type LogId } from '../ids';
import { ownSideOf, rivalsIn } from '../meeting';
import { asFormat2Showed } from '../formats/format-2-choices';
import { characterShape, type Character } from '../records/character';
import { gmShape } from '../records/gm';
import { partyShape } from '../records/party';
import { clockAfter, fightOf, stepName } from '../records/time';
import type { Revision } from '../revision';
import { timelineOf, type PlacedEvent } from '../timeline';
import { unsettledIn, type Unsettled } from './unsettled';

/** How far a fold has got. */
export interface FoldState {
  record: Data;
  /** How many doubts wait for an answer. */
  doubts: number;
}

/** One event, as it stands. */
export interface LogEvent extends PlacedEvent {
  /** The revision of its `copy` that stands. */
  entry: Revision;
  /** The record just before it. */
  before: Data;
  after: FoldState;
}

export interface Folded extends FoldState {
  /** Oldest first, the undone ones too. */
  events: LogEvent[];
  unsettled?: Unsettled;
}

const UNREADABLE = { present: true, name: 'Unreadable: check every value' };

export function shapeOf(log: LogId, system: System | undefined): GroupField {
  if (isCharacterLog(log)) return characterShape(system);
  return kindOf(log) === 'party' ? partyShape(system) : gmShape(system);
}

/**
 * With a `start`, the events up to its `place` are taken as already folded into it. With a `viewer`,
 * a sheet leaves out what others did apart from that device, for as long as nobody has settled it.
 */
export function fold(
  log: LogId,
  system: System | undefined,
  entries: Entry[],
  start?: FoldState & { place: number },
  viewer?: string,
): Folded {
  const shape = shapeOf(log, system);
  const later = start ? entries.filter(({ place }) => place > start.place) : entries;
  const reading = { shape, system: isCharacterLog(log) ? system : undefined };
  const revisions = asFormat2Showed(revisionsOf(later), reading, start?.record ?? shape.initial);
  const rivals = rivalsIn(revisions);
  const isOneSided = viewer !== undefined && isCharacterLog(log);
  const timeline = timelineOf(isOneSided ? ownSideOf(viewer, revisions, rivals) : revisions);

  // A character whose very creation is damaged must not simply vanish from the list.
  const creation = timeline[0]?.copy.standing;
  const isNameless = kindOf(log) === 'sheet' && creation && !isUnderstood(creation);
  let state: FoldState = start
    ? { record: start.record, doubts: start.doubts }
    : { record: { ...shape.initial, ...(isNameless && UNREADABLE) }, doubts: 0 };

  const events = timeline.map((placed): LogEvent => {
    const [entry, before] = [placed.copy.standing, state.record];
    const all = placed.copies.map(({ standing }) => standing);
    const isByGm = placed.copies.some(
      ({ first, standing }) => first.gmOf && !standing.undone && standing.aside !== 'absent',
    );
    state = {
      record: takesEffect(entry)
        ? recordAfter(shape, before, entry, isByGm)
        : all.reduce(withEarlyDice, before),
      doubts: state.doubts + all.filter(({ doubt }) => doubt).length,
    };
    return { ...placed, entry, before, after: state };
  });
  return { ...state, events, unsettled: unsettledIn(log, events, revisions, rivals) };
}

/** The record after an event that counts. `isByGm` says whether the GM played a copy of it. */
export function recordAfter(
  shape: GroupField,
  before: Data,
  entry: Pick<Revision, 'effects' | 'when' | 'step' | 'settles'>,
  isByGm: boolean,
): Data {
  const record = apply(shape, before, entry.effects);
  if (!before.clock || entry.settles) return record;
  const { clock: old, earlyDice } = before as Character;
  const clock = clockAfter(old, entry, isByGm);
  const endsFight = isByGm && entry.step && !fightOf(entry);
  return {
    ...record,
    // A party's days are counted from when the character joined it.
    clock: record.party === before.party ? clock : { ...clock, gmDay: clock.day },
    earlyDice: endsFight ? [] : earlyDice.filter(({ id }) => id !== stepName(entry)),
  };
}

function withEarlyDice(record: Data, entry: Revision): Data {
  const [id, cause] = [stepName(entry), causeOf(entry)];
  if (entry.aside !== 'early' || entry.undone || !id || !cause || !record.clock) return record;
  const others = (record as Character).earlyDice.filter((each) => each.id !== id);
  return { ...record, earlyDice: [...others, { id, dice: cause.answers }] };
}

/** The events that count, among some of a log's entries. */
export function standingIn(entries: Entry[]): Copy[] {
  return timelineOf(revisionsOf(entries))
    .map(({ copy }) => copy)
    .filter(({ standing }) => takesEffect(standing));
}

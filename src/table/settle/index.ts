/**
 * Settling makes a log what it would be had one device been given its events in the order that they
 * happened. It is done once, on one device, and what it decides is stored as ordinary revisions.
 */
import { dequal } from 'dequal/lite';
import { apply } from '../../engine/effects';
import type { Data } from '../../engine/fields';
import { unattended } from '../../engine/play-action';
import { seededDie } from '../../engine/seeded';
import { FORMAT } from '../../log/entry';
import { fold, shapeOf } from '../../log/fold';
import { murmur } from '../../log/hash';
import { isCharacterLog, kindOf, systemIdOf } from '../../log/ids';
import { lastSettling, rivalsIn } from '../../log/meeting';
import type { Character } from '../../log/records/character';
import { hasSeen, type Revision } from '../../log/revision';
import { reachWith } from '../../log/fold/snapshot';
import { byPlace } from '../../log/timeline';
import { isPhonesRound } from '../../log/fold/unsettled';
import { loadedSystem } from '../../systems/registry';
import type { NewEntry } from '../entries';
import { arranged } from './arrange';
import { counts, entryFor, type Draft, type Meeting, type Settling } from './draft';
import { chooseAsBefore } from './older';
import { playThrough, type AppAnswerer } from './play-through';
import { askAboutDoubles, askAboutRounds, draftOf, passOnRemovals } from './rivals';
import { lineFor } from './words';

export type { Meeting };

export interface Settled {
  entries: NewEntry[];
  /** What to tell the table. It is empty where nothing had to be played again. */
  line: string;
  /** Whether devices met. The replays after a correction are undone by undoing the correction. */
  isMeeting: boolean;
}

/** Its dice go by the event, so that two devices which settle one log agree. */
const appAnswerer: AppAnswerer = (question, { log, event }, key) => {
  const seed = Number.parseInt(murmur(`${log} ${event} ${key}`), 36);
  return unattended(seededDie(seed))(question);
};

export function settle(meeting: Meeting, app = appAnswerer): Settled {
  const { log, entries, start, device } = meeting;
  const system = loadedSystem(systemIdOf(log));
  const { events, unsettled } = fold(log, system, entries, start);
  const open = events.slice(unsettled?.from ?? events.length);
  if (!system || !unsettled || !open[0]) return { entries: [], line: '', isMeeting: false };
  const last = events.slice(0, unsettled.from).findLast(({ copy }) => copy.first.device === device);
  const [before, since] = [open[0].before, last?.copy.time ?? -Infinity];
  const settling: Settling = { ...meeting, system, shape: shapeOf(log, system), before, since };

  const revisions = events.flatMap(({ copies }) => copies.flatMap((copy) => copy.revisions));
  const isNew = newnessIn(revisions, meeting);
  const found = open
    .flatMap(({ copies }) => copies)
    .sort(byPlace)
    .map((copy): Draft => ({ ...draftOf(copy, settling), isNew: isNew(copy.first) }))
    .sort((one, other) => one.place - other.place);
  chooseAsBefore(found, settling, lastSettling(revisions));
  passOnRemovals(found);

  const sheetLeftBy = (drafts: Draft[]): unknown => {
    const played = playThrough(drafts, settling, app);
    return [
      played.records.at(-1)?.sheet,
      played.drafts.map(({ doubt }) => doubt?.kind).filter(Boolean),
    ];
  };
  const lowest = events[unsettled.from - 1]?.entry.place ?? start?.place ?? 0;
  const { highest, reached: saw } = reachWith(
    { reached: start?.reached ?? {}, highest: lowest },
    entries,
  );
  const ordered = found.some((draft) => draft.isNew)
    ? arranged(found, settling, [lowest, highest + 1], sheetLeftBy)
    : found;

  const { drafts, records } = playThrough(ordered, settling, app);
  const left = records.at(-1) as Character;
  askAboutDoubles(drafts, settling);
  askAboutRounds(drafts, settling, (rounds) => {
    const counted = drafts.map((draft) =>
      rounds.includes(draft)
        ? { ...draft, origin: { ...draft.origin, mark: 'kept' as const } }
        : draft,
    );
    return !dequal(sheetLeftBy(counted), sheetLeftBy(drafts));
  });

  const line = isCharacterLog(log)
    ? lineFor(drafts, unplayed(drafts, settling).sheet, left, settling)
    : '';
  const content = { summary: line, effects: [], settles: true };
  const isMeeting =
    unsettled.why === 'meeting' ||
    drafts.some((each) => each.origin.device !== device && each.isNew);
  const isUndoable = drafts.some(({ isReplayed }) => isReplayed);
  const mark: NewEntry = { log, content, bySettling: true, mode: isUndoable ? undefined : 'final' };
  // Another tab may write before these are saved, and they must not claim to have seen that.
  const decided = [...drafts.flatMap(entryFor), mark].map((entry) => ({ ...entry, saw }));
  return { entries: decided, line, isMeeting };
}

/** Gives a test of whether an entry is another device's, which this one has yet to give a place. */
function newnessIn(
  revisions: Revision[],
  { log, device, party }: Meeting,
): (first: Revision) => boolean {
  if (kindOf(log) !== 'sheet') return () => false;
  const isGm = party?.gm === device;
  const settling = lastSettling(revisions, (each) => each.device === device || (isGm && each.gmOf));
  const rivals = rivalsIn(revisions);
  const parting = rivals.find((each) => each.device === device);
  // What the GM wrote on an earlier device is this one's own past, unless both have played on.
  const isOwn = (first: Revision): boolean =>
    first.device === device || (isGm && !!first.gmOf && (!parting || hasSeen(parting, first)));
  const isUnplaced = (first: Revision): boolean =>
    !isOwn(first) && !first.settles && !first.pinned && !(settling && hasSeen(settling, first));
  const ahead = isGm ? revisions.filter(isPhonesRound) : [];
  // Each device's entries are new from the first that was written apart, or ahead of the GM.
  const firsts = new Map<string, number>();
  for (const { device: writer, seq } of [...rivals, ...ahead.filter(isUnplaced)]) {
    firsts.set(writer, Math.min(seq, firsts.get(writer) ?? seq));
  }
  const isAnyOld = rivals.some(({ v }) => v < FORMAT);
  return (first) =>
    isUnplaced(first) &&
    (first.v === FORMAT || isAnyOld) &&
    first.seq >= (firsts.get(first.device) ?? Infinity);
}

/** The record that the events would leave if none were played again. */
function unplayed(drafts: Draft[], { shape, before }: Settling): Character {
  return drafts
    .filter(counts)
    .reduce<Data>(
      (record, draft) =>
        apply(shape, record, (draft.isReplayed ? draft.entry : draft.content).effects),
      before,
    ) as Character;
}

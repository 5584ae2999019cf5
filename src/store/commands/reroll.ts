/**
 * A second chance, such as a reroll for a Fate point. All that followed the die may hang on it, so
 * its whole batch is played again with the other dice kept, and saved in the first result's place.
 */
import { dequal } from 'dequal/lite';
import type { SecondChance } from '../../engine/play-action';
import { contentOf } from '../../log/entry';
import type { Revision } from '../../log/revision';
import { entriesOf, type Ending, type OpenBatch, type Played } from '../../table/batch';
import type { NewEntry } from '../../table/entries';
import type { Table } from '../../table/table';
import { characterView, mayChange, mayTake } from '../../table/views';
import { revision } from '../../table/revisions';

/** What a batch needs in order to be played again. Plain data, so that it outlives a reload. */
export interface Retake {
  /** The id of the batch as it was first played. */
  of: string;
  /** The logs that it touched, as they were before it. */
  before: Table['snapshots'];
  /** Members who pay, by an action of their own, for a second chance on someone else's sheet. */
  payers: NonNullable<SecondChance['payer']>[];
}

/** Those of one step that can still be taken: until something else happens to anyone in the batch. */
export function openChances(
  table: Table,
  saved: Pick<Ending, 'blows'> & { played: Played[]; retake: Retake },
  { request, result }: Played,
): SecondChance[] {
  if (result.secondChances.length === 0) return [];
  const left = new Map(saved.played.map((each) => [each.request.view.log, each.result.sheet]));
  // The GM's device takes a reply back with the blow that drew it.
  const heard = saved.blows?.length ? (request.system.attacks.changedByReply ?? []) : [];
  const unheard = Object.fromEntries(heard.map((field) => [field, undefined]));
  const isLatest = [...left].every(([log, sheet]) =>
    dequal({ ...characterView(table, log)?.character.sheet, ...unheard }, { ...sheet, ...unheard }),
  );
  return isLatest ? result.secondChances.filter((chance) => canBePaid(table, chance)) : [];
}

/** Another member's point can be spent only while they have one, and from a device that plays them. */
function canBePaid(table: Table, { payer }: SecondChance): boolean {
  if (!payer) return true;
  const view = characterView(table, payer.member);
  return view !== undefined && mayChange(table, view.character) && mayTake(view, payer);
}

/** The table and the batch as they were the first time, but that the payers then pay. */
export function rewound(table: Table, batch: OpenBatch, retake: Retake): [Table, OpenBatch] {
  const payments = retake.payers.map(({ member, action }) => ({ log: member, action }));
  return [
    { ...table, snapshots: { ...table.snapshots, ...retake.before } },
    {
      ...batch,
      id: retake.of,
      *script(inPlay, ...args) {
        const ending = yield* batch.script(inPlay, ...args);
        const paid = entriesOf(yield* inPlay.takeAll(payments));
        return { ...ending, entries: [...ending.entries, ...paid] };
      },
    },
  ];
}

/** What must be saved so that `entries` stand in place of those that were `written`. */
export function inPlaceOf(written: Revision[], entries: NewEntry[]): NewEntry[] {
  const left = new Set(written);
  const changed = entries.flatMap((entry) => {
    const first = written.find((each) => left.has(each) && isSameEvent(each, entry));
    if (!first) return [entry];
    left.delete(first);
    const content = JSON.parse(JSON.stringify(entry.content)) as NewEntry['content'];
    const isSame =
      entry.aside === 'copy' || dequal(JSON.parse(JSON.stringify(contentOf(first))), content);
    return isSame ? [] : [revision(first, content)];
  });
  const dropped = [...left]
    .filter(({ undone }) => !undone)
    .map((entry) => revision(entry, { ...contentOf(entry), undone: true }));
  return [...changed, ...dropped];
}

/** An entry that names no event, such as the start of a fight, is known by what it changes. */
function isSameEvent(first: Revision, { log, event, content }: NewEntry): boolean {
  return (
    first.log === log && (event ? first.event === event : dequal(first.effects, content.effects))
  );
}

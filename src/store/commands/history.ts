/** Changing the past: removing, restoring, typing again and moving an event. */
import type { Data } from '../../engine/fields';
import type { System } from '../../engine/system';
import { Refusal } from '../../input/refusal';
import { contentOf } from '../../log/entry';
import type { LogEvent } from '../../log/fold';
import type { Character } from '../../log/records/character';
import type { Revision } from '../../log/revision';
import type { NewEntry } from '../../table/entries';
import {
  copyToRestore,
  removalEntries,
  restoringEntry,
  retypedEntry,
} from '../../table/history/events';
import { landingOf, moveTargets, movingEntries, type Landing } from '../../table/history/move';
import { revision } from '../../table/revisions';
import type { CharacterView } from '../../table/views';
import { newId } from '../command';
import { readEvents } from '../queries/events';
import { loadFoes } from '../queries/foes';
import { tableNow } from '../state';
import { readEvent } from '../storage/logs';
import { save } from '../storage/save';

export function removeEvent(event: LogEvent): Promise<boolean> {
  return save(`Remove: ${event.entry.summary}`, removalEntries(tableNow(), event));
}

export function retype(
  system: System,
  event: LogEvent,
  typed: { sheet: Data; note: string },
): Promise<boolean> {
  return save(`Change: ${event.entry.summary}`, [retypedEntry(system, event, typed)]);
}

export async function findLanding(
  from: CharacterView,
  moved: LogEvent,
  to: CharacterView,
): Promise<Landing> {
  return landingOf(from, moved, to, await readEvents(to.log), newId());
}

/** Moves an event that `isTypedIn`. One that the rules played is moved by `replayBatch`. */
export function move(from: CharacterView, entry: Revision, landing: Landing): Promise<boolean> {
  return save(`Move: ${entry.summary}`, movingEntries(from, entry, landing));
}

/**
 * The entries that take a moved event off the sheet where it landed. Throws a `Refusal` where
 * that sheet is not this device's to change.
 */
export async function recallingEntries(left: Revision): Promise<NewEntry[]> {
  if (!left.movedAs) return [];
  const character = tableNow().snapshots[left.log]?.record as Character;
  if (character.party) await loadFoes(character.party);
  for (const log of moveTargets(tableNow(), { log: left.log, character })) {
    if ((await readEvent(log, left.movedAs)).length === 0) continue;
    const landed = (await readEvents(log)).find(({ id }) => id === left.movedAs) as LogEvent;
    const { standing, latest } = landed.copy;
    // It may have been moved on from there.
    if (standing.movedAs) return recallingEntries(standing);
    const recalled = revision(standing, { ...contentOf(standing), undone: true }, latest);
    return standing.undone ? [] : [recalled];
  }
  throw new Refusal('It was moved to another sheet, so only the GM can bring it back.');
}

/** Brings back an event that was undone. One that was moved away comes back from where it went. */
export async function restoreEvent(event: LogEvent): Promise<boolean> {
  const entry = copyToRestore(tableNow(), event) ?? event.entry;
  const recalling = await recallingEntries(entry);
  return save(`Restore: ${entry.summary}`, [restoringEntry(entry), ...recalling]);
}

/** The GM's chores for blows. For a task in the write queue. */
import { fairDie } from '../../../device/dice';
import type { Entry } from '../../../log/entry';
import type { LogId } from '../../../log/ids';
import { answerBatch } from '../../../table/attacks/answer';
import { blowsToApply, withdrawalEntries, withdrawnEvents } from '../../../table/chores/blows';
import { commandOf, newId } from '../../command';
import { tableNow } from '../../state';
import { readEvent } from '../../storage/logs';
import { saveNow } from '../../storage/save';
import { attemptNow, type Saved } from '../attempt';

const UNATTENDED = { die: fairDie, rollsAll: true, choosesAll: true };

/** `heard` is what has just come from the phones. Gives the attacks that it applied. */
export async function tendBlows(party: LogId, heard: Entry[]): Promise<Saved[]> {
  const withdrawn = await Promise.all(
    withdrawnEvents(tableNow(), party).map(([log, event]) => readEvent(log, event)),
  );
  const takenBack = withdrawn.flatMap(withdrawalEntries);
  if (takenBack.length > 0) {
    const wasSaved = await saveNow(commandOf('Blow taken back', takenBack, 'none'));
    // Its answer may have sent a reply, which goes with it.
    return wasSaved ? tendBlows(party, heard) : [];
  }

  const applied: Saved[] = [];
  for (const { id, aimed } of blowsToApply(tableNow(), party, heard)) {
    const undo = aimed.some(({ blow }) => blow.isReply) ? 'none' : undefined;
    const batch = { ...answerBatch(party, id, {}), id: newId() };
    const saved = await attemptNow(batch, [], UNATTENDED, { undo });
    if (!undo && 'wasSaved' in saved && saved.wasSaved) applied.push(saved);
  }
  // The replies that these have drawn are played before the turn moves on.
  if (applied.length > 0) await tendBlows(party, []);
  return applied;
}

/** The GM's chores for blows. For a task in the write queue. */
import { fairDie } from '../../../device/dice';
import type { LogId } from '../../../log/ids';
import { answerBatch } from '../../../table/attacks/answer';
import {
  blowsToApply,
  blowUpkeepEntries,
  withdrawalEntries,
  withdrawnEvents,
} from '../../../table/attacks/upkeep';
import { commandOf, newId } from '../../command';
import { tableNow } from '../../state';
import { readEvent } from '../../storage/logs';
import { saveNow } from '../../storage/save';
import { attemptNow, type Saved } from '../attempt';

/** Gives the attacks that it applied. */
export async function tendBlows(party: LogId): Promise<Saved[]> {
  const withdrawn = await Promise.all(
    withdrawnEvents(tableNow(), party).map(([log, event]) => readEvent(log, event)),
  );
  const takenBack = withdrawn.flatMap(withdrawalEntries);
  if (takenBack.length > 0) {
    // Its answer may have sent a reply, which goes with it.
    return (await saveNow(commandOf('Blow taken back', takenBack, 'none'))) ? tendBlows(party) : [];
  }

  const due = blowsToApply(tableNow(), party);
  const upkeep = blowUpkeepEntries(tableNow(), party);
  if (upkeep.length > 0 && !(await saveNow(commandOf('Upkeep', upkeep, 'none')))) return [];

  const applied: Saved[] = [];
  for (const { id, aimed } of due) {
    const isReply = aimed.some(({ blow }) => blow.isReply);
    const batch = { ...answerBatch(party, id, {}), id: newId() };
    const roller = { die: fairDie, rollsAll: true, choosesAll: true };
    const saved = await attemptNow(batch, [], roller, { undo: isReply ? 'none' : undefined });
    if ('wasSaved' in saved && saved.wasSaved && saved.played.length > 0 && !isReply)
      applied.push(saved);
  }
  return due.length > 0 ? [...applied, ...(await tendBlows(party))] : applied;
}

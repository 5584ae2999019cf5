/** Answering what settling could not work out. */
import type { DoubtAnswer } from '../../log/doubt';
import { answerEntries, ifAnswered, type OpenDoubt } from '../../table/settle/answers';
import { inWorker } from '../../worker/thread';
import { tableNow } from '../state';
import { save } from '../storage/save';
import { readMeeting, SETTLED_ON_THE_PAGE } from '../storage/settling';
import { recallingEntries } from './history';

/** Throws a `Refusal` where the answer would change a sheet that this device may not. */
export async function giveAnswer(doubt: OpenDoubt, answer: DoubtAnswer): Promise<boolean> {
  const entries = answerEntries(doubt, answer);
  const { standing } = doubt.copy;
  const isRecalled = entries[0]?.content.movedAs !== standing.movedAs;
  const recalling = isRecalled ? await recallingEntries(standing) : [];
  return save(`Answer: ${answer.label}`, [...entries, ...recalling]);
}

export async function previewAnswer(
  doubt: OpenDoubt,
  answer: DoubtAnswer,
): Promise<ReturnType<typeof ifAnswered>> {
  const meeting = await readMeeting(doubt.copy.first.log, 'doubts');
  const { device, snapshots } = tableNow();
  const table = { device, snapshots, liveWithGm: [] };
  const entries = answerEntries(doubt, answer);
  return meeting.entries.length > SETTLED_ON_THE_PAGE
    ? inWorker('answering', [table, meeting, entries])
    : ifAnswered(table, meeting, entries);
}

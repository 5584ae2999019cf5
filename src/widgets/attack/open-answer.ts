import type { LogId } from '../../log/ids';
import { openRun } from '../../store/commands/runs';
import { tableNow } from '../../store/state';
import { answerBatch } from '../../table/attacks/answer';
import { blowsAt, type Posted } from '../../table/attacks/post';

/** Answers this blow and, if it is at a member, all the others that wait for them. */
export function openAnswer(home: LogId, { id, aimed }: Posted): void {
  const waiting = blowsAt(tableNow(), aimed[0]?.target ?? '');
  const also = waiting.map((each) => each.id).filter((other) => other !== id);
  openRun(answerBatch(home, id, { also }));
}

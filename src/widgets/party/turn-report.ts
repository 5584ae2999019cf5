import { create } from 'zustand';
import { counted } from '../../engine/words';
import type { LogId } from '../../log/ids';
import type { Saved } from '../../store/commands/attempt';
import { takeBack } from '../../store/commands/undo';
import { answerBatch } from '../../table/attacks/answer';
import { announce } from '../UndoButtons';
import { tableNow } from '../../store/state';
import { isNews } from '../../table/turns/rounds';
import { partyRecord } from '../../table/views';
import { notify } from '../../ui/Toast';

interface Report {
  party: LogId;
  /** The fight as it stood once the round had ended. The report goes when that is undone. */
  fight: { id: string; round: number };
  saved: Saved;
}

/** More than fit in a passing message are left to the log. */
const MOST_SAID = 3;

export const useReport = create<{ report?: Report }>(() => ({}));

export function reportBlow({ id, label, played }: Saved): void {
  const hits = played.filter(({ request }) => request.actionId === 'hit');
  const said = (hits.length > 0 ? hits : played).map(({ result }) => result.verdict.label);
  const outcome = said.length > MOST_SAID ? counted(said.length, 'hit') : said.join(', ');
  notify(`${label}: ${outcome || 'no hit'}`, {
    label: 'Undo',
    run: () => announce('Undone', takeBack(id)),
  });
}

/** Says what came of moving on. Where that ended the round, it is also kept beside the log. */
export function reportTurn(party: LogId, saved: Saved): void {
  if (answerBatch.is(saved.batch)) return reportBlow(saved);
  const record = partyRecord(tableNow(), party);
  if (!record?.fight) return;
  const changes = saved.played.filter(isNews);
  if (!saved.entries.some(({ log, step }) => log === party && step === 'round')) {
    const said = changes.map(({ request, result }) => {
      const labels = result.gains.length > 0 ? result.gains : [result.verdict];
      return `${request.view.character.name}: ${labels.map(({ label }) => label).join(', ')}`;
    });
    if (said.length > 0)
      notify(said.length > MOST_SAID ? counted(said.length, 'change') : said.join(' · '));
    return;
  }
  useReport.setState({ report: { party, fight: record.fight, saved } });
  const news = changes.length > 0 ? counted(changes.length, 'change') : 'nothing changed';
  notify(`On to round ${record.fight.round}: ${news}`);
}

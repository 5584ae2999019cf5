import { create } from 'zustand';
import { counted } from '../../engine/words';
import type { LogId } from '../../log/ids';
import type { Saved } from '../../store/commands/attempt';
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

/** Says what came of moving on. Where that ended the round, it is also kept beside the log. */
export function reportTurn(party: LogId, saved: Saved): void {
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

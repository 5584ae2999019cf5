import type { ReactNode } from 'react';
import { create } from 'zustand';
import { counted } from '../../../engine/words';
import type { LogId } from '../../../log/ids';
import { isNews, roundOf } from '../../../store/commands/board/fight';
import type { Played, Saved } from '../../../store/commands/runner';
import { useStore } from '../../../store/state';
import { partyRecord } from '../../../store/views';
import { Hint, Panel } from '../../../ui/Page';
import { notify } from '../../../ui/Toast';
import { Results } from './Results';

interface Report {
  party: LogId;
  /** The party's count once the round had ended. The report goes when that is undone. */
  rounds: number;
  changes: Played[];
}

const useReport = create<{ report?: Report }>(() => ({}));

export function reportRound(party: LogId, saved: Saved | undefined): void {
  const record = partyRecord(party);
  if (!record || !saved?.wasSaved) return;
  const changes = saved.played.filter(isNews);
  useReport.setState({ report: { party, rounds: record.rounds, changes } });
  const news = changes.length > 0 ? counted(changes.length, 'change') : 'nothing changed';
  notify(`On to round ${roundOf(record)}: ${news}`);
}

/** Only what changed when the last round ended. */
export function LastRound({ party }: { party: LogId }): ReactNode {
  const { report } = useReport();
  const record = useStore((state) => partyRecord(party, state));
  const isCurrent = report?.party === party && report.rounds === record?.rounds;
  if (!isCurrent || (roundOf(record) ?? 1) === 1) return null;
  return (
    <Panel title="Last round">
      {report.changes.length > 0 ? (
        <Results played={report.changes} />
      ) : (
        <Hint>Nothing changed.</Hint>
      )}
    </Panel>
  );
}

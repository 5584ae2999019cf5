import type { ReactNode } from 'react';
import type { LogId } from '../../../log/ids';
import { useStore } from '../../../store/state';
import { isNews } from '../../../table/turns/rounds';
import { partyRecord } from '../../../table/views';
import { Panel } from '../../../ui/Page';
import { useReport } from '../../../widgets/party/turn-report';
import { Results } from '../../../widgets/runs/Results';

/** Only what changed when the last round ended. */
export function LastRound({ party }: { party: LogId }): ReactNode {
  const { report } = useReport();
  const record = useStore((state) => partyRecord(state, party));
  const { id, round } = record?.fight ?? {};
  if (report?.party !== party || report.fight.id !== id || report.fight.round !== round)
    return null;
  if (!report.saved.played.some(isNews)) return null;
  return (
    <Panel title="Last round">
      <Results saved={report.saved} shows={isNews} />
    </Panel>
  );
}

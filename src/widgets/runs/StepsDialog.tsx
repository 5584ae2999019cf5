import type { ReactNode } from 'react';
import type { Run } from '../../store/commands/runs';
import type { Played } from '../../table/batch';
import { isNews } from '../../table/turns/rounds';
import { DialogHeader } from '../../ui/Dialog';
import { ResultButtons } from './ResultButtons';
import { Results } from './Results';
import { RunDialog } from './RunDialog';

/** A turn or a round that only went by gets no line. */
function isWorthALine(played: Played): boolean {
  return !['startTurn', 'endTurn', 'endRound'].includes(played.request.actionId) || isNews(played);
}

/** For a batch with no dialog of its own: its dice, and then a line for each of its steps. */
export default function StepsDialog({ run }: { run: Run }): ReactNode {
  const { saved } = run;
  const result = saved && (
    <>
      <DialogHeader title={saved.label} />
      <Results saved={saved} shows={isWorthALine} />
      <ResultButtons saved={saved} />
    </>
  );
  return <RunDialog run={run} title={saved?.label} result={result} />;
}

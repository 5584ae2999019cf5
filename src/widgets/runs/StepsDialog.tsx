import type { ReactNode } from 'react';
import type { Run } from '../../store/commands/runs';
import { DialogHeader } from '../../ui/Dialog';
import { ResultButtons } from './ResultButtons';
import { Results } from './Results';
import { RunDialog } from './RunDialog';

/** For a batch with no dialog of its own: its dice, and then a line for each of its steps. */
export default function StepsDialog({ run }: { run: Run }): ReactNode {
  const { saved } = run;
  const result = saved && (
    <>
      <DialogHeader title={saved.label} />
      <Results saved={saved} />
      <ResultButtons saved={saved} />
    </>
  );
  return <RunDialog run={run} title={saved?.label} result={result} />;
}

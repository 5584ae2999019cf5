import type { ReactNode } from 'react';
import type { Run } from '../../store/commands/runs';
import { DialogHeading } from '../../ui/Dialog';
import { takeFocus } from '../../ui/focus';
import { NotSaved, ResultButtons } from './ResultButtons';
import { Results } from './Results';
import { RunDialog } from './RunDialog';

/** For a batch with no dialog of its own: its dice, and then a line for each of its steps. */
export default function StepsDialog({ run }: { run: Run }): ReactNode {
  const { saved } = run;
  const result = saved && (
    <>
      <div ref={takeFocus} tabIndex={-1}>
        <DialogHeading>{saved.label}</DialogHeading>
      </div>
      <NotSaved saved={saved} />
      <Results saved={saved} />
      <ResultButtons saved={saved} undoLabel="Take back" />
    </>
  );
  return <RunDialog run={run} title={saved?.label} result={result} />;
}

import type { ReactNode } from 'react';
import type { LogId } from '../../../log/ids';
import {
  skipWitnessTests,
  witnessBatch,
  witnessOptions,
  type WitnessTest,
} from '../../../store/commands/board/witnesses';
import { showRun } from '../../../store/commands/runs';
import { Button, ButtonRow } from '../../../ui/Button';
import { openAction } from '../../../widgets/pad/open-action';

/** One sight at a time, since a single blast can leave a dozen. */
export function Witnesses({
  party,
  witnessTests,
}: {
  party: LogId;
  witnessTests: WitnessTest[];
}): ReactNode {
  const [witnessTest] = witnessTests;

  const settling = (some: WitnessTest[], rollLabel: string, skipLabel: string): ReactNode => (
    <ButtonRow className="gap-1.5! text-sm">
      <Button
        once
        className="border-accent/60!"
        onClick={() => showRun(witnessBatch(party, some), 'app')}
      >
        {rollLabel}
      </Button>
      <Button once look="quiet" onClick={() => skipWitnessTests(party, some)}>
        {skipLabel}
      </Button>
    </ButtonRow>
  );

  return (
    <>
      {witnessTest && (
        <div
          role="group"
          aria-label="Witnesses"
          className="flex flex-col gap-1.5 rounded-xl border border-line/50 p-2.5"
        >
          <p className="leading-tight">
            <span className="font-semibold">
              {witnessTest.prompt.label}: {witnessTest.victim}
            </span>{' '}
            <span className="block text-sm text-soft">
              {[witnessTest.prompt.detail, 'Each who saw it'].filter(Boolean).join(' · ')}
            </span>
          </p>
          <ButtonRow className="gap-1.5! text-sm">
            {witnessTest.witnesses.map((witness) => (
              <Button
                key={witness.log}
                once
                onClick={() =>
                  openAction(
                    witness.log,
                    witnessTest.prompt,
                    witnessOptions(party, witnessTest, witness),
                  )
                }
              >
                {witness.name}
              </Button>
            ))}
          </ButtonRow>
          {settling([witnessTest], 'Roll for them', 'Skip')}
        </div>
      )}
      {witnessTests.length > 1 &&
        settling(witnessTests, `Roll this and ${witnessTests.length - 1} more`, 'Skip all')}
    </>
  );
}

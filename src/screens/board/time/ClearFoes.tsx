import type { ReactNode } from 'react';
import { counted } from '../../../engine/words';
import type { LogId } from '../../../log/ids';
import { testsOwed, witnessBatch } from '../../../store/commands/board/witnesses';
import { showRun } from '../../../store/commands/runs';
import { tableNow } from '../../../store/state';
import { gmRecord } from '../../../table/party';
import { Button } from '../../../ui/Button';
import { Switch } from '../../../ui/inputs';
import { useWitnessTests } from '../parts/hooks';

interface ClearFoesProps {
  party: LogId;
  value: boolean;
  onChange: (value: boolean) => void;
}

/** Whether the foes leave with the fight, and a last chance to roll the tests that would go too. */
export function ClearFoes({ party, ...choice }: ClearFoesProps): ReactNode {
  const witnessTests = useWitnessTests(party).filter(({ group }) => group !== '');
  if (gmRecord(tableNow(), party).groups.length === 0) return null;
  return (
    <>
      <Switch label="Clear the foes from the board" {...choice} />
      {choice.value && witnessTests.length > 0 && (
        <div className="flex flex-wrap items-center gap-2 text-sm">
          <p className="min-w-0 flex-1 basis-40 font-semibold">
            That skips {counted(testsOwed(witnessTests), 'test')} for seeing them die.
          </p>
          <Button
            once
            className="border-accent/60!"
            onClick={() => showRun(witnessBatch(party, witnessTests), 'app')}
          >
            Roll first
          </Button>
        </div>
      )}
    </>
  );
}

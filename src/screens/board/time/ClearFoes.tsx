import type { ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { counted } from '../../../engine/words';
import type { LogId } from '../../../log/ids';
import { tableNow, useStore } from '../../../store/state';
import { crowdOf } from '../../../table/foes';
import { gmRecord } from '../../../table/party';
import { callsAbout } from '../../../table/several/sights';
import { Switch } from '../../../ui/form/inputs';
import { RollCalls } from '../waiting/Calls';

interface ClearFoesProps {
  party: LogId;
  value: boolean;
  onChange: (value: boolean) => void;
}

/** Whether the foes leave with the fight, and a last chance to roll the tests that would go too. */
export function ClearFoes({ party, ...choice }: ClearFoesProps): ReactNode {
  const calls = useStore(useShallow((state) => callsAbout(state, party, crowdOf(state, party))));
  if (gmRecord(tableNow(), party).groups.length === 0) return null;
  return (
    <>
      <Switch label="Clear the foes from the board" {...choice} />
      {choice.value && calls.length > 0 && (
        <div className="flex flex-wrap items-center gap-2 text-sm">
          <p className="min-w-0 flex-1 basis-40 font-semibold">
            That skips {counted(calls.length, 'test')} for seeing them die.
          </p>
          <RollCalls party={party} calls={calls}>
            Roll first
          </RollCalls>
        </div>
      )}
    </>
  );
}

import { useRef, useState, type ReactNode } from 'react';
import type { Encounter } from '../../log/records/encounters';
import type { LogId } from '../../log/ids';
import { startEncounter } from '../../store/commands/board/encounters';
import { Button } from '../../ui/Button';
import { Problem } from '../../ui/Page';

interface StartButtonProps {
  party: LogId;
  encounter: Encounter;
  look?: 'plain' | 'primary';
  onStarted: () => void;
}

/** For the end of a row that wraps, where a refusal takes the next line. */
export function StartButton({ party, encounter, look, onStarted }: StartButtonProps): ReactNode {
  const [refusal, setRefusal] = useState<string>();
  const isBusy = useRef(false);

  async function start(): Promise<void> {
    if (isBusy.current) return;
    isBusy.current = true;
    const problem = await startEncounter(party, encounter);
    isBusy.current = false;
    if (problem) setRefusal(problem);
    else onStarted();
  }

  return (
    <>
      <Button
        once
        look={look}
        className="px-4!"
        aria-label={`Start ${encounter.name}`}
        onClick={start}
      >
        Start
      </Button>
      {refusal && (
        <div className="basis-full">
          <Problem>{refusal}</Problem>
        </div>
      )}
    </>
  );
}

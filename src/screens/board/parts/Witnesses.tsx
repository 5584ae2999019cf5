import { useState, type ReactNode } from 'react';
import type { LogId } from '../../../log/ids';
import type { Played } from '../../../store/commands/runner';
import {
  settlingEntry,
  witnessBatch,
  type WitnessTest,
} from '../../../store/commands/board/witnesses';
import { save } from '../../../store/storage/save';
import { Button, ButtonRow } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { openAction } from '../../../widgets/pad/open-action';
import { Results } from './Results';
import { useBatch } from './use-batch';

/** One sight at a time, since a single blast can leave a dozen. */
export function Witnesses({
  party,
  witnessTests,
}: {
  party: LogId;
  witnessTests: WitnessTest[];
}): ReactNode {
  const { roll, dialogs } = useWitnessRolls(party);
  const [witnessTest] = witnessTests;

  const settling = (some: WitnessTest[], rollLabel: string, skipLabel: string): ReactNode => (
    <ButtonRow className="gap-1.5! text-sm">
      <Button once className="border-accent/60!" onClick={() => roll(some)}>
        {rollLabel}
      </Button>
      <Button
        once
        look="quiet"
        onClick={() =>
          save(
            'Skip the witnesses’ tests',
            some.map((each) => settlingEntry(party, each)),
          )
        }
      >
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
                  openAction(witness.log, witnessTest.prompt, {
                    caption: witness.name,
                    eventId: witnessTest.id,
                    alongside: [settlingEntry(party, witnessTest, [witness])],
                  })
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
      {dialogs}
    </>
  );
}

interface WitnessRolls {
  roll: (witnessTests: WitnessTest[]) => Promise<void>;
  /** Whatever the tests ask, and then what came of them. */
  dialogs: ReactNode;
}

export function useWitnessRolls(party: LogId): WitnessRolls {
  const [tested, setTested] = useState<Played[]>();
  const testing = useBatch(({ played }) => setTested(played));
  const close = (): void => setTested(undefined);
  return {
    roll: (witnessTests) => testing.start(() => witnessBatch(party, witnessTests), 'app'),
    dialogs: (
      <>
        {testing.question && (
          <Dialog bare title="Witnesses" onClose={testing.cancel}>
            {testing.question}
          </Dialog>
        )}
        {tested && (
          <Dialog title="Witnesses" onClose={close}>
            <Results played={tested} />
            <Button once look="primary" className="sticky bottom-2 min-h-13" onClick={close}>
              Done
            </Button>
          </Dialog>
        )}
      </>
    ),
  };
}

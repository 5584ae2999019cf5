import { useState, type ReactNode } from 'react';
import type { LogId } from '../../../log/ids';
import type { Played } from '../../../store/commands/runner';
import { settlingDraft, witnessJob, type Sight } from '../../../store/commands/board/witnesses';
import { save } from '../../../store/storage/save';
import { Button, ButtonRow } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { openDeed } from '../../../widgets/pad/open-action';
import { Results } from './Results';
import { useJob } from './use-batch';

/** One sight at a time, since a single blast can leave a dozen. */
export function Witnesses({ party, sights }: { party: LogId; sights: Sight[] }): ReactNode {
  const { roll, dialogs } = useWitnessTests(party);
  const [sight] = sights;

  const settling = (some: Sight[], rollLabel: string, skipLabel: string): ReactNode => (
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
            some.map((each) => settlingDraft(party, each)),
          )
        }
      >
        {skipLabel}
      </Button>
    </ButtonRow>
  );

  return (
    <>
      {sight && (
        <div
          role="group"
          aria-label="Witnesses"
          className="flex flex-col gap-1.5 rounded-xl border border-line/50 p-2.5"
        >
          <p className="leading-tight">
            <span className="font-semibold">
              {sight.prompt.label}: {sight.victim}
            </span>{' '}
            <span className="block text-sm text-soft">
              {[sight.prompt.detail, 'Each who saw it'].filter(Boolean).join(' · ')}
            </span>
          </p>
          <ButtonRow className="gap-1.5! text-sm">
            {sight.witnesses.map((witness) => (
              <Button
                key={witness.log}
                once
                onClick={() =>
                  openDeed(witness.log, sight.prompt, {
                    caption: witness.name,
                    eventId: sight.id,
                    alongside: [settlingDraft(party, sight, [witness])],
                  })
                }
              >
                {witness.name}
              </Button>
            ))}
          </ButtonRow>
          {settling([sight], 'Roll for them', 'Skip')}
        </div>
      )}
      {sights.length > 1 && settling(sights, `Roll this and ${sights.length - 1} more`, 'Skip all')}
      {dialogs}
    </>
  );
}

interface WitnessTests {
  roll: (sights: Sight[]) => Promise<void>;
  /** Whatever the tests ask, and then what came of them. */
  dialogs: ReactNode;
}

export function useWitnessTests(party: LogId): WitnessTests {
  const [tested, setTested] = useState<Played[]>();
  const testing = useJob(({ played }) => setTested(played));
  const close = (): void => setTested(undefined);
  return {
    roll: (sights) => testing.start(() => witnessJob(party, sights), 'app'),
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

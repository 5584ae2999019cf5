import { useMemo, useState, type ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import type { Prompt } from '../../engine/status';
import type { LogId } from '../../log/ids';
import type { Played } from '../../store/board-jobs';
import { settlingDraft, sightsOf, witnessJob, type Sight } from '../../store/board-witnesses';
import { cardsOf } from '../../store/foes';
import { save } from '../../store/save';
import { useStore } from '../../store/state';
import { characterView, type CharacterView } from '../../store/views';
import { Button, ButtonRow } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Hint, Panel } from '../../ui/Page';
import { openDeed } from '../hit/open-deed';
import { DeathClockLine } from '../sheet/DeathClockLine';
import { Results } from './Results';
import { useJob } from './use-job';

/** A massacre's witness tests are shown a few at a time. */
const MOST_SIGHTS_SHOWN = 3;

export function useCardViews(party: LogId): CharacterView[] {
  return useStore(
    useShallow((state) => cardsOf(party, state).flatMap((log) => characterView(log, state) ?? [])),
  );
}

export function useSights(party: LogId): Sight[] {
  const heads = useStore((state) => state.heads);
  return useMemo(() => sightsOf(party, { ...useStore.getState(), heads }), [party, heads]);
}

/** Who must roll. None of it blocks the next hit. */
export function WaitingOn({ party }: { party: LogId }): ReactNode {
  const views = useCardViews(party).filter(({ status }) =>
    status.prompts.some(({ menu }) => !menu),
  );
  const sights = useSights(party);
  const [tested, setTested] = useState<Played[]>();
  const testing = useJob(({ played }) => setTested(played));
  const unshown = sights.length - MOST_SIGHTS_SHOWN;

  const skip = (skipped: Sight[]): Promise<boolean> =>
    save(
      'Skip the witnesses’ tests',
      skipped.map((sight) => settlingDraft(party, sight)),
    );

  return (
    <Panel title="Waiting on">
      {views.length + sights.length === 0 && <Hint>Nobody has anything to roll.</Hint>}
      {views.map((view) => (
        <OwedRolls key={view.log} view={view} />
      ))}
      {sights.slice(0, MOST_SIGHTS_SHOWN).map((sight) => (
        <div
          key={sight.id}
          role="group"
          aria-label={`${sight.prompt.label}: ${sight.victim}`}
          className="flex flex-col gap-1.5 rounded-xl border border-line/50 p-2.5"
        >
          <p className="leading-tight">
            <span className="font-semibold">{sight.prompt.label}</span>{' '}
            <span className="block text-sm text-soft">
              {[sight.victim, sight.prompt.detail].filter(Boolean).join(' · ')}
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
          <ButtonRow className="gap-1.5! text-sm">
            <Button
              once
              className="border-accent/60!"
              onClick={() => testing.start(() => witnessJob(party, sight), 'app')}
            >
              Roll for all
            </Button>
            <Button once look="quiet" onClick={() => skip([sight])}>
              Skip
            </Button>
          </ButtonRow>
        </div>
      ))}
      {unshown > 0 && (
        <Button once look="quiet" className="text-sm" onClick={() => skip(sights)}>
          Skip these and {unshown} more
        </Button>
      )}
      {testing.question && (
        <Dialog bare title="Witnesses" onClose={testing.cancel}>
          {testing.question}
        </Dialog>
      )}
      {tested && (
        <Dialog title="Witnesses" onClose={() => setTested(undefined)}>
          <Results played={tested} />
          <Button once look="primary" onClick={() => setTested(undefined)}>
            Done
          </Button>
        </Dialog>
      )}
    </Panel>
  );
}

/** One character's waiting rolls, with their chances where a life hangs on one. */
export function OwedRolls({ view }: { view: CharacterView }): ReactNode {
  const prompts = view.status.prompts.filter(({ menu }) => !menu);
  return (
    <div className="flex flex-col gap-1.5 text-sm">
      {prompts.map((prompt, index) => (
        <OwedRoll key={index} view={view} prompt={prompt} />
      ))}
      <DeathClockLine view={view} />
    </div>
  );
}

function OwedRoll({ view, prompt }: { view: CharacterView; prompt: Prompt }): ReactNode {
  const { name } = view.character;
  return (
    <Button
      once
      className="flex-col items-start! gap-0.5! py-2 text-left!"
      onClick={() => openDeed(view.log, prompt, { caption: name })}
    >
      <span className="text-base leading-tight">{prompt.label}</span>{' '}
      <span className="font-normal text-soft">
        {[name, prompt.detail].filter(Boolean).join(' · ')}
      </span>
    </Button>
  );
}

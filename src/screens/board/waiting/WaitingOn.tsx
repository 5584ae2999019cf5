import type { ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { percent } from '../../../engine/words';
import { kindOf, type LogId } from '../../../log/ids';
import { nextRescueOf, type Rescue } from '../../../store/queries/rescues';
import { tableNow, useStore } from '../../../store/state';
import { openCalls } from '../../../table/several/calls';
import { partyRecord, type CharacterView } from '../../../table/views';
import { Button, ButtonRow } from '../../../ui/Button';
import { Hint, Panel } from '../../../ui/Page';
import { waitingBlows } from '../../../table/attacks/post';
import { PromptButton } from '../../../widgets/pad/PromptButton';
import { urgent } from '../../../widgets/pad/Prompts';
import { DeathClockLine } from '../../../widgets/rescue/DeathClockLine';
import { SeveralDialog } from '../several/SeveralDialog';
import { Calls } from './Calls';
import { useCardViews } from '../parts/hooks';
import { openPanel } from '../parts/overlay';
import { WaitingBlow } from './WaitingBlow';

/** Who must roll. None of it blocks the next hit. */
export function WaitingOn({ party }: { party: LogId }): ReactNode {
  const views = useCardViews(party);
  const calls = useStore(useShallow((state) => openCalls(state, party)));
  const members = views.map(({ log }) => log).filter((log) => kindOf(log) === 'sheet');
  const owing = views.filter(
    ({ status }) => urgent(status.prompts).length > 0 || status.deathClock?.rescue,
  );
  useStore((state) => partyRecord(state, party)?.blows);
  const blows = waitingBlows(tableNow(), party);

  return (
    <Panel title="Waiting on">
      {owing.length + blows.length + calls.length === 0 && (
        <Hint>Nobody has anything to roll.</Hint>
      )}
      {owing.map((view) => (
        <OwedRolls key={view.log} view={view} rescue={nextRescueOf(view)} />
      ))}
      {blows.map((posted) => (
        <WaitingBlow key={posted.id} party={party} posted={posted} />
      ))}
      <Calls party={party} calls={calls} />
      {views.length > 0 && (
        <ButtonRow className="gap-1.5! text-sm">
          <Button
            look="quiet"
            className="border-line/50!"
            aria-keyshortcuts="T"
            onClick={() => openPanel(<SeveralDialog party={party} picked={members} page="test" />)}
          >
            Call for a test
          </Button>
          <Button
            look="quiet"
            className="border-line/50!"
            onClick={() => openPanel(<SeveralDialog party={party} picked={members} />)}
          >
            For several…
          </Button>
        </ButtonRow>
      )}
    </Panel>
  );
}

/** One character's waiting rolls, with their chances where a life hangs on one. */
export function OwedRolls({ view, rescue }: { view: CharacterView; rescue?: Rescue }): ReactNode {
  const { name } = view.character;
  const prompts = urgent(view.status.prompts).filter(
    ({ action }) => action !== rescue?.prompt.action,
  );
  return (
    <div className="flex flex-col gap-1.5 [&>p]:text-sm">
      {rescue && (
        <PromptButton
          look="primary"
          view={view}
          prompt={rescue.prompt}
          className="justify-between! py-2 text-left!"
        >
          <span className="min-w-0">
            {rescue.rescuer?.name}: {rescue.words.verb} {name}
          </span>{' '}
          <span>{percent(rescue.chance)}</span>
        </PromptButton>
      )}
      {prompts.map((prompt, index) => (
        <PromptButton
          key={index}
          view={view}
          prompt={prompt}
          className="flex-col items-start! gap-0.5! py-2 text-left!"
        >
          {prompt.label}{' '}
          <span className="text-sm font-normal text-soft">
            {[name, prompt.detail].filter(Boolean).join(' · ')}
          </span>
        </PromptButton>
      ))}
      <DeathClockLine view={view} />
    </div>
  );
}

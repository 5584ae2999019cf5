import type { ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import type { Prompt } from '../../../engine/status';
import { percent } from '../../../engine/words';
import { kindOf, type LogId } from '../../../log/ids';
import { nextRescueOf, type Rescue } from '../../../store/queries/rescues';
import { tableNow, useStore } from '../../../store/state';
import { openCalls } from '../../../table/several/calls';
import { partyRecord, type CharacterView } from '../../../table/views';
import { Button, ButtonRow } from '../../../ui/Button';
import { Hint, Panel } from '../../../ui/Page';
import { waitingBlows } from '../../../table/attacks/post';
import { openAction } from '../../../widgets/pad/open-action';
import { DeathClockLine } from '../../../widgets/rescue/DeathClockLine';
import { Calls } from './Calls';
import { useCardViews } from './hooks';
import { openSeveral } from './overlay';
import { WaitingBlow } from './WaitingBlow';

/** Who must roll. None of it blocks the next hit. */
export function WaitingOn({ party }: { party: LogId }): ReactNode {
  const views = useCardViews(party);
  const calls = useStore(useShallow((state) => openCalls(state, party)));
  const members = views.map(({ log }) => log).filter((log) => kindOf(log) === 'sheet');
  const owing = views.filter(
    ({ status }) => status.prompts.some(({ menu }) => !menu) || status.deathClock?.rescue,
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
            onClick={() => openSeveral('test', members)}
          >
            Call for a test
          </Button>
          <Button
            look="quiet"
            className="border-line/50!"
            onClick={() => openSeveral('menu', members)}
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
  const prompts = view.status.prompts.filter(
    ({ menu, action }) => !menu && action !== rescue?.prompt.action,
  );
  return (
    <div className="flex flex-col gap-1.5 text-sm">
      {rescue && <RescueRoll view={view} rescue={rescue} />}
      {prompts.map((prompt, index) => (
        <OwedRoll key={index} view={view} prompt={prompt} />
      ))}
      <DeathClockLine view={view} />
    </div>
  );
}

function RescueRoll({ view, rescue }: { view: CharacterView; rescue: Rescue }): ReactNode {
  const { prompt, rescuer, words, chance } = rescue;
  const { name } = view.character;
  return (
    <Button
      once
      look="primary"
      className="justify-between! py-2 text-left! text-base"
      onClick={() => openAction(view.log, prompt, { caption: name })}
    >
      <span className="min-w-0">
        {rescuer?.name}: {words.verb} {name}
      </span>{' '}
      <span>{percent(chance)}</span>
    </Button>
  );
}

function OwedRoll({ view, prompt }: { view: CharacterView; prompt: Prompt }): ReactNode {
  const { name } = view.character;
  return (
    <Button
      once
      className="flex-col items-start! gap-0.5! py-2 text-left!"
      onClick={() => openAction(view.log, prompt, { caption: name })}
    >
      <span className="text-base leading-tight">{prompt.label}</span>{' '}
      <span className="font-normal text-soft">
        {[name, prompt.detail].filter(Boolean).join(' · ')}
      </span>
    </Button>
  );
}

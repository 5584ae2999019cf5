import { useRef, useState, type ReactNode } from 'react';
import { MOST_DAYS } from '../../engine/recovery';
import { counted } from '../../engine/words';
import { kindOf, systemIdOf, type LogId } from '../../log/ids';
import { daysJob, daysPassed, shortSpanJob, type Downtime } from '../../store/board-downtime';
import type { Job, Saved } from '../../store/board-jobs';
import { partyRecord, useSystem, type CharacterView, type Helper } from '../../store/views';
import { Button, ButtonRow } from '../../ui/Button';
import { CloseButton, Dialog, DialogHeading } from '../../ui/Dialog';
import { takeFocus } from '../../ui/focus';
import { Form } from '../../ui/Form';
import { NumberInput, Switch } from '../../ui/inputs';
import { Hint, Problem } from '../../ui/Page';
import { openDeed } from '../hit/open-deed';
import { careFor, useCareChoice } from '../recovery/care';
import { CarePicker } from '../recovery/CarePicker';
import { actionsOn } from '../sheet/Prompts';
import { ClearFoes } from './EndFightDialog';
import { closeOverlay, openPanel } from './overlay';
import { Results } from './Results';
import { useJob } from './use-job';
import { useCardViews } from './WaitingOn';

const WEEK = 7;

export function DowntimeDialog({ party }: { party: LogId }): ReactNode {
  const system = useSystem(systemIdOf(party));
  const patients = useCardViews(party).filter(({ status }) => !status.dead);
  const [choice, setChoice] = useCareChoice(party);
  const [days, setDays] = useState(1);
  const [clearsFoes, setClearsFoes] = useState(true);
  const [usesMyDice, setUsesMyDice] = useState(false);
  const [result, setResult] = useState<Saved>();
  const job = useJob(setResult);
  // Every way to pass time submits the form, so that a mistyped medic stops them all.
  const plan = useRef<(downtime: Downtime) => Job>(undefined);

  const isFighting = Boolean(partyRecord(party)?.fight);
  const isBlocked = patients.some(whyBlocked);
  const helpers = (role: string): Helper[] =>
    patients.flatMap(({ log, character, rules }) => {
      const offers =
        kindOf(log) === 'sheet' && system.roles[role]?.(character.sheet, rules.options);
      return offers ? [{ log, name: character.name, offers }] : [];
    });

  function pass(): Promise<void> | undefined {
    const care = Object.fromEntries(patients.map((view) => [view.log, careFor(view, choice)]));
    const planned = plan.current?.({ party, care, clearsFoes });
    return planned && job.start(() => planned, usesMyDice ? 'mine' : 'app');
  }

  const spanButton = (
    label: string,
    planner: (downtime: Downtime) => Job,
    look?: 'primary',
  ): ReactNode => (
    <Button
      key={label}
      once
      type="submit"
      look={look}
      disabled={isBlocked || patients.length === 0}
      onClick={() => (plan.current = planner)}
    >
      {label}
    </Button>
  );

  if (result) return <DowntimeResult saved={result} onMore={() => setResult(undefined)} />;
  return (
    <Dialog bare wide={!job.question} title="Pass time" onClose={closeOverlay}>
      {job.question ?? (
        <>
          <div className="flex items-center justify-between gap-2">
            <DialogHeading>Pass time</DialogHeading>
            <CloseButton onClose={closeOverlay} />
          </div>
          <div className="columns-min-72 gap-x-6 gap-y-3">
            <ul aria-label="Patients">
              {patients.map((view) => (
                <Patient key={view.log} view={view} />
              ))}
            </ul>
            <Form onSubmit={pass}>
              <CarePicker system={system} helpers={helpers} choice={choice} onChange={setChoice} />
              <div>
                <Switch label="Use my dice" value={usesMyDice} onChange={setUsesMyDice} />
                {isFighting && (
                  <ClearFoes party={party} value={clearsFoes} onChange={setClearsFoes} />
                )}
                {isFighting && <Hint>Passing time ends the fight.</Hint>}
              </div>
              {isBlocked && isFighting && (
                <Button look="primary" onClick={() => openPanel('endFight')}>
                  Play it out
                </Button>
              )}
              <div className="grid grid-cols-[minmax(0,1fr)_minmax(0,2fr)] items-end gap-2">
                <NumberInput label="Days" min={1} max={MOST_DAYS} value={days} onChange={setDays} />
                {spanButton(
                  `Pass ${counted(days, 'day')}`,
                  (downtime) => daysJob(downtime, days),
                  'primary',
                )}
              </div>
              <ButtonRow>
                {system.recovery.shortSpans.map((span) =>
                  spanButton(span.label, (downtime) => shortSpanJob(downtime, span)),
                )}
                {spanButton('A week', (downtime) => daysJob(downtime, WEEK))}
                {spanButton('Until healed', (downtime) => daysJob(downtime, 'healed'))}
              </ButtonRow>
            </Form>
          </div>
        </>
      )}
    </Dialog>
  );
}

function whyBlocked({ system, character, rules }: CharacterView): string | undefined {
  return system.recovery.blocked(character.sheet, rules.options);
}

/** How they stand, and the treatments that can be given before any time passes. */
function Patient({ view }: { view: CharacterView }): ReactNode {
  const { log, character, status } = view;
  const blocked = whyBlocked(view);
  const prompts = status.prompts.filter(({ menu }) => menu === 'recovery' || blocked);
  const isPrompted = ({ action }: { action: string }): boolean =>
    prompts.some((prompt) => prompt.action === action);
  const treatments = actionsOn(view, 'recovery').filter(
    (offer) => !isPrompted(offer) && view.system.actions[offer.action]?.time !== 'longer',
  );
  return (
    <li aria-label={character.name} className="flex flex-col gap-1.5 border-t border-line/30 py-2">
      <p className="flex flex-wrap justify-between gap-x-3 font-display text-xl font-semibold">
        <span className="min-w-0">{character.name}</span>{' '}
        <span data-severity={status.severity} className="text-tone">
          {status.brief}
        </span>
      </p>
      {status.conditions.length > 0 && (
        <Hint>{status.conditions.map(({ label }) => label).join(', ')}</Hint>
      )}
      {blocked && <Problem>{blocked}</Problem>}
      <div className="flex flex-wrap gap-1.5 text-sm empty:hidden">
        {[...prompts, ...treatments].map((prompt, index) => (
          <Button
            key={index}
            once
            onClick={() => openDeed(log, prompt, { caption: character.name })}
          >
            {prompt.label}
          </Button>
        ))}
      </div>
    </li>
  );
}

function DowntimeResult({ saved, onMore }: { saved: Saved; onMore: () => void }): ReactNode {
  const { job, played, wasSaved } = saved;
  const days = daysPassed(played);
  const isByDays = job.revise !== undefined;
  return (
    <Dialog bare title="Time passed" onClose={closeOverlay}>
      <div ref={takeFocus} tabIndex={-1}>
        <DialogHeading>{isByDays ? `${counted(days, 'day')} passed` : job.label}</DialogHeading>
      </div>
      {!wasSaved && (
        <Problem>
          Not saved: this device refused to store it. It is kept, and will be tried again.
        </Problem>
      )}
      <Results played={played} />
      <ButtonRow className="sticky bottom-0 -mb-2 bg-panel py-2 *:min-h-13">
        {wasSaved && (
          <Button once onClick={onMore}>
            Pass more time
          </Button>
        )}
        <Button once look="primary" onClick={closeOverlay}>
          Done
        </Button>
      </ButtonRow>
    </Dialog>
  );
}

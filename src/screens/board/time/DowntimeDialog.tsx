import { useRef, useState, type ReactNode } from 'react';
import { MOST_DAYS } from '../../../engine/recovery';
import { counted } from '../../../engine/words';
import { kindOf, systemIdOf, type LogId } from '../../../log/ids';
import {
  daysBatch,
  daysPassed,
  shortSpanBatch,
  whyBlocked,
  type Downtime,
} from '../../../store/commands/board/downtime';
import { startFight } from '../../../store/commands/board/fight';
import type { Batch, Saved } from '../../../store/commands/runner';
import { startBatch } from '../../../store/commands/runs';
import { partyRecord, useSystem, type Helper } from '../../../store/views';
import { Button, ButtonRow } from '../../../ui/Button';
import { CloseButton, Dialog, DialogHeading } from '../../../ui/Dialog';
import { takeFocus } from '../../../ui/focus';
import { Form } from '../../../ui/Form';
import { NumberInput, Switch } from '../../../ui/inputs';
import { Hint } from '../../../ui/Page';
import { careFor, useCareChoice } from '../../../widgets/care/care';
import { CarePicker } from '../../../widgets/care/CarePicker';
import { ClearFoes } from './ClearFoes';
import { useCardViews } from '../parts/hooks';
import { NotSaved } from '../parts/NotSaved';
import { closeOverlay, openPanel } from '../parts/overlay';
import { Patient } from './Patient';
import { Results } from '../parts/Results';
import { ShortSpans } from './ShortSpans';

const WEEK = 7;

type Planner = (downtime: Downtime) => Batch;

export function DowntimeDialog({ party }: { party: LogId }): ReactNode {
  const system = useSystem(systemIdOf(party));
  const patients = useCardViews(party).filter(({ status }) => !status.dead);
  const [days, setDays] = useState(1);
  const [clearsFoes, setClearsFoes] = useState(true);
  const [usesMyDice, setUsesMyDice] = useState(false);
  const [result, setResult] = useState<Saved>();
  // Each span of days submits the form, so that a mistyped medic stops them all.
  const plan = useRef<Planner>(undefined);

  const isFighting = Boolean(partyRecord(party)?.fight);
  const isBlocked = patients.some(whyBlocked);
  const helpers = (role: string): Helper[] =>
    patients.flatMap(({ log, character, rules }) => {
      const offers =
        kindOf(log) === 'sheet' && system.roles[role]?.(character.sheet, rules.options);
      return offers ? [{ log, name: character.name, offers }] : [];
    });
  const [choice, setChoice] = useCareChoice(party, system, helpers);

  async function pass(planner: Planner | undefined): Promise<void> {
    const care = Object.fromEntries(patients.map((view) => [view.log, careFor(view, choice)]));
    const batch = planner?.({ care, clearsFoes });
    if (batch) setResult(await startBatch(batch, usesMyDice ? 'mine' : 'app'));
  }

  async function playItOut(): Promise<void> {
    if (!isFighting) await startFight(party);
    openPanel('endFight');
  }

  const daysButton = (label: string, span: number | 'healed', look?: 'primary'): ReactNode => (
    <Button
      once
      type="submit"
      look={look}
      disabled={isBlocked || patients.length === 0}
      onClick={() => (plan.current = (downtime) => daysBatch(party, downtime, span))}
    >
      {label}
    </Button>
  );

  if (result) return <DowntimeResult saved={result} onMore={() => setResult(undefined)} />;
  return (
    <Dialog bare wide title="Pass time" onClose={closeOverlay}>
      <div className="flex items-center justify-between gap-2">
        <DialogHeading>Pass time</DialogHeading>
        <CloseButton onClose={closeOverlay} />
      </div>
      <div className="columns-min-72 gap-x-6 gap-y-3">
        {patients.length > 0 ? (
          <ul aria-label="Patients">
            {patients.map((view) => (
              <Patient key={view.log} view={view} care={careFor(view, choice)} />
            ))}
          </ul>
        ) : (
          <Hint>There is nobody to heal. Add characters from the menu first.</Hint>
        )}
        <div className="flex min-w-0 flex-col gap-2">
          <Form onSubmit={() => pass(plan.current)}>
            <CarePicker system={system} helpers={helpers} choice={choice} onChange={setChoice} />
            <div>
              <Switch label="Use my dice" value={usesMyDice} onChange={setUsesMyDice} />
              {isFighting && (
                <ClearFoes party={party} value={clearsFoes} onChange={setClearsFoes} />
              )}
              {isFighting && <Hint>Passing time ends the fight.</Hint>}
            </div>
            {patients.some((view) => whyBlocked(view) && view.status.ongoing) && (
              <Button once look="primary" onClick={playItOut}>
                Play it out
              </Button>
            )}
            <div className="grid grid-cols-[minmax(0,1fr)_minmax(0,2fr)] items-end gap-2">
              <NumberInput label="Days" min={1} max={MOST_DAYS} value={days} onChange={setDays} />
              {daysButton(`Pass ${counted(days, 'day')}`, days, 'primary')}
            </div>
            <ButtonRow>
              {daysButton('A week', WEEK)}
              {daysButton('Until healed', 'healed')}
            </ButtonRow>
          </Form>
          <ShortSpans
            system={system}
            patients={patients}
            onPass={(span) => pass((downtime) => shortSpanBatch(party, downtime, span))}
          />
        </div>
      </div>
    </Dialog>
  );
}

function DowntimeResult({ saved, onMore }: { saved: Saved; onMore: () => void }): ReactNode {
  const { label, played, wasSaved } = saved;
  const days = daysPassed(played);
  return (
    <Dialog bare title="Time passed" onClose={closeOverlay}>
      <div ref={takeFocus} tabIndex={-1}>
        <DialogHeading>{days > 0 ? `${counted(days, 'day')} passed` : label}</DialogHeading>
      </div>
      {!wasSaved && <NotSaved />}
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

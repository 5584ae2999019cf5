import { useRef, useState, type ReactNode } from 'react';
import type { Span } from '../../../engine/downtime/span';
import { MOST_DAYS, minutesInDay } from '../../../engine/recovery';
import { counted } from '../../../engine/words';
import { kindOf, type LogId } from '../../../log/ids';
import { startFight } from '../../../store/commands/board/fight';
import { useRuns } from '../../../store/commands/runs';
import { useDowntime } from '../../../store/queries/downtime';
import { tableNow } from '../../../store/state';
import { timeBatch } from '../../../table/time/pass';
import { partyRecord } from '../../../table/views';
import { Button, ButtonRow } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { Form } from '../../../ui/Form';
import { NumberInput, Switch } from '../../../ui/inputs';
import { Hint } from '../../../ui/Page';
import { CarePicker } from '../../../widgets/care/CarePicker';
import { ShortSpans, TimeOfDay } from '../../../widgets/care/ShortSpans';
import { usePassTime } from '../../../widgets/care/use-pass-time';
import { useCardViews } from '../parts/hooks';
import { closeOverlay, openPanel } from '../parts/overlay';
import { ClearFoes } from './ClearFoes';
import { Patient } from './Patient';

const WEEK = 7;

export function DowntimeDialog({ party }: { party: LogId }): ReactNode {
  const downtime = useDowntime(party);
  const { system, options } = downtime;
  const patients = useCardViews(party).filter(
    ({ log, status }) => kindOf(log) === 'sheet' && !status.dead,
  );
  const [days, setDays] = useState(1);
  const [clearsFoes, setClearsFoes] = useState(true);
  const [usesMyDice, setUsesMyDice] = useState(false);
  const { pass, warning } = usePassTime(party, usesMyDice ? 'mine' : 'app', clearsFoes);
  // Each span of days submits the form, so that a mistyped medic stops them all.
  const tapped = useRef<Span['minutes']>(undefined);

  // The rolls and the result take this dialog's place, and what is typed in it waits behind them.
  const isPassing = useRuns(({ runs }) =>
    runs.some(({ batch, tray, saved }) => timeBatch.is(batch) && (tray ?? saved)),
  );
  if (isPassing) return null;

  const isFighting = Boolean(partyRecord(tableNow(), party)?.fight);
  const blocked = patients.filter(({ character }) =>
    system.recovery.blocked(character.sheet, options),
  );
  const canPass = blocked.length === 0 && patients.length > 0;
  const dayLength = minutesInDay(system.recovery);

  async function playItOut(): Promise<void> {
    if (!isFighting) await startFight(party);
    openPanel('playOut');
  }

  const spanButton = (label: string, minutes: Span['minutes'], look?: 'primary'): ReactNode => (
    <Button
      once
      type="submit"
      look={look}
      disabled={!canPass}
      onClick={() => (tapped.current = minutes)}
    >
      {label}
    </Button>
  );

  return (
    <Dialog wide title="Pass time" onClose={closeOverlay}>
      <div className="columns-min-72 gap-x-6 gap-y-3">
        {patients.length > 0 ? (
          <ul aria-label="Patients">
            {patients.map((view) => (
              <Patient key={view.log} party={party} view={view} downtime={downtime} />
            ))}
          </ul>
        ) : (
          <Hint>There is nobody to heal. Add characters from the menu first.</Hint>
        )}
        <div className="flex min-w-0 flex-col gap-2">
          <Form onSubmit={() => tapped.current && pass({ minutes: tapped.current })}>
            <CarePicker log={party} downtime={downtime} />
            <div>
              <Switch label="Use my dice" value={usesMyDice} onChange={setUsesMyDice} />
              {isFighting && (
                <ClearFoes party={party} value={clearsFoes} onChange={setClearsFoes} />
              )}
              {isFighting && <Hint>Passing time ends the fight.</Hint>}
            </div>
            {blocked.some(({ status }) => status.ongoing) && (
              <Button once look="primary" onClick={playItOut}>
                Play it out
              </Button>
            )}
            <div className="grid grid-cols-[minmax(0,1fr)_minmax(0,2fr)] items-end gap-2">
              <NumberInput label="Days" min={1} max={MOST_DAYS} value={days} onChange={setDays} />
              {spanButton(`Pass ${counted(days, 'day')}`, days * dayLength, 'primary')}
            </div>
            <ButtonRow>
              {spanButton('A week', WEEK * dayLength)}
              {spanButton('Until healed', 'healed')}
            </ButtonRow>
          </Form>
          {canPass && <ShortSpans system={system} onPass={pass} />}
          <TimeOfDay downtime={downtime} />
        </div>
      </div>
      {warning}
    </Dialog>
  );
}

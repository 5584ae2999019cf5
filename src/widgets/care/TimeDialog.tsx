import { useMemo, type ReactNode } from 'react';
import { accountOf, type Account } from '../../engine/downtime/account';
import type { Span } from '../../engine/downtime/span';
import { spanInWords } from '../../engine/pass-time';
import { minutesInDay } from '../../engine/recovery';
import { kindOf, systemIdOf, type LogId } from '../../log/ids';
import type { Played, Saved } from '../../store/commands/runner';
import { closeRun, type Run } from '../../store/commands/runs';
import { tendedBy } from '../../store/helpers';
import { downtimeOf } from '../../store/queries/downtime';
import { characterView, useSystem, type CharacterView } from '../../store/views';
import { Button, ButtonRow } from '../../ui/Button';
import { Dialog, DialogHeading } from '../../ui/Dialog';
import { takeFocus } from '../../ui/focus';
import { Details } from '../../ui/Form';
import { Hint } from '../../ui/Page';
import { Chips, Explained } from '../Chip';
import { openAction } from '../pad/open-action';
import { NotSaved, ResultButtons } from '../pad/ResultButtons';
import RunDialog from '../pad/RunDialog';
import { Steps } from '../Steps';

interface TimeDialogProps {
  run: Run;
  /** Closes whatever this dialog was opened over. Without it, there is nothing to go back to. */
  onDone?: () => void;
}

/** Asks for a span's rolls, and then sums it up for everyone. */
export default function TimeDialog({ run, onDone }: TimeDialogProps): ReactNode {
  return run.saved ? (
    <TimePassed run={run} saved={run.saved} onDone={onDone} />
  ) : (
    <RunDialog run={run} />
  );
}

type Row = Account & { view: CharacterView };

/** One row for each character. Foes have one only where their state has changed. */
function rowsOf(played: Played[]): Row[] {
  const byLog = new Map<LogId, Played[]>();
  for (const each of played) {
    const { log } = each.request.view;
    if (!byLog.get(log)?.push(each)) byLog.set(log, [each]);
  }
  return [...byLog.values()].flatMap((steps) => {
    const { view, actionId } = (steps[0] as Played).request;
    const rules = { system: view.system, options: view.rules.options };
    const results = steps.map(({ result }) => result);
    const account = accountOf(rules, view.character.sheet, results);
    if (actionId !== 'leftAlone') return [{ ...account, view }];
    const isChanged = account.label !== view.status.brief;
    return isChanged ? [{ ...account, view, changes: [], steps: [], offers: [] }] : [];
  });
}

/** Every living member takes the first step, and the dead drop out, so the longest run is the span. */
function minutesPassed(played: Played[], dayLength: number): number {
  const byLog = new Map<LogId, number>();
  for (const { request } of played) {
    const { minutes = dayLength - Number(request.input.from) } = request.input;
    byLog.set(request.view.log, (byLog.get(request.view.log) ?? 0) + Number(minutes));
  }
  return Math.max(0, ...byLog.values());
}

function TimePassed({ run, saved, onDone }: TimeDialogProps & { saved: Saved }): ReactNode {
  const [log, span] = run.batch.args as [LogId, Span];
  const { recovery } = useSystem(systemIdOf(log));
  const { played, notices = {} } = saved;
  const rows = useMemo(() => rowsOf(played), [played]);
  const minutes = minutesPassed(played, minutesInDay(recovery));
  const length = spanInWords(minutes, recovery.hoursInDay);
  const isCutShort = Object.keys(notices).length > 0 && minutes !== span.minutes;
  const passed =
    minutes === 0 ? 'No time passed' : isCutShort ? `Stopped after ${length}` : `${length} passed`;
  const [only] = rows.length === 1 && kindOf(log) !== 'party' ? rows : [];
  const close = (): void => closeRun(saved.id);

  function finish(): void {
    close();
    onDone?.();
  }

  function offersOf({ view: { log: patient, character }, offers }: Row): ReactNode {
    function treat(offer: Row['offers'][number]): void {
      const view = characterView(patient);
      close();
      if (!view) return;
      const caption = only ? undefined : character.name;
      openAction(patient, tendedBy(view, downtimeOf(log).plan, offer), { caption });
    }
    return (
      <ButtonRow className="text-sm empty:hidden">
        {offers.map((offer) => (
          <Button key={offer.action} once onClick={() => treat(offer)}>
            {offer.label}
          </Button>
        ))}
      </ButtonRow>
    );
  }

  return (
    <Dialog bare title="Time passed" onClose={finish}>
      <div ref={takeFocus} tabIndex={-1} data-severity={only?.severity}>
        {only && <Hint>{passed}</Hint>}
        <DialogHeading>
          {only ? <span className="text-tone">{only.label}</span> : passed}
        </DialogHeading>
      </div>
      <NotSaved saved={saved} />
      {Object.entries(notices).map(([patient, why]) => (
        <p key={patient} data-severity={4} className="font-semibold text-tone">
          {!only && `${characterView(patient)?.character.name}: `}
          {why}
        </p>
      ))}
      {only ? (
        <>
          <Chips tags={only.changes} />
          {only.steps.length > 0 && (
            <Details title="The rolls">
              <Steps steps={only.steps} />
            </Details>
          )}
          {offersOf(only)}
        </>
      ) : (
        <ul aria-label="Results">
          {rows.map((row) => (
            <li key={row.view.log} className="flex flex-col gap-1 border-t border-line/30 pb-1.5">
              <Headline row={row} />
              <Chips tags={row.changes} />
              {offersOf(row)}
            </li>
          ))}
        </ul>
      )}
      <ResultButtons saved={saved} onDone={finish}>
        {onDone && (
          <Button once onClick={close}>
            Pass more time
          </Button>
        )}
      </ResultButtons>
    </Dialog>
  );
}

/** Tapping it shows their rolls. */
function Headline({ row: { view, label, severity, steps } }: { row: Row }): ReactNode {
  const { name } = view.character;
  const look = 'flex w-full flex-wrap items-center justify-between gap-x-3 text-left font-semibold';
  const line = (
    <>
      <span className="min-w-0">{name}</span>{' '}
      <span data-severity={severity} className="min-w-0 text-tone">
        {label}
      </span>
    </>
  );
  return steps.length > 0 ? (
    <Explained title={name} steps={steps} className={`${look} min-h-11`}>
      {line}
    </Explained>
  ) : (
    <p className={`${look} min-h-9`}>{line}</p>
  );
}

import { useEffect, useMemo, type ReactNode } from 'react';
import { accountOf, type Account } from '../../engine/downtime/account';
import { lengthInWords, type Span } from '../../engine/downtime/span';
import { minutesInDay } from '../../engine/recovery';
import { kindOf, systemIdOf, type LogId } from '../../log/ids';
import type { Saved } from '../../store/commands/attempt';
import { closeRun, type Run } from '../../store/commands/runs';
import { tendedBy } from '../../store/medics';
import { careFor } from '../../store/queries/downtime';
import { tableNow } from '../../store/state';
import { useSystem } from '../../store/views';
import type { Played } from '../../table/batch';
import { downtimeOf } from '../../table/time/downtime';
import { characterView, type CharacterView } from '../../table/views';
import { Button, ButtonRow } from '../../ui/Button';
import { Dialog, DialogHeading } from '../../ui/Dialog';
import { takeFocus } from '../../ui/focus';
import { Details } from '../../ui/Details';
import { Hint } from '../../ui/Page';
import { notify } from '../../ui/Toast';
import { Chips, Explained } from '../Chip';
import { openAction } from '../pad/open-action';
import { NotSaved, ResultButtons } from '../runs/ResultButtons';
import { RunDialog } from '../runs/RunDialog';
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
    const isChanged = account.severity !== view.status.severity;
    return isChanged ? [{ ...account, view, changes: [], steps: [], offers: [] }] : [];
  });
}

/** The dead drop out along the way, so the longest run of steps on one sheet is the time that passed. */
function timeIn(played: Played[], dayLength: number): { minutes: number; days: number } {
  const byLog = new Map<LogId, { minutes: number; days: number }>();
  for (const { request, result } of played) {
    const { from, minutes = dayLength - Number(from) } = request.input;
    const sum = byLog.get(request.view.log) ?? { minutes: 0, days: 0 };
    byLog.set(request.view.log, {
      minutes: sum.minutes + Number(minutes),
      days: sum.days + result.days,
    });
  }
  const [longest] = [...byLog.values()].toSorted((one, other) => other.minutes - one.minutes);
  return longest ?? { minutes: 0, days: 0 };
}

function TimePassed({ run, saved, onDone }: TimeDialogProps & { saved: Saved }): ReactNode {
  const [log, span] = run.batch.args as [LogId, Span];
  const system = useSystem(systemIdOf(log));
  const { notices = {} } = saved;
  // Days are noted for the dead too, but there is nothing to tell of them.
  const played = useMemo(
    () => saved.played.filter(({ request }) => !request.situation.sheet.dead),
    [saved],
  );
  const rows = useMemo(() => rowsOf(played), [played]);
  // Hours move only the calendar where every phone has already played the whole day.
  const isCalendarOnly = played.length === 0 && saved.entries.length > 0;
  const { minutes, days } = isCalendarOnly
    ? { minutes: Number(span.minutes), days: 0 }
    : timeIn(played, minutesInDay(system.recovery));
  const length = lengthInWords(system, span, minutes, days);
  const isCutShort = Object.keys(notices).length > 0 && minutes !== span.minutes;
  const passed =
    minutes === 0 ? 'No time passed' : isCutShort ? `Stopped after ${length}` : `${length} passed`;
  const [only] = rows.length === 1 && kindOf(log) !== 'party' ? rows : [];
  const close = (): void => closeRun(saved.id);

  // One character's short rest gets a line, as their other routine actions do.
  const isRoutine = only && days === 0 && !isCutShort && saved.wasSaved && (only.severity ?? 0) < 6;
  const line = isRoutine && [passed, ...only.changes.map(({ label }) => label)].join(' · ');
  useEffect(() => {
    if (!line) return;
    closeRun(saved.id);
    notify(line);
  }, [line, saved.id]);
  if (line) return null;

  function finish(): void {
    close();
    onDone?.();
  }

  function offersOf({ view: { log: patient, character }, offers }: Row): ReactNode {
    function treat(offer: Row['offers'][number]): void {
      const view = characterView(tableNow(), patient);
      close();
      if (!view) return;
      const caption = only ? undefined : character.name;
      openAction(patient, tendedBy(view, downtimeOf(tableNow(), log, careFor(log)).plan, offer), {
        caption,
      });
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
          {!only && `${characterView(tableNow(), patient)?.character.name}: `}
          {why}
        </p>
      ))}
      {only ? (
        <>
          <Chips tags={only.changes} />
          {only.steps.length > 0 && (
            <Details title="The working">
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

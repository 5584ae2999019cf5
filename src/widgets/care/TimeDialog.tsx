import { useMemo, type ReactNode } from 'react';
import { accountOf, type Account } from '../../engine/downtime/account';
import { lengthInWords, type Span } from '../../engine/downtime/span';
import { sum } from '../../engine/numbers';
import { minutesInDay } from '../../engine/recovery';
import { kindOf, systemIdOf, type LogId } from '../../log/ids';
import { groupBy } from '../../log/revision';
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
import { DialogHeader } from '../../ui/Dialog';
import { PromptButton } from '../pad/PromptButton';
import { Outcome, VerdictWords } from '../runs/Outcome';
import { ResultButtons } from '../runs/ResultButtons';
import { ResultRow } from '../runs/Results';
import { RunDialog, RunOver } from '../runs/RunDialog';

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
function rowsOf(bySheet: Played[][]): Row[] {
  return bySheet.flatMap((steps) => {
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
function timeIn(bySheet: Played[][], dayLength: number): { minutes: number; days: number } {
  const minutesOf = ({ request: { input } }: Played): number =>
    Number(input.minutes ?? dayLength - Number(input.from));
  const spans = bySheet.map((steps) => ({
    minutes: sum(steps.map(minutesOf)),
    days: sum(steps.map(({ result }) => result.days)),
  }));
  return spans.toSorted((one, other) => other.minutes - one.minutes)[0] ?? { minutes: 0, days: 0 };
}

function TimePassed({ run, saved, onDone }: TimeDialogProps & { saved: Saved }): ReactNode {
  const [log, span] = run.batch.args as [LogId, Span];
  const system = useSystem(systemIdOf(log));
  const { notices = {} } = saved;
  // Days are noted for the dead too, but there is nothing to tell of them.
  const bySheet = useMemo(() => {
    const played = saved.played.filter(({ request }) => !request.situation.sheet.dead);
    return [...groupBy(played, ({ request }) => request.view.log).values()];
  }, [saved]);
  const rows = useMemo(() => rowsOf(bySheet), [bySheet]);
  // Hours move only the calendar where every phone has already played the whole day.
  const isCalendarOnly = bySheet.length === 0 && saved.entries.length > 0;
  const { minutes, days } = isCalendarOnly
    ? { minutes: Number(span.minutes), days: 0 }
    : timeIn(bySheet, minutesInDay(system.recovery));
  const length = lengthInWords(system, span, minutes, days);
  const isCutShort = Object.keys(notices).length > 0 && minutes !== span.minutes;
  const passed =
    minutes === 0 ? 'No time passed' : isCutShort ? `Stopped after ${length}` : `${length} passed`;
  const [only] = rows.length === 1 && kindOf(log) !== 'party' ? rows : [];
  const close = (): void => closeRun(saved.id);

  // One character's short rest gets a line, as their other routine actions do.
  const isRoutine = only && days === 0 && !isCutShort && saved.wasSaved && (only.severity ?? 0) < 6;
  if (isRoutine) {
    return (
      <RunOver run={run} line={[passed, ...only.changes.map(({ label }) => label)].join(' · ')} />
    );
  }

  function finish(): void {
    close();
    onDone?.();
  }

  function offersOf({ view: { log: patient }, offers }: Row): ReactNode {
    const view = characterView(tableNow(), patient);
    if (!view || offers.length === 0) return null;
    const { plan } = downtimeOf(tableNow(), log, careFor(log));
    return (
      <ButtonRow className="text-sm">
        {offers.map((offer) => (
          <PromptButton
            key={offer.action}
            view={view}
            prompt={tendedBy(view, plan, offer)}
            onTaken={close}
          />
        ))}
      </ButtonRow>
    );
  }

  const result = (
    <>
      {!only && <DialogHeader title={passed} />}
      {Object.entries(notices).map(([patient, why]) => (
        <p key={patient} data-severity={4} className="font-semibold text-tone">
          {!only && `${characterView(tableNow(), patient)?.character.name}: `}
          {why}
        </p>
      ))}
      {only ? (
        <Outcome
          content={{ summary: passed, outcome: only, gains: only.changes, steps: only.steps }}
        />
      ) : (
        <ul aria-label="Results">
          {rows.map((row) => (
            <ResultRow
              key={row.view.log}
              title={row.view.character.name}
              verdict={<VerdictWords verdict={row} />}
              steps={row.steps}
              gains={row.changes}
            >
              {offersOf(row)}
            </ResultRow>
          ))}
        </ul>
      )}
      <ResultButtons saved={saved} onDone={finish}>
        {only && offersOf(only)}
        {onDone && (
          <Button once onClick={close}>
            Pass more time
          </Button>
        )}
      </ResultButtons>
    </>
  );
  return <RunDialog run={run} title="Time passed" result={result} onClose={finish} />;
}

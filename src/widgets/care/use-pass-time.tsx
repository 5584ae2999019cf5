import { useState, type ReactNode } from 'react';
import type { Span } from '../../engine/downtime/span';
import { minutesInDay } from '../../engine/recovery';
import { counted } from '../../engine/words';
import { kindOf, type LogId } from '../../log/ids';
import { showRun, type WhoseDice } from '../../store/commands/runs';
import { careFor, prepareTime } from '../../store/queries/downtime';
import { tableNow } from '../../store/state';
import { downtimeOf, imperilledBy, type Imperilled } from '../../table/time/downtime';
import { timeBatch } from '../../table/time/pass';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Footer } from '../../ui/Footer';
import { Hint } from '../../ui/Page';

/** More foes than this are counted and not named. */
const MOST_FOES_NAMED = 4;

interface Pending {
  span: Span;
  imperilled: Imperilled[];
  /** Whether some of the span can pass before anyone's life is at risk. */
  hasSafeStart: boolean;
}

interface TimePasser {
  pass(span: Span): Promise<void>;
  /** Must be rendered. It is the dialog that warns of what the time could cost. */
  warning: ReactNode;
}

/** Passes time from a sheet or a board, first saying whom it could kill or leave worse off. */
export function usePassTime(log: LogId, dice: WhoseDice, clearsFoes = false): TimePasser {
  const [pending, setPending] = useState<Pending>();

  async function pass(span: Span): Promise<void> {
    await prepareTime(log);
    const imperilled = imperilledBy(tableNow(), log, span, clearsFoes, careFor(log));
    if (imperilled.length === 0)
      return showRun(timeBatch(log, span, clearsFoes, careFor(log)), dice);

    const { system, now } = downtimeOf(tableNow(), log);
    const today = { ...span, minutes: minutesInDay(system.recovery) - now.minutes };
    const canKill = (some: Imperilled[]): boolean =>
      some.some(
        ({ isDeadly, view }) => isDeadly && (view.log === log || kindOf(view.log) !== 'foe'),
      );
    const hasSafeStart =
      canKill(imperilled) &&
      !canKill(imperilledBy(tableNow(), log, today, clearsFoes, careFor(log)));
    setPending({ span, imperilled, hasSafeStart });
  }

  function goOn({ span, imperilled }: Pending, risksDeath: boolean): void {
    const risked = Object.fromEntries(
      imperilled.map(({ view, isDeadly, warning }) => [
        view.log,
        { isDeadly: isDeadly && risksDeath, warning },
      ]),
    );
    setPending(undefined);
    void showRun(timeBatch(log, { ...span, risked }, clearsFoes, careFor(log)), dice);
  }

  const close = (): void => setPending(undefined);
  const warning = pending && (
    <Dialog title="If this time passes" onClose={close}>
      <Perils imperilled={pending.imperilled} />
      <Footer>
        <Button once onClick={() => goOn(pending, true)}>
          Pass it anyway
        </Button>
        {pending.hasSafeStart && (
          <Button once onClick={() => goOn(pending, false)}>
            Stop before anyone dies
          </Button>
        )}
        <Button once look="primary" onClick={close}>
          Not yet
        </Button>
      </Footer>
    </Dialog>
  );
  return { pass, warning };
}

function Perils({ imperilled }: { imperilled: Imperilled[] }): ReactNode {
  const foes = imperilled.filter(({ view }) => kindOf(view.log) === 'foe');
  const unnamed = foes.length > MOST_FOES_NAMED ? foes : [];
  return (
    <ul aria-label="Warnings" className="flex flex-col gap-2">
      {imperilled
        .slice(0, imperilled.length - unnamed.length)
        .map(({ view, isDeadly, warning }) => (
          <li key={view.log}>
            <p
              data-severity={isDeadly ? 5 : 4}
              className="text-lg leading-snug font-semibold text-tone"
            >
              {view.character.name} {warning}.
            </p>
            {view.status.deathClock && <Hint>{view.status.deathClock.text}</Hint>}
          </li>
        ))}
      {unnamed.length > 0 && (
        <li className="font-semibold">
          {counted(unnamed.length, 'foe')} on the board may die or get worse, untended.
        </li>
      )}
    </ul>
  );
}

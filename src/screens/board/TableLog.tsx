import { useEffect, useState, type ReactNode } from 'react';
import { Link } from 'wouter';
import { useShallow } from 'zustand/react/shallow';
import { afterPaint } from '../../device/after-paint';
import { givesCondition } from '../../engine/traits/actions';
import type { Revision } from '../../log/revision';
import { isCharacterLog, type LogId } from '../../log/ids';
import { loadClearedFoes } from '../../store/queries/foes';
import { readTableLog, tableSnapshots } from '../../store/queries/table-log';
import { tableNow, useStore } from '../../store/state';
import { characterView } from '../../table/views';
import { fightEndedBy } from '../../table/report/fights';
import { Button, ButtonRow, LinkButton } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Hint, Panel } from '../../ui/Page';
import { useAsync } from '../../ui/use-async';
import { EventDetail } from '../../widgets/history/EventDetail';
import { actorOf, blowOf, chaptersOf } from '../../widgets/history/story';
import { VerdictWords } from '../../widgets/runs/Outcome';
import { paths } from '../../widgets/paths';

const FIRST_DEPTH = 20;

function nameOn({ log }: Revision): string | undefined {
  return isCharacterLog(log) ? characterView(tableNow(), log)?.character.name : undefined;
}

/** Everyone's events, newest first. */
export function TableLog({ party }: { party: LogId }): ReactNode {
  const snapshots = useStore(useShallow((state) => tableSnapshots(party, state)));
  const [depth, setDepth] = useState(FIRST_DEPTH);

  const [opened, setOpened] = useState<Revision>();
  const close = (): void => setOpened(undefined);

  useEffect(() => void loadClearedFoes(party).catch(() => {}), [party]);
  // If storage fails the banner says so, and the lines already read stay.
  const { value: lines } = useAsync(async () => {
    // The cards and tiles are what the table is watching, so they are drawn first.
    await new Promise<void>(afterPaint);
    return readTableLog(snapshots, depth);
  }, [snapshots, depth]);

  return (
    <Panel
      title="Log"
      tools={
        <LinkButton to={paths.fights(party)} look="quiet" className="-my-2 text-sm">
          Past fights
        </LinkButton>
      }
    >
      {lines?.events.length === 0 && <Hint>Hits, rounds and days will be listed here.</Hint>}
      <div role="group" aria-label="Log" className="-mt-2 text-[0.9375rem] leading-tight">
        {chaptersOf(lines?.events ?? []).map(({ heading, items }) => (
          <section key={items[0]?.first.id}>
            <h3 className="eyebrow pt-2.5 pb-1">{heading}</h3>
            <ol>
              {items.map(({ standing, step }) => (
                <li key={standing.id} className="border-t border-line/30">
                  <Line
                    entry={standing}
                    isRoutine={step !== undefined}
                    onOpen={() => setOpened(standing)}
                  />
                </li>
              ))}
            </ol>
          </section>
        ))}
      </div>
      {lines?.hasMore && (
        <Button look="quiet" className="text-sm" onClick={() => setDepth(depth * 3)}>
          Show earlier
        </Button>
      )}
      {opened && (
        <Dialog bare title={opened.summary} onClose={close}>
          <EventDetail entry={opened} who={nameOn(opened)} />
          <ButtonRow>
            {characterView(tableNow(), opened.log)?.character.present && (
              <LinkButton to={paths.sheet(opened.log, 'log')}>Correct it on their sheet</LinkButton>
            )}
            <Button look="primary" onClick={close}>
              Done
            </Button>
          </ButtonRow>
        </Dialog>
      )}
    </Panel>
  );
}

interface LineProps {
  entry: Revision;
  /** A turn, a round or a day, which is told by what it did. */
  isRoutine: boolean;
  onOpen: () => void;
}

function Line({ entry, isRoutine, onOpen }: LineProps): ReactNode {
  const { summary, outcome, gains = [], detail, cause } = entry;
  const name = nameOn(entry);
  const ended = fightEndedBy(entry);
  if (ended) {
    return (
      <Link
        to={paths.fights(entry.log, ended)}
        className="flex min-h-11 items-center justify-between gap-2"
      >
        <span className="text-soft">{summary}</span>{' '}
        <span className="font-semibold text-accent">Casualty report</span>
      </Link>
    );
  }
  if (!name) return <p className="py-2 text-soft">{summary}</p>;

  const actor = actorOf(entry);
  // "Gains Stunned" beside "Stunned" would say it twice, and not for how long.
  const isCondition = givesCondition(cause?.action) && gains.length > 0;
  const did = gains.map(({ label }) => label).join(', ');
  const told = [blowOf(entry), summary, !detail && did].filter(Boolean).join(' · ');
  const what = ((isRoutine || isCondition) && did) || told;
  return (
    <button
      type="button"
      aria-haspopup="dialog"
      className="block min-h-11 w-full py-1.5 text-left"
      onClick={onOpen}
    >
      <span className="flex flex-wrap justify-between gap-x-2">
        <span className="min-w-0 font-semibold">{actor ? `${actor} → ${name}` : name}</span>{' '}
        <span className="min-w-0 font-semibold">
          {outcome && !isCondition && (!isRoutine || outcome.severity !== undefined) && (
            <VerdictWords verdict={outcome} />
          )}
        </span>
      </span>{' '}
      <span className="block text-sm leading-tight text-soft">{what}</span>
    </button>
  );
}

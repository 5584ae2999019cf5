import { useEffect, useState, type ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import type { Revision } from '../../log/revision';
import { isCharacterLog, type LogId } from '../../log/ids';
import {
  readTableLog,
  tableSnapshots,
  type TableLog as Lines,
} from '../../store/queries/table-log';
import { useStore } from '../../store/state';
import { characterView } from '../../store/views';
import { Button, ButtonRow, LinkButton } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Hint, Panel } from '../../ui/Page';
import { EventDetail } from '../../widgets/history/EventDetail';
import { paths } from '../../widgets/paths';

const FIRST_DEPTH = 12;

function nameOn({ log }: Revision): string | undefined {
  return isCharacterLog(log) ? characterView(log)?.character.name : undefined;
}

/** Everyone's events, newest first. */
export function TableLog({ party }: { party: LogId }): ReactNode {
  const snapshots = useStore(useShallow((state) => tableSnapshots(party, state)));
  const [depth, setDepth] = useState(FIRST_DEPTH);
  const [lines, setLines] = useState<Lines>();
  const [opened, setOpened] = useState<Revision>();
  const close = (): void => setOpened(undefined);

  useEffect(() => {
    let isCurrent = true;
    // If storage fails the banner says so, and the lines already read stay.
    readTableLog(snapshots, depth).then(
      (read) => isCurrent && setLines(read),
      () => {},
    );
    return () => void (isCurrent = false);
  }, [snapshots, depth]);

  return (
    <Panel title="Log">
      {lines?.entries.length === 0 && <Hint>Hits, rounds and days will be listed here.</Hint>}
      <ol aria-label="Log" className="text-[0.9375rem] leading-tight">
        {lines?.entries.map((entry) => (
          <li key={entry.id} className="border-t border-line/30">
            <Line entry={entry} onOpen={() => setOpened(entry)} />
          </li>
        ))}
      </ol>
      {lines?.hasMore && (
        <Button look="quiet" className="text-sm" onClick={() => setDepth(depth * 3)}>
          Show earlier
        </Button>
      )}
      {opened && (
        <Dialog bare title={opened.summary} onClose={close}>
          <EventDetail entry={opened} who={nameOn(opened)} />
          <ButtonRow>
            <LinkButton to={paths.sheet(opened.log, 'log')}>Correct it on their sheet</LinkButton>
            <Button look="primary" onClick={close}>
              Done
            </Button>
          </ButtonRow>
        </Dialog>
      )}
    </Panel>
  );
}

function Line({ entry, onOpen }: { entry: Revision; onOpen: () => void }): ReactNode {
  const { summary, outcome, gains = [], cause } = entry;
  const name = nameOn(entry);
  if (!name) return <p className="py-2 text-soft">{summary}</p>;

  // The line that says the round ended is the party's. This one says what that did.
  const isRoutine = cause?.action === 'endRound' || cause?.action === 'endTurn';
  const what = isRoutine ? gains.map(({ label }) => label).join(', ') : summary;
  return (
    <button
      type="button"
      aria-haspopup="dialog"
      className="block min-h-11 w-full py-1.5 text-left"
      onClick={onOpen}
    >
      <span className="flex flex-wrap justify-between gap-x-2">
        <span className="min-w-0">{name}</span>{' '}
        <span data-severity={outcome?.severity} className="min-w-0 font-semibold text-tone">
          {(!isRoutine || outcome?.severity !== undefined) && outcome?.label}
        </span>
      </span>{' '}
      <span className="block text-sm leading-tight text-soft">{what}</span>
    </button>
  );
}

import { useEffect, useRef, type ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { counted } from '../../engine/words';
import type { LogId } from '../../log/ids';
import { halfEntered, useRuns } from '../../store/commands/runs';
import { readSetting } from '../../store/settings';
import { tableNow, useStore } from '../../store/state';
import { answerBatch, type AnswerBatch } from '../../table/attacks/answer';
import { blowsAt, type Posted } from '../../table/attacks/post';
import type { Table } from '../../table/table';
import { isRunHere, type CharacterView } from '../../table/views';
import { Button } from '../../ui/Button';
import { openAnswer } from './open-answer';

const BUZZ = [120, 60, 120];

/** A reply that lands no hit leaves them nothing to roll, and the board plays it. */
function incoming(table: Table, log: LogId): Posted[] {
  return blowsAt(table, log).filter(({ aimed }) =>
    aimed.some(({ blow }) => !blow.isReply || blow.hits.length > 0),
  );
}

/** Those that were open before a reload, and come back by themselves with their dice. */
function halfAnswered(): string[] {
  const batches = readSetting(halfEntered).map(({ batch }) => batch);
  return batches
    .filter(({ kind }) => kind === answerBatch.kind)
    .flatMap(({ args }) => {
      const [, id, { also = [] }] = args as AnswerBatch['args'];
      return [id, ...also];
    });
}

/** On a sheet: opens an attack as it arrives, and keeps a way back to one that was put aside. */
export default function OwnBlows({ view: { log } }: { view: CharacterView }): ReactNode {
  const ids = useStore(useShallow((table) => incoming(table, log).map(({ id }) => id)));
  const isBusy = useRuns(({ runs }) => runs.length > 0);
  const buzzed = useRef<string[]>([]);
  const opened = useRef(halfAnswered());
  const open = (): void => openAnswer(log, incoming(tableNow(), log)[0] as Posted);

  useEffect(() => {
    // The GM who looks at a player's sheet is not the one who is being asked.
    if (isRunHere(tableNow(), log)) return;
    // A browser refuses to buzz, and complains, until its page has been touched.
    if (ids.some((id) => !buzzed.current.includes(id)) && navigator.userActivation?.hasBeenActive) {
      navigator.vibrate?.(BUZZ);
    }
    buzzed.current = ids;
    // One that comes back, after an Undo or a Redo, is new again.
    opened.current = opened.current.filter((id) => ids.includes(id));
    // It waits for whatever is being typed or read.
    if (isBusy || ids.every((id) => opened.current.includes(id))) return;
    opened.current = ids;
    openAnswer(log, incoming(tableNow(), log)[0] as Posted);
  }, [ids, isBusy, log]);

  return (
    ids.length > 0 && (
      <Button once look="primary" onClick={open}>
        Answer {ids.length > 1 ? counted(ids.length, 'attack') : 'the attack'}
      </Button>
    )
  );
}

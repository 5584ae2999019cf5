import { onChange } from '../store/storage/save';
import { undoerOfLatest } from '../store/commands/undo';
import { useStore } from '../store/state';
import { notify } from '../ui/Toast';
import { announce } from '../widgets/UndoButtons';

/** Shows each settling's line as it is made or arrives. Gives the function that stops this. */
export function tellOfSettling(): () => void {
  return onChange((_, entries) => {
    const { snapshots, undoables } = useStore.getState();
    const line = entries.findLast(({ settles, summary, copy }) => settles && summary && !copy);
    const snapshot = line && snapshots[line.log];
    // One that comes with a sheet's whole history, or has been followed by more, is no news.
    if (!snapshot || line.order < snapshot.highest) return;
    if (entries.filter(({ log }) => log === line.log).length === snapshot.count) return;
    const hasUndo = undoables.some(({ changes }) => changes.some(({ wrote }) => wrote === line.id));
    const undo = undoerOfLatest((log) => log === line.log);
    notify(
      line.summary,
      hasUndo ? { label: 'Undo', run: () => announce('Undone', undo()) } : undefined,
    );
  });
}

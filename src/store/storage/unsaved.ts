/** A sheet does not show work that storage refused, so people tap again. That must count once. */
import { useStore } from '../state';
import type { Command } from '../undoables';

/** Adds a command to those that wait. One that repeats the last of them takes its place. */
export function keepUnsaved(command: Command): void {
  const { unsaved } = useStore.getState();
  const last = unsaved.at(-1);
  // Two like hits are common in a fight, and each was typed on purpose.
  const isHit = command.pending.some(({ cause }) => cause?.action === 'hit');
  if (!last || isHit || gistOf(last) !== gistOf(command)) {
    useStore.setState({ unsaved: [...unsaved, command] });
    return;
  }
  // It keeps the first try's ids, in case that did reach the disk.
  const pending = command.pending.map((each, index) => {
    const first = last.pending[index];
    return first?.log === each.log ? { ...each, id: first.id, slot: first.slot } : each;
  });
  useStore.setState({ unsaved: unsaved.with(-1, { ...command, pending }) });
}

/** What was asked for, without the dice and the new ids that differ at each tap. */
function gistOf({ label, pending }: Command): string {
  const { snapshots } = useStore.getState();
  const created = pending
    .filter(({ log }) => !snapshots[log])
    .flatMap(({ effects }) => effects.filter(([, path]) => /^(name|sheet)$/.test(path.join())));
  const changed = pending.map(({ log, cause, effects }) => [log, cause?.input ?? effects]);
  return JSON.stringify([label, created.length > 0 ? created : changed]);
}

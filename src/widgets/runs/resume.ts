import type { LogId } from '../../log/ids';
import { halfEntered, restoreRuns } from '../../store/commands/runs';
import { readSetting } from '../../store/settings';

/**
 * Brings back what was being entered when the page was last closed. A board calls it again with
 * its party, once its foes have loaded.
 */
export async function resumeRuns(party?: LogId): Promise<void> {
  if (readSetting(halfEntered).length === 0) return;
  await restoreRuns((await import('./batch-kinds')).BATCH_KINDS, party);
}

/** When the last backup was, and when to mention the next. */
import { kindOf } from '../../../log/ids';
import { readSetting, type Setting } from '../../settings';
import { writeSetting } from '../settings';
import { useStore } from '../../state';

const WEEK_MS = 7 * 24 * 60 * 60 * 1000;

/** `changes` is what `changeCount` was then. */
export const lastBackup: Setting<{ time: number; changes: number } | null> = {
  key: 'lastBackup',
  initial: null,
};
/** The week runs from the first use, the last backup, or the last "Later". */
const quietSince: Setting<number> = { key: 'backupQuietSince', initial: 0 };

/** Foes are left out, since they are not always in memory. */
export function changeCount(): number {
  const snapshots = Object.values(useStore.getState().snapshots);
  return snapshots.reduce(
    (total, { log, count }) => total + (kindOf(log) === 'foe' ? 0 : count),
    0,
  );
}

export function noteBackup(time: number): void {
  void writeSetting(lastBackup, { time, changes: changeCount() });
  putOffReminder();
}

export function putOffReminder(): void {
  void writeSetting(quietSince, Date.now());
}

export function startCounting(): void {
  if (!readSetting(quietSince)) putOffReminder();
}

export function isBackupDue(): boolean {
  const since = readSetting(quietSince);
  const hasChanged = changeCount() !== (readSetting(lastBackup)?.changes ?? 0);
  return hasChanged && since > 0 && Math.abs(Date.now() - since) > WEEK_MS;
}

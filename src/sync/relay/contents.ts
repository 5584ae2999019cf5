import type { Entry } from '../../log/entry';
import { addToDigest } from '../../log/hash';
import type { LogId } from '../../log/ids';
import { useStore } from '../../store/state';
import { sharedEntries, sharedLogs } from '../../store/queries/shared';

/** Which entries a room holds. The relay cannot tell, so each device works it out as it reads. */
export class RoomContents {
  private readonly logs = new Map<LogId, { ids: Set<string>; digest: number }>();
  /** This device's digest of each log that had nothing more to add, such as a departed character's. */
  private readonly settled = new Map<LogId, number>();

  add(entries: Entry[]): void {
    for (const { log, id } of entries) {
      const held = this.logs.get(log) ?? { ids: new Set<string>(), digest: 0 };
      if (!held.ids.has(id)) held.digest = addToDigest(held.digest, id);
      held.ids.add(id);
      this.logs.set(log, held);
    }
  }

  hasLog(log: LogId): boolean {
    return this.logs.has(log);
  }

  has({ log, id }: Entry): boolean {
    return this.logs.get(log)?.ids.has(id) ?? false;
  }

  /** What the allow-list lets this device add. Only a log that differs is read from disk. */
  async missing(party: LogId): Promise<Entry[]> {
    const logs = new Set([...sharedLogs(party), ...this.logs.keys()]);
    return (await Promise.all([...logs].map((log) => this.missingOf(party, log)))).flat();
  }

  private async missingOf(party: LogId, log: LogId): Promise<Entry[]> {
    const [ours, held] = [useStore.getState().snapshots[log], this.logs.get(log)];
    if (!ours || ours.digest === this.settled.get(log)) return [];
    if (ours.count === held?.ids.size && ours.digest === held.digest) return [];

    const missing = (await sharedEntries(party, log)).filter((entry) => !this.has(entry));
    if (missing.length === 0) this.settled.set(log, ours.digest);
    return missing;
  }
}

import { dequal } from 'dequal/lite';
import { FORMAT, type Entry } from '../../log/entry';
import type { LogId } from '../../log/ids';
import type { Versions } from '../../log/fold/versions';
import { writeSetting } from '../../store/commands/settings';
import { entriesBeyond, sharedVersions } from '../../store/queries/shared';
import { readSetting, type Setting } from '../../store/settings';

/** The last moment when this device and the room each held all that the other did. */
interface Agreement {
  room: string;
  /** After an update, packets that the older version had to refuse are read again. */
  format: number;
  cursor: string;
  versions: Versions;
  /** Characters who have left the party, and whose leaving the room holds. */
  departed: LogId[];
}

/**
 * How far this device has read a room, and which of its entries the room holds. The relay cannot
 * say, as it cannot read them. This outlasts a reload, which then fetches only what was missed.
 */
export class RoomProgress {
  /** Follows the last packet that was stored here. */
  cursor: string;
  /** Whether this device has been in the room before. */
  readonly isResumed: boolean;
  private readonly setting: Setting<Agreement | undefined>;
  private readonly versions: Versions;
  private readonly departed: Set<LogId>;
  /** The ids of the entries that have been seen in the room since this was made. */
  private readonly seen = new Map<LogId, Set<string>>();

  constructor(
    private readonly party: LogId,
    private readonly room: string,
    isFromStart = false,
  ) {
    this.setting = { key: `relayProgress:${party}`, initial: undefined };
    const stored = readSetting(this.setting);
    const fits = !isFromStart && stored?.room === room && stored.format === FORMAT;
    const agreed = fits ? stored : undefined;
    this.isResumed = fits;
    this.cursor = agreed?.cursor ?? '';
    this.versions = { ...agreed?.versions };
    this.departed = new Set(agreed?.departed);
  }

  add(entries: Entry[]): void {
    for (const { log, id } of entries) {
      this.seen.set(log, (this.seen.get(log) ?? new Set<string>()).add(id));
      this.departed.delete(log);
    }
  }

  hasLog(log: LogId): boolean {
    return log in this.versions && !this.departed.has(log);
  }

  has({ log, id }: Entry): boolean {
    return this.seen.get(log)?.has(id) ?? false;
  }

  /** What the allow-list lets this device add. Only entries past the last agreement are read. */
  async missing(): Promise<Entry[]> {
    const ours = sharedVersions(this.party);
    const logs = new Set([...Object.keys({ ...ours, ...this.versions }), ...this.seen.keys()]);
    const lists = [...logs].map(async (log) => {
      const version = ours[log];
      if (version) this.departed.delete(log);
      if (this.departed.has(log)) return [];
      // A device that has just joined got all of it from the room, and need not read it to know.
      const isAllSeen = version && this.seen.get(log)?.size === version.count;
      const beyond = isAllSeen ? [] : await entriesBeyond(this.party, log, this.versions[log]);
      const missing = beyond.filter((entry) => !this.has(entry));
      if (missing.length > 0) return missing;
      if (version) this.versions[log] = version;
      else this.departed.add(log);
      return [];
    });
    return (await Promise.all(lists)).flat();
  }

  /** Call when nothing is missing. If it is not stored, the next start only fetches more. */
  save(): void {
    const { room, cursor } = this;
    const [versions, departed] = [{ ...this.versions }, [...this.departed]];
    const agreement = { room, format: FORMAT, cursor, versions, departed };
    if (!dequal(agreement, readSetting(this.setting))) void writeSetting(this.setting, agreement);
  }
}

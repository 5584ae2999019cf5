import type { LogId } from '../log/ids';
import { isAhead, type Versions } from '../log/fold/versions';
import { lacksAnyOf, sharedVersions } from '../store/queries/shared';

/** Long enough for a change to be sent, stored and confirmed on a slow phone. */
const PATIENCE_MS = 5_000;

/**
 * Decides whether a device that can be heard is live. It is live once each side has stored all
 * that the other had, and stops being so when a change goes unconfirmed for a few seconds.
 */
export class Receipts {
  isLive = false;
  private theirs?: Versions;
  /** What each side held when the two began to differ. Later changes wait their turn. */
  private awaited?: { ours: Versions; theirs: Versions };
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly party: LogId,
    private readonly onChange: () => void,
  ) {}

  /** Call with what the other device says that it holds, and with nothing after a change here. */
  check(theirs = this.theirs): void {
    if (!theirs) return;
    this.theirs = theirs;
    const now = { ours: sharedVersions(this.party), theirs };
    const isStored = (awaited: typeof now): boolean => {
      // A character who has left the party since is no longer awaited.
      const stillOurs = Object.entries(awaited.ours).filter(([log]) => log in now.ours);
      const stillTheirs = Object.entries(awaited.theirs).filter(([log]) => log in theirs);
      const theyLack = stillOurs.some(([log, version]) => isAhead(version, theirs[log]));
      return !theyLack && !lacksAnyOf(Object.fromEntries(stillTheirs));
    };

    if (this.awaited && !isStored(this.awaited)) return;
    const isConfirmed = this.awaited !== undefined || isStored(now);
    clearTimeout(this.timer);
    this.awaited = isStored(now) ? undefined : now;
    if (this.awaited) this.timer = setTimeout(() => this.show(false), PATIENCE_MS);
    if (isConfirmed) this.show(true);
  }

  close(): void {
    clearTimeout(this.timer);
    this.theirs = undefined;
  }

  private show(isLive: boolean): void {
    if (isLive === this.isLive) return;
    this.isLive = isLive;
    this.onChange();
  }
}

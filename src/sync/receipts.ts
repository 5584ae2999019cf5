import type { LogId } from '../log/ids';
import { isAhead, type Versions } from '../log/fold/versions';
import { isOutside } from '../store/queries/devices';
import { lacksAnyOf, sharedVersions } from '../store/queries/shared';
import { onChange } from '../store/storage/save';
import type { Packet } from './packet';
import { notePeer, showLive } from './presence';
import { noteSender } from './sender';

/** Long enough for a change to be sent, stored and confirmed on a slow phone. */
const PATIENCE_MS = 5_000;
/** How often "heard" is renewed for a live device. */
const RENEWAL_MS = 30_000;

/** One for each link, and for each other device on a relay. */
const open = new Set<Receipts>();

/**
 * Decides whether a device that can be heard is live. It is live once each side has stored all
 * that the other had, and stops being so when a change goes unconfirmed for a few seconds.
 */
export class Receipts {
  private isLive = false;
  /** The other device, and those that are live through it. */
  private devices: string[] = [];
  private theirs?: Versions;
  /** What each side held when the two began to differ. Later changes wait their turn. */
  private awaited?: { ours: Versions; theirs: Versions };
  private timer?: ReturnType<typeof setTimeout>;
  private renewedAt = Date.now();
  private readonly renewal = setInterval(() => this.renew(), RENEWAL_MS);
  private readonly unsubscribe = onChange(() => this.check());

  constructor(private readonly party: LogId) {
    open.add(this);
  }

  /** Call once the packet's entries are stored. */
  hear(packet: Packet, others: string[] = []): void {
    noteSender(this.party, packet, Date.now());
    this.devices = [packet.from, ...others];
    this.theirs = packet.versions ?? this.theirs;
    this.check();
  }

  close(): void {
    clearTimeout(this.timer);
    clearInterval(this.renewal);
    this.unsubscribe();
    open.delete(this);
    this.show(false);
  }

  private check(): void {
    const { theirs } = this;
    if (!theirs) return;
    const now = { ours: sharedVersions(this.party), theirs };
    const isStored = (awaited: typeof now): boolean => {
      // A character who has left the party since is no longer awaited.
      const stillOurs = Object.entries(awaited.ours).filter(([log]) => log in now.ours);
      const stillTheirs = Object.entries(awaited.theirs).filter(([log]) => log in theirs);
      const theyLack = stillOurs.some(([log, version]) => isAhead(version, theirs[log]));
      return !theyLack && !lacksAnyOf(Object.fromEntries(stillTheirs));
    };

    if (this.awaited && !isStored(this.awaited)) return this.show(this.isLive);
    const isConfirmed = this.awaited !== undefined || isStored(now);
    clearTimeout(this.timer);
    this.awaited = isStored(now) ? undefined : now;
    if (this.awaited) this.timer = setTimeout(() => this.show(false), PATIENCE_MS);
    this.show(this.isLive || isConfirmed);
  }

  private show(isLive: boolean): void {
    const { party } = this;
    this.isLive = isLive;
    const live = [...open].filter((each) => each.party === party && each.isLive);
    showLive(party, isOutside(party) ? [] : [...new Set(live.flatMap(({ devices }) => devices))]);
  }

  private renew(): void {
    // On waking, a link seems live for a moment though nothing was heard during the sleep.
    const hasSlept = Date.now() - this.renewedAt > 2 * RENEWAL_MS;
    this.renewedAt = Date.now();
    if (hasSlept || !this.isLive) return;
    for (const device of this.devices) notePeer(this.party, device, { heardAt: this.renewedAt });
  }
}

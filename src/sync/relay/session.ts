/**
 * Keeps one party in step with its room. The room is a mailbox that every device reads whole, so
 * nobody asks for anything: each takes what is there, then adds whatever it holds that is not.
 */
import { equalBytes } from '@noble/ciphers/utils.js';
import type { Entry } from '../../log/entry';
import type { LogId } from '../../log/ids';
import { onChange } from '../../store/storage/save';
import { useStore } from '../../store/state';
import { sharedLogs } from '../../store/queries/shared';
import { enrol, isRemoved } from '../../store/commands/devices';
import { packetOf } from '../swap';
import { writePacket } from '../packet';
import { setLive, setRelayed } from '../presence';
import { describeFailure } from '../../input/refusal';
import { RelayConnection } from './connection';
import { RoomContents } from './contents';
import { DENIAL_MESSAGES } from './denials';
import { takeAll } from './inbox';
import type { RelayAccess } from './keys';
import { MAX_PACKET_BYTES, type Denial } from './protocol';
import { useRelayStatus, type RelayStatus } from './state';

const ENTRIES_AT_ONCE = 2_000;
/** Gives the writer of an entry, or this device's other tab, time to add it first. */
const SETTLE_MS = 300;
const RETRY_MS = 5_000;
/** Versions keep a later code short, but are as large as a hit, and the room keeps them for good. */
const HOLDINGS_EVERY_MS = 5 * 60_000;

export class RelaySession {
  private readonly device = useStore.getState().device;
  private readonly connection: RelayConnection;
  private readonly unsubscribe = onChange((_logs, entries) => this.pass(entries));
  private contents = new RoomContents();
  private inbox: Uint8Array[] = [];
  private outbox: Entry[] = [];
  /** One packet travels at a time, which keeps a device within the relay's rate. */
  private inFlight?: { message: Uint8Array; entries: Entry[] };
  private isComparisonDue = true;
  private versionsSentAt = 0;
  private work: Promise<void> = Promise.resolve();
  private timer?: ReturnType<typeof setTimeout>;
  /** About something that was left out, so it stays when all the rest is in step. */
  private omission?: string;
  private isClosed = false;

  constructor(
    private readonly party: LogId,
    readonly access: RelayAccess,
  ) {
    this.show('connecting');
    this.connection = new RelayConnection(access, this.device, {
      onRestart: () => this.restart(),
      onPackets: (messages) => this.arrive(messages),
      onReady: () => {
        this.show('catching-up');
        this.compare();
      },
      onLost: (denial) => this.lose(denial),
      onRefused: (denial) => {
        this.inFlight = undefined;
        this.fail(DENIAL_MESSAGES[denial]);
      },
      onPresence: (devices) => setLive(party, 'relay', devices),
    });
  }

  wake(): void {
    this.connection.wake();
  }

  close(): void {
    clearTimeout(this.timer);
    this.unsubscribe();
    this.connection.close();
    this.lose();
    this.isClosed = true;
    useRelayStatus.setState({ [this.party]: undefined });
  }

  private restart(): void {
    this.contents = new RoomContents();
    this.inbox = [];
    this.inFlight = undefined;
  }

  private lose(denial?: Denial): void {
    this.inFlight = undefined;
    this.outbox = [];
    setLive(this.party, 'relay', []);
    this.show(denial === 'retired' ? 'retired' : 'down', denial && DENIAL_MESSAGES[denial]);
  }

  private arrive(messages: Uint8Array[]): void {
    for (const message of messages) {
      if (this.inFlight && equalBytes(message, this.inFlight.message)) {
        this.contents.add(this.inFlight.entries);
        this.inFlight = undefined;
      } else {
        this.inbox.push(message);
      }
    }
    this.advance();
  }

  /** This device's own news leaves at once, with no read from disk. A comparison finds the rest. */
  private pass(entries: Entry[]): void {
    if (!this.connection.isReady) return;
    const shared = sharedLogs(this.party);
    for (const entry of entries) {
      const isOwn = entry.device === this.device && shared.includes(entry.log);
      if (isOwn && this.contents.hasLog(entry.log)) this.outbox.push(entry);
    }
    this.advance();
    this.compareAfter(SETTLE_MS);
  }

  private compareAfter(delayMs: number): void {
    this.timer ??= setTimeout(() => this.compare(), delayMs);
  }

  private compare(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.isComparisonDue = true;
    this.advance();
  }

  private advance(): void {
    this.work = this.work
      .then(() => this.takeInbox())
      .then(() => this.sendNext())
      .catch((error: unknown) => this.fail(describeFailure(error)));
  }

  private fail(problem?: string): void {
    this.outbox = [];
    this.isComparisonDue = false;
    this.show('down', problem);
    this.compareAfter(RETRY_MS);
  }

  private async takeInbox(): Promise<void> {
    const { inbox, contents } = this;
    const count = inbox.length;
    if (count === 0 || this.isClosed) return;
    const { entries, refusals } = await takeAll(this.party, inbox.slice());
    // Only now, so that what could not be stored is tried again.
    inbox.splice(0, count);
    contents.add(entries);
    const refusal = refusals.findLast(({ reason }) => reason !== 'not-paired');
    if (refusal) {
      this.omission = refusal.message;
      this.compareAfter(SETTLE_MS);
    }
    await enrol(this.party);
  }

  private get maySend(): boolean {
    return this.connection.isReady && !this.inFlight && this.inbox.length === 0;
  }

  private async sendNext(): Promise<void> {
    if (!this.maySend) return;
    if (isRemoved(this.party, this.device)) {
      return this.show('down', 'The GM has removed this device from the party.');
    }

    this.outbox = this.outbox.filter((entry) => !this.contents.has(entry));
    if (this.outbox.length === 0 && this.isComparisonDue) {
      this.isComparisonDue = false;
      const missing = await this.contents.missing(this.party);
      this.outbox = [...missing, ...this.outbox];
      if (!this.maySend) return this.compareAfter(SETTLE_MS);
      if (this.outbox.length === 0) this.show('in-step');
    }
    if (this.outbox.length > 0) this.send(ENTRIES_AT_ONCE);
  }

  private send(most: number): void {
    const entries = this.outbox.slice(0, most);
    const { versions, heard: _heard, ...packet } = packetOf(this.party, entries);
    const withVersions = Math.abs(Date.now() - this.versionsSentAt) > HOLDINGS_EVERY_MS;
    const message = writePacket(withVersions ? { ...packet, versions } : packet);

    if (message.length <= MAX_PACKET_BYTES) {
      if (withVersions) this.versionsSentAt = Date.now();
      this.inFlight = { message, entries };
      this.connection.send(message);
    } else if (entries.length > 1) {
      return this.send(Math.ceil(entries.length / 2));
    } else {
      this.omission = DENIAL_MESSAGES['too-big'];
      this.contents.add(entries);
      this.advance();
    }
    this.isComparisonDue = true;
  }

  private show(phase: RelayStatus['phase'], problem = this.omission): void {
    const shown = useRelayStatus.getState()[this.party];
    if (this.isClosed || (shown?.phase === phase && shown.problem === problem)) return;
    useRelayStatus.setState({ [this.party]: { phase, problem } });
    setRelayed(this.party, phase === 'in-step' && !problem);
  }
}

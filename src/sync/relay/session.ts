/**
 * Keeps one party in step with its room. The room is a mailbox that every device reads, so nobody
 * asks for anything: each takes what is new there, then adds whatever it holds that the room lacks.
 */
import { describeFailure } from '../../input/refusal';
import type { Entry } from '../../log/entry';
import type { LogId } from '../../log/ids';
import { enrol } from '../../store/commands/devices';
import { isOutside, isRemoved } from '../../store/queries/devices';
import { sharedLogs } from '../../store/queries/shared';
import { tableNow, useStore } from '../../store/state';
import { onChange } from '../../store/storage/save';
import { partyRecordOrDeleted } from '../../table/views';
import { WAS_REMOVED } from '../gate';
import { readPacket, writePacket, type Packet } from '../packet';
import { packetOf } from '../sender';
import { UNDO_LEAVING_MS } from '../session';
import { RelayConnection } from './connection';
import { ownKeys, takeFarewell } from './handover';
import { takeAll } from './inbox';
import type { RelayAccess } from './keys';
import { Neighbours } from './neighbours';
import { RoomProgress } from './progress';
import { DENIAL_MESSAGES, MAX_PACKET_BYTES, type Denial } from './protocol';
import { useRelayStatus, type RelayStatus } from './state';

const ENTRIES_AT_ONCE = 1_000;
/** Gives the writer of an entry, or this device's other tab, time to add it first. */
const SETTLE_MS = 300;
const RETRY_MS = 5_000;
/** Versions are a receipt for devices that are away, but they are as large as a hit and are kept. */
const VERSIONS_EVERY_MS = 5 * 60_000;

export class RelaySession {
  /** A device that has left or was removed stores nothing. One that has left still sends its leaving. */
  readonly isOutside: boolean;
  private readonly device = useStore.getState().device;
  private readonly connection: RelayConnection;
  private readonly neighbours: Neighbours;
  private readonly unsubscribe = onChange((_logs, entries) => this.pass(entries));
  private progress: RoomProgress;
  private inbox: { messages: Uint8Array[]; cursor: string }[] = [];
  private outbox: Entry[] = [];
  /** One packet travels at a time, which keeps a device within the relay's rate. */
  private inFlight: Entry[] = [];
  private isComparisonDue = true;
  /** Whether the room has a packet with this device's public key, for a GM who is away. */
  private isIntroduced: boolean;
  private versionsSentAt = 0;
  private work: Promise<void> = Promise.resolve();
  private readonly timers = new Map<string, ReturnType<typeof setTimeout>>();
  /** About something that was left out, so it stays when all the rest has been sent. */
  private omission?: string;
  private isClosed = false;

  /** `moveOn` is given the next room when the key is changed, or nothing once this device has left. */
  constructor(
    private readonly party: LogId,
    readonly access: RelayAccess,
    private readonly moveOn: (next?: RelayAccess) => void,
  ) {
    this.isOutside = isOutside(party);
    this.neighbours = new Neighbours(party);
    this.progress = new RoomProgress(party, access.lock);
    this.isIntroduced = this.progress.isResumed;
    this.show('connecting');
    this.connection = new RelayConnection(
      access,
      {
        onEntered: (isFromStart) => this.enter(isFromStart),
        onPackets: (messages, cursor, own) => this.arrive(messages, cursor, own),
        onReady: () => {
          this.announce();
          this.compare();
        },
        onLost: (denial) => this.lose(denial),
        onRefused: (denial) => this.fail(DENIAL_MESSAGES[denial]),
        onPresence: (seat, message) => this.hear(seat, message),
        onBeat: () => this.announce(),
        onFarewell: (message) => this.inOrder(() => this.follow(message)),
      },
      this.progress.cursor,
    );
  }

  wake(): void {
    this.connection.wake();
  }

  close(): void {
    for (const timer of this.timers.values()) clearTimeout(timer);
    this.unsubscribe();
    this.connection.close();
    this.lose();
    this.isClosed = true;
    useRelayStatus.setState({ [this.party]: undefined });
  }

  private enter(isFromStart: boolean): void {
    this.show('catching-up');
    if (!isFromStart) return;
    this.progress = new RoomProgress(this.party, this.access.lock, true);
    this.isIntroduced = false;
    this.inbox = [];
  }

  private lose(denial?: Denial): void {
    this.outbox = [];
    this.neighbours.forgetAll();
    this.show(denial === 'retired' ? 'retired' : 'down', denial && DENIAL_MESSAGES[denial]);
  }

  private async follow(farewell: Uint8Array): Promise<void> {
    const next = await takeFarewell(this.party, this.access, farewell);
    if (next && !this.isClosed) this.moveOn(next);
  }

  private arrive(messages: Uint8Array[], cursor: string, own?: Uint8Array): void {
    if (own) {
      this.progress.add(this.inFlight);
      this.isIntroduced = true;
    }
    this.inbox.push({ messages: messages.filter((each) => each !== own), cursor });
    this.advance();
  }

  private hear(seat: string, message?: Uint8Array): void {
    if (!message || this.isOutside) return this.neighbours.forget(seat);
    if (!this.neighbours.has(seat)) this.after('announce', 0, () => this.announce());
    try {
      this.neighbours.hear(seat, readPacket(message));
    } catch {
      // A device that cannot be understood, or must update, is not shown as live.
    }
  }

  /** Tells the devices in the room what this one has stored. */
  private announce(): void {
    if (this.isOutside || !this.connection.isReady) return;
    this.connection.say(writePacket(this.packetOf([])));
  }

  /** This device's own changes leave at once, with no read from disk. A comparison finds the rest. */
  private pass(entries: Entry[]): void {
    if (!this.connection.isReady) return;
    const shared = sharedLogs(this.party);
    for (const entry of entries) {
      const isOwn = entry.device === this.device && shared.includes(entry.log);
      if (isOwn && this.progress.hasLog(entry.log)) this.outbox.push(entry);
    }
    this.advance();
    this.after('announce', SETTLE_MS, () => this.announce());
    this.compareAfter(SETTLE_MS);
  }

  /** Does nothing if a task of this name is already waiting. */
  private after(name: string, delayMs: number, task: () => void): void {
    if (this.isClosed || this.timers.has(name)) return;
    const run = (): void => {
      this.timers.delete(name);
      task();
    };
    this.timers.set(name, setTimeout(run, delayMs));
  }

  private compareAfter(delayMs: number): void {
    this.after('compare', delayMs, () => this.compare());
  }

  private compare(): void {
    this.isComparisonDue = true;
    this.advance();
  }

  private inOrder(task: () => Promise<void>): void {
    this.work = this.work.then(task).catch((error: unknown) => this.fail(describeFailure(error)));
  }

  private advance(): void {
    this.inOrder(() => this.takeInbox().then(() => this.sendNext()));
  }

  private fail(problem?: string): void {
    this.outbox = [];
    this.isComparisonDue = false;
    this.show('down', problem);
    this.compareAfter(RETRY_MS);
  }

  private async takeInbox(): Promise<void> {
    const { inbox, progress } = this;
    const taking = inbox.slice();
    const last = taking.at(-1);
    // Part of a room would show old sheets, so a device that is new to the party waits for all of it.
    const isWaiting = !this.connection.isReady && !partyRecordOrDeleted(tableNow(), this.party);
    if (!last || isWaiting || this.isClosed) return;
    const messages = taking.flatMap((arrival) => arrival.messages);
    const { entries, refusal } = await takeAll(this.party, messages);
    // Only now, so that what could not be stored is tried again.
    inbox.splice(0, taking.length);
    progress.add(entries);
    progress.cursor = last.cursor;
    this.omission = refusal ?? this.omission;
    this.compareAfter(SETTLE_MS);
    await enrol(this.party);
  }

  private get maySend(): boolean {
    return this.connection.isFree && this.inbox.length === 0;
  }

  private async sendNext(): Promise<void> {
    if (!this.maySend) return;
    if (isRemoved(this.party, this.device)) return this.show('down', WAS_REMOVED);

    const { progress } = this;
    this.outbox = this.outbox.filter((entry) => !progress.has(entry));
    if (this.outbox.length === 0 && this.isComparisonDue) {
      this.isComparisonDue = false;
      const missing = await progress.missing();
      if (!this.maySend || progress !== this.progress) return this.compareAfter(SETTLE_MS);
      this.outbox = [...missing, ...this.outbox];
      if (this.outbox.length === 0) {
        const mustIntroduce = !this.isIntroduced && partyRecordOrDeleted(tableNow(), this.party);
        return mustIntroduce ? this.send(0) : this.settle();
      }
    }
    if (this.outbox.length > 0) this.send(ENTRIES_AT_ONCE);
  }

  /** The room and this device each hold all that the other does. */
  private settle(): void {
    this.show('connected');
    if (this.isOutside) this.after('leave', UNDO_LEAVING_MS, () => this.moveOn());
    else this.progress.save();
  }

  private packetOf(entries: Entry[]): Packet {
    return { ...packetOf(this.party, entries), publicKey: ownKeys().publicKey };
  }

  private send(most: number): void {
    const entries = this.outbox.slice(0, most);
    const { versions, heard: _heard, formats: _formats, ...packet } = this.packetOf(entries);
    const withVersions = Math.abs(Date.now() - this.versionsSentAt) > VERSIONS_EVERY_MS;
    const message = writePacket(withVersions ? { ...packet, versions } : packet);

    if (message.length <= MAX_PACKET_BYTES) {
      if (withVersions) this.versionsSentAt = Date.now();
      this.inFlight = entries;
      this.connection.send(message);
    } else if (entries.length > 1) {
      return this.send(Math.ceil(entries.length / 2));
    } else {
      this.omission = DENIAL_MESSAGES['too-big'];
      this.progress.add(entries);
      this.advance();
    }
    this.isComparisonDue = true;
  }

  private show(phase: RelayStatus['phase'], problem = this.omission): void {
    const shown = useRelayStatus.getState()[this.party];
    if (this.isClosed || (shown?.phase === phase && shown.problem === problem)) return;
    useRelayStatus.setState({ [this.party]: { phase, problem } });
  }
}

/**
 * A live conversation with one device, over anything that carries bytes in order. Each side says
 * what it holds, sends what the other lacks, and from then on sends each change as it is stored.
 */
import { Refusal } from '../input/refusal';
import type { Entry } from '../log/entry';
import type { LogId } from '../log/ids';
import { isAhead, type Versions } from '../log/fold/versions';
import { admit, comeBack, enrol } from '../store/commands/devices';
import { isGmOf, isOutside, isRemoved } from '../store/queries/devices';
import { entriesAbout, entriesFor, sharedLogs } from '../store/queries/shared';
import { tableNow, useStore } from '../store/state';
import { onChange } from '../store/storage/save';
import { partyRecordOrDeleted } from '../table/views';
import { Courier } from './courier';
import { REMOVED, takePacket, WAS_REMOVED } from './gate';
import { writePacket, type Packet } from './packet';
import { usePresence, type Presence } from './presence';
import { Receipts } from './receipts';
import { meetSender, packetOf, signature } from './sender';

/** A device that has left stays on the line for as long as its Undo is offered. */
export const UNDO_LEAVING_MS = 15_000;
/** Long enough for what is on its way to arrive, so that it is not taken for missing. */
const SETTLE_MS = 300;
const RETRY_MS = 5_000;

export interface Partner {
  party: LogId;
  device: string;
}

export interface SessionEvents {
  send(message: Uint8Array): void;
  /** The other side has been heard and its party is stored here. Called once for each session. */
  onMet?(partner: Partner): void;
  /** The conversation has started afresh, so any earlier problem is past. */
  onGreeted?(): void;
  onProblem?(error: unknown): void;
  /** One of the two devices has left the party or was removed, and both now know. */
  onParted?(): void;
}

export class Session {
  private party?: LogId;
  private device?: string;
  private isUp = false;
  private hasMet = false;
  /** Undefined until the other side has spoken since the line last came up. */
  private theirs?: Versions;
  /** The entries that have crossed since then, either way. */
  private readonly crossed = new Set<string>();
  private courier?: Courier;
  private receipts?: Receipts;
  /** Set while this device is outside the party, and so is dropping what it is sent. */
  private isDropping = false;
  private leaving?: ReturnType<typeof setTimeout>;
  private work: Promise<void> = Promise.resolve();
  private timer?: ReturnType<typeof setTimeout>;
  private readonly unsubscribes = [
    onChange((logs, entries) => this.pass(logs, entries)),
    usePresence.subscribe((now, before) => this.passPresence(now, before)),
  ];

  /** The GM's side knows the party and speaks first. A newly paired phone knows neither. */
  constructor(
    known: Partial<Partner>,
    private readonly events: SessionEvents,
  ) {
    this.party = known.party;
    this.device = known.device;
  }

  /** Call with true each time that the line comes up, and with false when it goes down. */
  setUp(isUp: boolean): void {
    this.isUp = isUp;
    this.theirs = undefined;
    this.crossed.clear();
    this.courier?.close();
    this.courier = new Courier(
      (message) => this.events.send(message),
      (error) => this.fail(error),
    );
    clearTimeout(this.timer);
    clearTimeout(this.leaving);
    this.receipts?.close();
    this.receipts = undefined;
    if (isUp) this.post([], true);
  }

  take(message: Uint8Array): void {
    this.inOrder(async () => {
      const packet = this.courier?.receive(message);
      if (packet) await this.read(packet);
    });
  }

  close(): void {
    for (const unsubscribe of this.unsubscribes) unsubscribe();
    this.setUp(false);
  }

  private inOrder(task: () => Promise<void>): void {
    this.work = this.work.then(task).catch((error: unknown) => this.fail(error));
  }

  private fail(error: unknown): void {
    this.events.onProblem?.(error);
    if (error instanceof Refusal || !this.isUp) return;
    // Storage failed. The other side still has its entries, and sends them again when greeted.
    this.setUp(false);
    this.timer = setTimeout(() => this.setUp(true), RETRY_MS);
  }

  private async read(packet: Packet): Promise<void> {
    // Pairing is a player's own choice, so it brings back a device that had left.
    if (!this.party && packet.party) await comeBack(packet.party);
    const party = (this.party ??= packet.party);
    if (!party || !this.isUp) return;
    if (packet.from !== (this.device ??= packet.from)) {
      throw new Refusal('Another device spoke on this link, and was ignored.');
    }
    if (isRemoved(party, packet.from)) return this.dismiss(party, packet.from);
    meetSender(party, packet, 'live');

    const isOpening = packet.hello || !this.theirs;
    if (packet.hello) this.crossed.clear();
    for (const { id } of packet.entries) this.crossed.add(id);
    this.theirs = packet.versions ?? {};
    await takePacket(party, packet);
    this.isDropping ||= isOutside(party);
    // Only a dismissal comes without versions.
    if (!packet.versions) return this.end(WAS_REMOVED);
    if (!this.isUp) return;

    const { heard = {} } = packet;
    const liveThroughGm = Object.keys(heard).filter((device) => heard[device] === 0);
    (this.receipts ??= new Receipts(party)).hear(packet, liveThroughGm);
    this.hangUpIfLeft(party, packet.versions);
    await this.meet(party, packet);
    if (isOpening) {
      // This answers a greeting, and confirms whatever was stored while the other side was silent.
      this.post([]);
      this.events.onGreeted?.();
      return this.catchUp();
    }
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.inOrder(() => this.catchUp()), SETTLE_MS);
  }

  private async meet(party: LogId, packet: Packet): Promise<void> {
    if (this.hasMet || !partyRecordOrDeleted(tableNow(), party)) return;
    this.hasMet = true;
    await (isGmOf(party) ? admit(party, packet.from, packet.author) : enrol(party));
    this.events.onMet?.({ party, device: packet.from });
  }

  private hangUpIfLeft(party: LogId, theirs: Versions): void {
    clearTimeout(this.leaving);
    const ours = useStore.getState().snapshots[party];
    if (!ours || !isOutside(party) || isAhead(ours, theirs[party])) return;
    this.leaving = setTimeout(() => this.end(), UNDO_LEAVING_MS);
  }

  private async catchUp(): Promise<void> {
    if (!this.party || !this.theirs) return;
    const missing = this.notCrossed(await entriesFor(this.party, this.theirs));
    if (missing.length > 0) this.post(missing);
  }

  /** Runs as a change is stored, before this device has drawn it, and reads nothing from disk. */
  private pass(logs: LogId[], entries: Entry[]): void {
    const { party, device, theirs } = this;
    if (!party || !device || !theirs) return;
    if (isRemoved(party, device)) return this.inOrder(() => this.dismiss(party, device));
    if (this.isDropping && !isOutside(party)) {
      // Greeting afresh has the other side send again whatever was dropped.
      this.isDropping = false;
      return this.setUp(true);
    }

    const shared = sharedLogs(party);
    const touched = logs.filter((log) => shared.includes(log) || log in theirs);
    if (touched.length === 0) return;
    const simple = touched.filter((log) => shared.includes(log) && log in theirs);
    this.post(this.notCrossed(entries.filter(({ log }) => simple.includes(log))));
    // A character has joined or left, or another tab made the change.
    if (simple.length < touched.length || entries.length === 0) this.inOrder(() => this.catchUp());
  }

  private passPresence(now: Presence, before: Presence): void {
    const { party } = this;
    if (party && this.theirs && isGmOf(party) && now[party] !== before[party]) this.post([]);
  }

  /** A removed device is told only that it was removed. */
  private async dismiss(party: LogId, device: string): Promise<void> {
    const entries = await entriesAbout(party, [device]);
    if (this.isUp) this.events.send(writePacket({ party, ...signature(), entries }));
    this.end(this.hasMet ? undefined : REMOVED);
  }

  private end(reason?: string): void {
    this.close();
    if (reason) this.events.onProblem?.(new Refusal(reason));
    this.events.onParted?.();
  }

  private notCrossed(entries: Entry[]): Entry[] {
    return entries.filter(({ id }) => !this.crossed.has(id));
  }

  private post(entries: Entry[], hello?: true): void {
    const { party, device } = this;
    if (!party || !this.isUp || (device && isRemoved(party, device) && !hello)) return;
    for (const { id } of entries) this.crossed.add(id);
    this.courier?.send({ ...packetOf(party, entries), hello });
  }
}

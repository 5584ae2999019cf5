/** Carries packets over a live link, each whole and in order, however long a history it holds. */
import { inWorker } from '../worker/thread';
import { readPacket, writePacket, type Packet } from './packet';
import { useArrival } from './presence';

/** A part this long is read in some tens of milliseconds. */
const ENTRIES_IN_A_PART = 500;

export class Courier {
  /** Set while the worker is writing a long packet, which later ones must not overtake. */
  private backlog?: Promise<void>;
  private parts: Packet[] = [];
  private isClosed = false;

  constructor(
    private readonly deliver: (message: Uint8Array) => void,
    private readonly onFailure: (error: unknown) => void,
  ) {}

  send(packet: Packet): void {
    const isShort = packet.entries.length <= ENTRIES_IN_A_PART;
    if (isShort && !this.backlog) return this.deliver(writePacket(packet));

    const sent: Promise<void> = Promise.resolve(this.backlog)
      .then(() => inWorker('writeParts', [packet, ENTRIES_IN_A_PART]))
      .then((messages) => messages.forEach((message) => this.isClosed || this.deliver(message)))
      .catch(this.onFailure)
      .finally(() => this.backlog === sent && (this.backlog = undefined));
    this.backlog = sent;
  }

  /** Gives nothing until a packet's last part has come, since part of a history is a wrong sheet. */
  receive(message: Uint8Array): Packet | undefined {
    const packet = readPacket(message);
    const { part = 1, parts = 1 } = packet;
    // What came before a break in the line is sent again from its start.
    if (part === 1) this.parts = [];
    if (part !== this.parts.length + 1) return undefined;
    const isWhole = this.parts.push(packet) === parts;
    if (parts > 1) useArrival.setState({ share: isWhole ? undefined : part / parts });
    if (!isWhole) return undefined;
    return { ...packet, entries: this.parts.splice(0).flatMap(({ entries }) => entries) };
  }

  close(): void {
    this.isClosed = true;
    if (this.parts.length > 0) useArrival.setState({ share: undefined });
  }
}

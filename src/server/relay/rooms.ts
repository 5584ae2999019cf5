import type { Document } from '@hocuspocus/server';
import { lockOf, PACKETS, roomOf, type Pass, type Denial } from '../../sync/relay/protocol';
import type { Disk } from './disk';
import { Allowance, type Limits } from './limits';

const DAY_MS = 24 * 60 * 60 * 1000;
/** What Yjs needs to hold a packet, so that many tiny ones count for what they cost. */
const BYTES_PER_PACKET = 256;
const BASE64 = /^[A-Za-z0-9+/]+={0,2}$/;

/** Who may enter a room and what it may hold. Each method gives a denial, or nothing if all is well. */
export class Rooms {
  private readonly sizes = new WeakMap<Document, number>();
  private readonly newParties: Allowance;

  constructor(
    private readonly open: Map<string, Document>,
    private readonly disk: Disk,
    private readonly limits: Limits,
  ) {
    this.newParties = new Allowance(limits.newPartiesPerAddressPerDay, DAY_MS);
  }

  admit(room: string, pass: Pass): Denial | undefined {
    if (roomOf(pass) !== room) return 'wrong-key';
    if (this.disk.isRetired(room)) return 'retired';

    const document = this.open.get(room);
    // A room gets a new Yjs client each time it is read from disk, and that disk may have changed.
    if (pass.resume !== undefined && pass.resume !== document?.clientID) return 'stale';
    if (!document) return this.hasMemoryFor(this.disk.bytesOf(room)) ? undefined : 'relay-full';
    if (document.getConnectionsCount() >= this.limits.devicesPerParty) return 'too-many-devices';
    return undefined;
  }

  load(document: Document): void {
    document.transact(() => {
      for (const line of this.disk.read(document.name)) this.hold(document, line);
    });
  }

  add(document: Document, line: string, address?: string): Denial | undefined {
    if (!BASE64.test(line)) return 'bad-message';
    const bytes = line.length + BYTES_PER_PACKET;
    if (this.sizeOf(document) + bytes > this.limits.partyBytes) return 'party-full';
    if (!this.hasMemoryFor(bytes) || !this.hasFileFor(document.name, address)) return 'relay-full';

    this.disk.append(document.name, line);
    this.hold(document, line);
    return undefined;
  }

  retire(room: string, pass: Pass, ownerSecret: string, address?: string): Denial | undefined {
    if (lockOf(ownerSecret) !== pass.lock) return 'wrong-key';
    if (!this.hasFileFor(room, address)) return 'relay-full';
    this.disk.retire(room);
    return undefined;
  }

  private hold(document: Document, line: string): void {
    const size = this.sizeOf(document);
    this.sizes.set(document, size + line.length + BYTES_PER_PACKET);
    // The size so far serves as a key that rises with each packet.
    document.getMap(PACKETS).set(String(size), new Uint8Array(Buffer.from(line, 'base64')));
  }

  private sizeOf(document: Document): number {
    return this.sizes.get(document) ?? 0;
  }

  private hasMemoryFor(bytes: number): boolean {
    let total = bytes;
    for (const document of this.open.values()) total += this.sizeOf(document);
    return total <= this.limits.openBytes;
  }

  private hasFileFor(room: string, address?: string): boolean {
    if (this.disk.has(room)) return true;
    const idleSince = Date.now() - this.limits.idleDays * DAY_MS;
    const hasPlace =
      this.disk.count < this.limits.parties ||
      this.disk.dropOneIdle(idleSince, (other) => this.open.has(other));
    return hasPlace && (address === undefined || this.newParties.take(address));
  }
}

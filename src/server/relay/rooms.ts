import { lockOf, roomOf, type Denial, type Pass } from '../../sync/relay/protocol';
import type { Disk, Page } from './disk';
import { Allowance, type Limits } from './limits';
import type { Seat } from './seat';

const DAY_MS = 24 * 60 * 60 * 1000;
const BASE64 = /^[A-Za-z0-9+/]+={0,2}$/;

/** A room that has a device in it. Its packets stay on the disk. */
interface Room {
  name: string;
  lock: string;
  size: number;
  seats: Set<Seat>;
}

function isSealed(text: string): boolean {
  return text.length % 4 === 0 && BASE64.test(text);
}

export function withDisk<Result>(work: () => Result): Result | 'disk-failed' {
  try {
    return work();
  } catch (error) {
    console.error(`The data folder could not be used: ${(error as Error).message}`);
    return 'disk-failed';
  }
}

/** Who may enter a room and what it may hold. Each method gives a denial, or nothing if all is well. */
export class Rooms {
  private readonly open = new Map<string, Room>();
  private readonly bySeat = new Map<Seat, Room>();
  private readonly newParties: Allowance;

  constructor(
    private readonly disk: Disk,
    private readonly limits: Limits,
  ) {
    this.newParties = new Allowance(limits.newPartiesPerAddressPerDay, DAY_MS);
  }

  hasEntered(seat: Seat): boolean {
    return this.bySeat.has(seat);
  }

  enter(seat: Seat, pass: Pass, cursor: string): Denial | undefined {
    const name = roomOf(pass);
    const farewell = this.disk.farewellIn(name);
    if (farewell !== undefined) {
      seat.tell('farewell', farewell);
      return 'retired';
    }

    const { lock } = pass;
    const room = this.open.get(name) ?? {
      name,
      lock,
      size: this.disk.open(name),
      seats: new Set(),
    };
    if (room.seats.size === 0 && !this.hasSpaceFor(room.size)) return 'relay-full';
    if (room.seats.size >= this.limits.devicesPerParty) return 'too-many-devices';

    seat.offset = this.disk.find(name, cursor);
    this.open.set(name, room);
    this.bySeat.set(seat, room);
    room.seats.add(seat);
    seat.tell('entered', seat.offset > 0 ? 'cursor' : 'start');
    this.feed(seat, room);
    return undefined;
  }

  leave(seat: Seat): void {
    const room = this.bySeat.get(seat);
    if (!room) return;
    this.bySeat.delete(seat);
    room.seats.delete(seat);
    if (room.seats.size === 0) this.open.delete(room.name);
    for (const other of room.seats) other.tell('left', seat.name);
  }

  add(seat: Seat, line: string): Denial | undefined {
    const room = this.bySeat.get(seat);
    if (!room || !isSealed(line)) return 'bad-message';
    const bytes = line.length + 1;
    if (room.size + bytes > this.limits.partyBytes) return 'party-full';
    if (!this.hasSpaceFor(bytes) || !this.hasFileFor(room.name, seat.address)) return 'relay-full';

    const page = this.disk.append(room.name, line);
    if (page.end !== room.size + bytes) return this.reopen(room);
    const start = room.size;
    room.size = page.end;
    for (const each of room.seats) this.feed(each, room, each.offset === start ? page : undefined);
    return undefined;
  }

  say(seat: Seat, sealed: string): Denial | undefined {
    const room = this.bySeat.get(seat);
    if (!room || !isSealed(sealed)) return 'bad-message';
    for (const other of room.seats) if (other !== seat) other.tell('said', seat.name, sealed);
    return undefined;
  }

  retire(seat: Seat, ownerSecret: string, farewell: string): Denial | undefined {
    const room = this.bySeat.get(seat);
    if (!room || !isSealed(farewell)) return 'bad-message';
    if (lockOf(ownerSecret) !== room.lock) return 'wrong-key';
    if (!this.hasFileFor(room.name, seat.address)) return 'relay-full';

    this.disk.retire(room.name, farewell);
    for (const each of room.seats) {
      each.tell('farewell', farewell);
      each.turnAway('retired');
    }
    return undefined;
  }

  /** Sends a device the packets that it lacks, a page at a time. `next` saves reading that page. */
  private feed(seat: Seat, room: Room, next?: Page): void {
    if (seat.isBusy) return;
    if (seat.offset >= room.size) {
      if (!seat.isReady) seat.tell('ready');
      seat.isReady = true;
      return;
    }
    const page = next ?? withDisk(() => this.disk.read(room.name, seat.offset));
    if (page === 'disk-failed') return seat.turnAway(page);
    if (page.end === seat.offset) return this.reopen(room);
    seat.offset = page.end;
    seat.sendPage(['packets', page.cursor, page.lines], () => this.feed(seat, room));
  }

  /** The file was removed or replaced while in use. Its devices reconnect, and fill it again. */
  private reopen(room: Room): undefined {
    for (const seat of room.seats) {
      this.leave(seat);
      seat.socket.close();
    }
  }

  private hasSpaceFor(bytes: number): boolean {
    let total = bytes;
    for (const { size } of this.open.values()) total += size;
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

import fs from 'node:fs';
import { join } from 'node:path';
import { isRoom, MAX_MESSAGE_BYTES } from '../../sync/relay/protocol';

const RETIRED = 'retired\n';
const NEWLINE = 0x0a;
/** The end of a sealed packet is its authentication tag, which no other packet shares. */
const TAG_BYTES = 16;

/** Whole lines of a room's file, and where in it they end. */
export interface Page {
  lines: string;
  end: number;
  /** The end and the bytes just before it, so that it fits no file that was lost or replaced. */
  cursor: string;
}

function pageOf(bytes: Buffer, start: number): Page {
  const end = start + bytes.length;
  const cursor = `${end}.${bytes.subarray(-TAG_BYTES).toString('hex')}`;
  return { lines: bytes.toString('latin1').trimEnd(), end, cursor };
}

/**
 * One file for each room, with a sealed packet in base64 on each line.
 *
 * A packet is written before it is passed on, so killing the relay loses none. Writes are not
 * flushed: what a power cut takes, the devices send again.
 */
export class Disk {
  private readonly rooms: Set<string>;

  /** Throws if the folder cannot be made or written to. */
  constructor(private readonly folder: string) {
    fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
    fs.rmdirSync(fs.mkdtempSync(join(folder, 'write-test-')));
    const files = fs.readdirSync(folder).filter((file) => file.endsWith('.party'));
    this.rooms = new Set(files.map((file) => file.slice(0, -'.party'.length)).filter(isRoom));
  }

  get count(): number {
    return this.rooms.size;
  }

  has(room: string): boolean {
    return this.rooms.has(room);
  }

  private bytesOf(room: string): number {
    return fs.statSync(this.pathOf(room), { throwIfNoEntry: false })?.size ?? 0;
  }

  /** What the GM left in a room on retiring it, which may be empty. Nothing for a room in use. */
  farewellIn(room: string): string | undefined {
    if (this.slice(room, 0, RETIRED.length).toString('latin1') !== RETIRED) return undefined;
    return this.read(room, RETIRED.length).lines;
  }

  /** Marks the room as used, drops a last line that a power cut left unfinished, and gives its size. */
  open(room: string): number {
    const size = this.bytesOf(room);
    if (size === 0) return 0;
    const path = this.pathOf(room);
    if (this.slice(room, size - 1, 1)[0] !== NEWLINE) {
      fs.truncateSync(path, fs.readFileSync(path).lastIndexOf(NEWLINE) + 1);
    }
    fs.utimesSync(path, new Date(), new Date());
    return this.bytesOf(room);
  }

  /** Where a cursor points in the room's file, or 0 if it does not fit that file. */
  find(room: string, cursor: string): number {
    const start = Number.parseInt(cursor) - TAG_BYTES;
    if (!(start >= 0 && start < this.bytesOf(room))) return 0;
    const page = pageOf(this.slice(room, start, TAG_BYTES), start);
    return page.cursor === cursor ? page.end : 0;
  }

  /** As many lines as one message holds. */
  read(room: string, start: number): Page {
    const bytes = this.slice(room, start, MAX_MESSAGE_BYTES);
    return pageOf(bytes.subarray(0, bytes.lastIndexOf(NEWLINE) + 1 || bytes.length), start);
  }

  append(room: string, line: string): Page {
    const bytes = Buffer.from(`${line}\n`, 'latin1');
    const file = fs.openSync(this.pathOf(room), 'a', 0o600);
    this.rooms.add(room);
    try {
      const start = fs.fstatSync(file).size;
      if (fs.writeSync(file, bytes) === bytes.length) return pageOf(bytes, start);
      // Half a line would spoil the next one too.
      fs.ftruncateSync(file, start);
      throw new Error('The disk is full.');
    } finally {
      fs.closeSync(file);
    }
  }

  retire(room: string, farewell: string): void {
    fs.writeFileSync(this.pathOf(room), `${RETIRED}${farewell}\n`, { mode: 0o600, flush: true });
    this.rooms.add(room);
  }

  /** Drops one room that was last used before `time` and is not open, if there is one. */
  dropOneIdle(time: number, isOpen: (room: string) => boolean): boolean {
    for (const room of this.rooms) {
      const lastUsed = fs.statSync(this.pathOf(room), { throwIfNoEntry: false })?.mtimeMs ?? 0;
      if (lastUsed >= time || isOpen(room)) continue;
      fs.rmSync(this.pathOf(room), { force: true });
      return this.rooms.delete(room);
    }
    return false;
  }

  private slice(room: string, start: number, most: number): Buffer {
    const bytes = Buffer.alloc(Math.max(0, Math.min(most, this.bytesOf(room) - start)));
    if (bytes.length === 0) return bytes;
    const file = fs.openSync(this.pathOf(room), 'r');
    try {
      return bytes.subarray(0, fs.readSync(file, bytes, 0, bytes.length, start));
    } finally {
      fs.closeSync(file);
    }
  }

  private pathOf(room: string): string {
    return join(this.folder, `${room}.party`);
  }
}

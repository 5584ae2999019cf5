import fs from 'node:fs';
import { join } from 'node:path';
import { isRoom } from '../../sync/relay/protocol';

const RETIRED = 'retired\n';
const NEWLINE = 0x0a;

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

  bytesOf(room: string): number {
    return fs.statSync(this.pathOf(room), { throwIfNoEntry: false })?.size ?? 0;
  }

  isRetired(room: string): boolean {
    return (
      this.bytesOf(room) === RETIRED.length &&
      fs.readFileSync(this.pathOf(room), 'latin1') === RETIRED
    );
  }

  read(room: string): string[] {
    if (this.bytesOf(room) === 0) return [];
    const path = this.pathOf(room);
    const bytes = fs.readFileSync(path);
    const whole = bytes.lastIndexOf(NEWLINE) + 1;
    if (whole < bytes.length) fs.truncateSync(path, whole);
    fs.utimesSync(path, new Date(), new Date());
    return bytes.toString('latin1', 0, whole).split('\n').slice(0, -1);
  }

  append(room: string, line: string): void {
    const file = fs.openSync(this.pathOf(room), 'a', 0o600);
    this.rooms.add(room);
    try {
      const written = fs.writeSync(file, `${line}\n`);
      if (written <= line.length) {
        // Half a line would spoil the next one too.
        fs.ftruncateSync(file, fs.fstatSync(file).size - written);
        throw new Error('The disk is full.');
      }
    } finally {
      fs.closeSync(file);
    }
  }

  retire(room: string): void {
    fs.writeFileSync(this.pathOf(room), RETIRED, { mode: 0o600, flush: true });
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

  private pathOf(room: string): string {
    return join(this.folder, `${room}.party`);
  }
}

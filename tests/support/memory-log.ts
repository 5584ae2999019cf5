import type { Data } from '../../src/engine/fields';
import type { System } from '../../src/engine/system';
import type { Character } from '../../src/log/character';
import { FORMAT, type Content, type Entry } from '../../src/log/entry';
import { creation } from '../../src/log/content';
import { advance, snapshotOf, type Snapshot } from '../../src/log/snapshot';
import { logId } from '../../src/log/ids';

/** One character's log, written by one device, with no database under it. */
export class MemoryLog {
  entries: Entry[] = [];
  snapshot: Snapshot;
  #latest = new Map<string, Entry>();

  constructor(
    systemId: string,
    readonly system: System,
    sheet: Data,
  ) {
    this.head = snapshotOf(logId('sheet', systemId, 'test'), system, []);
    this.write(creation(system, 'Test', sheet), 'creation');
  }

  get sheet() {
    return (this.head.record as Character).sheet;
  }

  /** Writing to a slot again revises it. */
  write(content: Content, slot: string): Entry {
    const seq = this.entries.length + 1;
    const earlier = this.#latest.get(slot);
    const entry: Entry = {
      ...JSON.parse(JSON.stringify(content)),
      v: FORMAT,
      id: `entry${seq}`,
      log: this.head.log,
      device: 'test',
      seq,
      order: seq,
      time: seq,
      author: '',
      slot,
      revision: earlier ? earlier.revision + 1 : 0,
      place: earlier?.place ?? seq,
    };
    this.entries.push(entry);
    this.#latest.set(slot, entry);
    this.head =
      advance(this.head, this.system, entry) ??
      snapshotOf(this.head.log, this.system, this.entries);
    return entry;
  }
}

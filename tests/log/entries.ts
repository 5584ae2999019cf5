import { FORMAT, type Entry } from '../../src/log/entry';

export const LOG = 'sheet:lethal:evan';

/** An entry named `device` + `seq`, such as gm2. Unless told otherwise, it has seen nobody else's. */
export function entry(device: string, seq: number, more: Partial<Entry> = {}): Entry {
  const id = `${device}${seq}`;
  const order = seq + Object.values(more.saw ?? {}).reduce((sum, count) => sum + count, 0);
  return {
    v: FORMAT,
    id,
    log: LOG,
    device,
    seq,
    order,
    place: order,
    time: 0,
    author: '',
    slot: id,
    revision: 0,
    summary: id,
    effects: [],
    saw: {},
    when: { day: 0, date: 0 },
    ...more,
  };
}

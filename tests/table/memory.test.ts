import { expect, test } from 'vitest';
import { snapshotOf } from '../../src/log/fold/snapshot';
import { actionBatch } from '../../src/table/single-action';
import { fightStartEntries } from '../../src/table/turns/fight-start';
import { newGm } from '../support/table';

const SLASH = { location: 'torso', damage: 11, type: 'rending' };

test('playing leaves the table that it began with as it was', async () => {
  const gm = await newGm();
  const ann = gm.join('Ann');
  const before = gm.table;
  const copy = structuredClone(before);
  gm.act(ann, 'hit', SLASH);
  expect(gm.sheet(ann)).not.toEqual(before.snapshots[ann].record.sheet);
  expect(before).toEqual(copy);
});

test('each snapshot is the fold of its whole log, on both devices', async () => {
  const gm = await newGm();
  const ann = gm.join('Ann');
  gm.addFoes(2);
  gm.write(fightStartEntries(gm.table, gm.party));
  const phone = gm.phoneFor(ann);
  phone.act(ann, 'hit', SLASH);
  phone.act(ann, 'endRound');
  gm.hear(phone);
  gm.endRound();
  phone.hear(gm);
  phone.hear(gm);
  expect(phone.sheet(ann)).toEqual(gm.sheet(ann));
  expect(Object.keys(phone.table.logs).sort()).toEqual([gm.party, ann]);
  for (const { logs, snapshots } of [gm.table, phone.table]) {
    for (const log in logs) expect(snapshots[log]).toEqual(snapshotOf(log, gm.system, logs[log]));
  }
});

test('a named event is written once', async () => {
  const gm = await newGm();
  const ann = gm.join('Ann');
  const sent = actionBatch(ann, { action: 'hit', input: SLASH, eventId: 'sent' });
  gm.play(sent);
  const once = gm.table;
  gm.play(sent);
  expect(gm.table).toBe(once);
});

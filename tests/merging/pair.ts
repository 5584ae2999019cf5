// A GM and one phone, for tests that play a few steps on each and then let them meet.
import { expect } from 'vitest';
import type { Data } from '../../src/engine/fields';
import { amendment } from '../../src/table/changes';
import { Device, newGm, type Dice } from '../support/table';
import { endRoundBatch } from '../../src/table/turns/turns';

export function meet(phone: Device, gm: Device) {
  gm.hear(phone);
  phone.hear(gm);
}

/** The phone has just dropped out of touch. With `second`, the party has one more member. */
export async function pair(
  sheet: Data = {},
  { inFight = true, systemId = 'lethal', second = false } = {},
) {
  const gm = await newGm(systemId);
  const log = gm.join('Evan', { T: 34, ...sheet });
  const other = second ? gm.join('Bob', { T: 34 }) : '';
  const phone = gm.phoneFor(log);
  const { party, startFight, endFight } = gm;
  if (inFight) startFight();
  meet(phone, gm);
  phone.table = { ...phone.table, liveWithGm: [] };

  /** Meets, checks that both devices agree, and gives the sheet and the kind of any doubt. */
  function merged() {
    meet(phone, gm);
    expect(phone.table.snapshots[log]).toEqual(gm.table.snapshots[log]);
    return { ...gm.sheet(log), doubts: gm.view(log).doubts, asks: gm.doubt(log)?.kind };
  }
  const endRound = (dice?: Dice) => gm.type(endRoundBatch(party, gm.record.fight!.round), dice);
  return { gm, phone, party, log, other, merged, startFight, endRound, endFight };
}

/** Another device, which has taken the party over from this GM. */
export function successorOf(gm: Device) {
  const tablet = new Device('tablet', gm.party);
  tablet.hear(gm);
  tablet.write([amendment(gm.party, 'Taken over', { gm: tablet.table.device })]);
  return tablet;
}

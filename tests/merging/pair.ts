// A GM and one phone, for tests that play a few steps on each and then let them meet.
import { expect } from 'vitest';
import type { Data } from '../../src/engine/fields';
import { newTable, type Seat } from './seats';

export async function pair(
  sheet: Data = {},
  { inFight = true, systemId = 'lethal', second = false } = {},
) {
  const sheets = [{ T: 34, ...sheet }, ...(second ? [{ T: 34 }] : [])];
  const table = await newTable(sheets, systemId);
  if (inFight) await table.startFight();
  await table.meetAll();
  const { gm, phones } = table;
  const phone = phones[0]!;
  const { log } = phone;

  /** Meets, checks that both devices agree, and gives the sheet and the kind of any doubt. */
  async function merged() {
    await table.meetAll();
    expect(phone.snapshots()[log]).toEqual(gm.snapshots()[log]);
    const { doubts } = gm.view(log);
    return { ...gm.sheet(log), doubts, asks: (await gm.doubt(log))?.kind };
  }
  return { ...table, phone, log, merged, other: phones[1]?.log ?? '' };
}

export async function hitsOn(seat: Seat, log: string) {
  const events = await seat.readEvents(log);
  return events
    .filter(({ entry }) => entry.cause?.action === 'hit' && !entry.undone)
    .map(({ entry }) => entry.cause!.input.damage);
}

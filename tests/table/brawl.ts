// A small fight that the tests of turns share.
import type { Data } from '../../src/engine/fields';
import { targetAt, typedAttack } from '../../src/table/attacks/attack';
import { attackBatch } from '../../src/table/attacks/batch';
import { sharedTurns } from '../../src/table/turn-order';
import { newGm, type Device } from '../support/table';

export const KILL = { location: 'head', damage: 90 };

/** Ann 20, three Thugs 15, Bob 10 and Cy 5. Ann is up. */
export async function brawl(sheets: Record<string, Data> = {}, systemId = 'lethal') {
  const gm = await newGm(systemId);
  const [ann, bob, cy] = ['Ann', 'Bob', 'Cy'].map((name) => gm.join(name, sheets[name]));
  const thugs = gm.addFoes(3, sheets.Thugs, 'Thugs');
  gm.arrange({ Ann: 20, Thugs: 15, Bob: 10, Cy: 5 });
  return { gm, ann, bob, cy, thugs };
}

/** The round and who is up on the board: "1 Ann". */
export const up = (gm: Device) => `${gm.record.fight!.round} ${gm.turns.now?.name}`;

export const upOnPhone = (phone: Device) =>
  `${phone.record.fight!.round} ${sharedTurns(phone.table, phone.party).now?.name}`;

/** Who is up now, and after each of so many taps on Next. */
export function stepping(gm: Device, taps: number) {
  return [up(gm), ...Array.from({ length: taps }, () => (gm.next(), up(gm)))];
}

/** What a live link does: the GM hears, does the chores, and is heard. */
export function meet(gm: Device, ...phones: Device[]) {
  for (const phone of phones) gm.hear(phone);
  gm.chores();
  for (const phone of phones) phone.hear(gm);
}

/** Damage that the GM has typed, landing on each of these targets and locations. */
export function typed(
  gm: Device,
  input: Data,
  hits: [log: string, location?: string][],
  startsFight = true,
) {
  const targets = hits.map(([log, location]) => targetAt(log, location));
  return attackBatch(gm.party, { ...typedAttack(targets, input), startsFight });
}

export const strike = (...args: Parameters<typeof typed>) => args[0].play(typed(...args)).played;

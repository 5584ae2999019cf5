// Whole devices in one process: each has the real store and sync code, over a database of its own.
import 'fake-indexeddb/auto';
import { Dexie } from 'dexie/dist/modern/dexie.mjs';
import { IDBFactory } from 'fake-indexeddb';
import { expect, vi } from 'vitest';
import type { Data } from '../../src/engine/fields';
import { seededDie } from '../../src/engine/seeded';
import type { Character } from '../../src/log/records/character';
import type { Packet } from '../../src/sync/packet';

export const PARTY = 'party:lethal:sump';

// Otherwise the devices would take each other for tabs.
vi.stubGlobal(
  'BroadcastChannel',
  class {
    addEventListener() {}
    postMessage() {}
    close() {}
  },
);

export async function newDevice() {
  vi.resetModules();
  Dexie.dependencies.indexedDB = new IDBFactory();
  const app = {
    ...(await import('../../src/store/storage/database')),
    ...(await import('../../src/systems/registry')),
    ...(await import('../../src/store/command')),
    ...(await import('../../src/store/commands/attempt')),
    ...(await import('../../src/table/single-action')),
    ...(await import('../../src/table/changes')),
    ...(await import('../../src/store/commands/characters')),
    ...(await import('../../src/store/commands/new-character')),
    ...(await import('../../src/store/commands/rules')),
    ...(await import('../../src/table/requests')),
    ...(await import('../../src/store/queries/events')),
    ...(await import('../../src/store/commands/history')),
    ...(await import('../../src/table/revisions')),
    ...(await import('../../src/store/storage/snapshots')),
    ...(await import('../../src/store/storage/refold')),
    ...(await import('../../src/store/storage/logs')),
    ...(await import('../../src/store/storage/save')),
    ...(await import('../../src/store/settings')),
    ...(await import('../../src/store/commands/settings')),
    ...(await import('../../src/store/storage/start')),
    ...(await import('../../src/store/queries/foes')),
    ...(await import('../../src/store/state')),
    ...(await import('../../src/table/views')),
    ...(await import('../../src/store/views')),
    ...(await import('../../src/store/queries/devices')),
    ...(await import('../../src/sync/gate')),
    ...(await import('../../src/store/commands/devices')),
    ...(await import('../../src/sync/swap')),
    ...(await import('../../src/sync/packet')),
    ...(await import('../../src/sync/presence')),
    ...(await import('../../src/sync/session')),
  };
  await app.openStore();
  const system = await app.loadSystem('lethal');
  const id = app.useStore.getState().device;

  /** Says whether it was saved. */
  async function tryAction(log: string, action: string, input: Data = {}, seed = 1) {
    const batch = { ...app.actionBatch(log, { action, input }), id: app.newId() };
    const roller = { die: seededDie(seed), rollsAll: true, choosesAll: true };
    const saved = await app.enqueue(() => app.attemptNow(batch, [], roller));
    return 'wasSaved' in saved && saved.wasSaved;
  }

  async function act(...what: Parameters<typeof tryAction>) {
    expect(await tryAction(...what)).toBe(true);
  }

  return {
    ...app,
    id,
    system,
    act,
    tryAction,
    snapshots: () => app.useStore.getState().snapshots,
    character: (log: string) => app.useStore.getState().snapshots[log]?.record as Character,
    hit: (log: string, damage: number, location = 'torso', seed = 1) =>
      act(log, 'hit', { location, damage }, seed),
    amend: (log: string, fields: Data) => app.save('Edit', [app.amendment(log, 'Edit', fields)]),
    make: async (name: string, more: Partial<Character> = {}) =>
      (await app.createCharacter('lethal', { ...more, name, sheet: { T: 34 } }))!,
    /** Takes a packet as a scan does, through its bytes. */
    scan: (packet: Packet, party = packet.party) =>
      app.takeSwapped(party, app.readPacket(app.writePacket(packet)), true),
  };
}

export type Device = Awaited<ReturnType<typeof newDevice>>;

export async function newGm(party = PARTY, name = 'The Sump Job') {
  const gm = await newDevice();
  await gm.amend(party, { name, present: true, gm: gm.id });
  return gm;
}

/** A phone that has joined by codes with a character of its own. */
export async function newPlayer(gm: Device, name: string) {
  const phone = await newDevice();
  const sheet = await phone.make(name);
  await gm.scan(await phone.askToJoin(sheet), PARTY);
  await phone.scan(await gm.packetFor(PARTY, [phone.id]));
  return { ...phone, sheet };
}

/** One shows a code and the other scans it, and then the other way round. */
export async function swap(first: Device, second: Device) {
  await second.scan(await first.packetFor(PARTY, [second.id]));
  await first.scan(await second.packetFor(PARTY, [first.id]));
}

/** A live link with no network under it. `sent` is every message that the GM's side gave it. */
export function wire(gm: Device, phone: Device) {
  const sent: Uint8Array[] = [];
  const problems: unknown[] = [];
  const state = { isLosing: false, messages: 0 };
  const carry = (to: () => { take(message: Uint8Array): void }) => (message: Uint8Array) => {
    state.messages += 1;
    if (!state.isLosing) setTimeout(() => to().take(message));
  };
  const onProblem = (problem: unknown) => problems.push(problem);
  const spoke: InstanceType<Device['Session']> = new phone.Session(
    {},
    { send: carry(() => hub), onProblem },
  );
  const hub: typeof spoke = new gm.Session(
    { party: PARTY },
    { send: (message) => (sent.push(message), carry(() => spoke)(message)), onProblem },
  );
  spoke.setUp(true);
  hub.setUp(true);
  return { hub, spoke, sent, problems, state, close: () => (hub.close(), spoke.close()) };
}

export function until(check: () => void) {
  return vi.waitFor(check, { timeout: 15_000, interval: 10 });
}

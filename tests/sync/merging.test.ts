import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { contentOf, FORMAT } from '../../src/log/entry';
import { faultInEntry } from '../../src/log/validity';
import { FRAMES_PER_SECOND, makeAnimatedCode } from '../../src/sync/codes/frames';
import { registry } from '../../src/systems/registry';
import type { Packet } from '../../src/sync/packet';
import { newDevice, newGm, newPlayer, PARTY, swap, type Device } from './devices';

const YEAR = 365 * 24 * 60 * 60 * 1000;

afterEach(() => void vi.restoreAllMocks());

async function table() {
  const gm = await newGm();
  const phone = await newPlayer(gm, 'Evan');
  return { gm, phone, evan: phone.sheet };
}

async function summaries(device: Device, log: string) {
  const events = await device.readEvents(log);
  return events.filter(({ entry }) => !entry.undone).map(({ entry }) => entry.summary);
}

async function withClock<Result>(offset: number, batch: () => Promise<Result>) {
  const now = Date.now();
  const clock = vi.spyOn(Date, 'now').mockReturnValue(now + offset);
  return batch().finally(() => clock.mockRestore());
}

describe('joining', () => {
  test('brings the character and its past, takes the house rules, and deletes nothing', async () => {
    const gm = await newGm();
    const korr = await gm.make('Korr', { party: PARTY });
    const { rules } = gm.partyRecordOrDeleted(gm.tableNow(), PARTY)!;
    await gm.changeRules(PARTY, 'Rules', {
      ...rules,
      options: { ...rules.options, armourWear: false },
    });
    const phone = await newDevice();
    const [evan, spare] = [await phone.make('Evan'), await phone.make('Spare')];
    await phone.hit(evan, 9);

    await gm.scan(await phone.askToJoin(evan), PARTY);
    await phone.scan(await gm.packetFor(PARTY, [phone.id]));

    expect(gm.membersOf(gm.tableNow(), PARTY).sort()).toEqual([evan, korr].sort());
    expect(gm.character(evan)).toEqual(phone.character(evan));
    expect(gm.character(evan).player).toBe(phone.id);
    expect(await summaries(gm, evan)).toContain('Hit to the torso');
    expect(phone.characterView(phone.tableNow(), evan)!.rules.options.armourWear).toBe(false);
    expect(phone.character(korr).name).toBe('Korr');
    expect(phone.character(spare).present).toBe(true);
    expect(gm.character(spare)).toBeUndefined();
  });

  test('a phone with no character claims one that the GM made', async () => {
    const gm = await newGm();
    const korr = await gm.make('Korr', { party: PARTY });
    const phone = await newDevice();
    await gm.scan(await phone.askToJoin(), PARTY);
    await phone.scan(await gm.packetFor(PARTY, [phone.id]));
    await phone.play(PARTY, korr);
    await swap(phone, gm);
    expect(gm.deviceLabel(PARTY, phone.id)).toBe('Korr');
    expect(gm.partyRecordOrDeleted(gm.tableNow(), PARTY)!.devices).toHaveLength(1);
  });

  test('an old request does not bring back a character whom the GM took out', async () => {
    const gm = await newGm();
    const phone = await newDevice();
    const evan = await phone.make('Evan');
    const request = await phone.askToJoin(evan);
    await gm.scan(request, PARTY);
    await gm.amend(evan, { party: '' });
    await gm.scan(request, PARTY);
    expect(gm.membersOf(gm.tableNow(), PARTY)).toEqual([]);
  });

  test('a code with only the latest changes cannot be joined from', async () => {
    const { gm, phone } = await table();
    await swap(phone, gm);
    const stranger = await newDevice();
    await expect(stranger.scan(await gm.packetFor(PARTY, [phone.id]))).rejects.toThrow(
      /only the latest/,
    );
    expect(stranger.snapshots()).toEqual({});
  });
});

describe('merging', () => {
  test('only what is missing is sent', async () => {
    const { gm, phone, evan } = await table();
    await phone.hit(evan, 9);
    expect((await phone.packetFor(PARTY, [gm.id])).entries).toHaveLength(1);
    await swap(phone, gm);
    expect((await phone.packetFor(PARTY, [gm.id])).entries).toEqual([]);
  });

  test('a fight’s changes fit in three seconds of frames, either way, with some to spare', async () => {
    const gm = await newGm();
    const phones = [];
    for (const name of ['Evan', 'Hale', 'Ishta', 'Korr']) phones.push(await newPlayer(gm, name));
    for (const phone of phones) await swap(gm, phone);
    const seconds = (packet: Packet) =>
      makeAnimatedCode(gm.writePacket(packet)).pieces / FRAMES_PER_SECOND;

    for (const [seed, phone] of phones.entries()) {
      for (const [round, location] of ['torso', '', 'leftLeg', '', 'rightArm'].entries()) {
        if (location) await phone.hit(phone.sheet, 5 + round, location, seed * 10 + round);
        await phone.act(phone.sheet, 'endTurn');
        await phone.act(phone.sheet, 'endRound');
      }
      const changes = await phone.packetFor(PARTY, [gm.id]);
      expect(changes.entries).toHaveLength(13);
      expect(seconds(changes)).toBeLessThanOrEqual(1);
      await gm.scan(changes);
    }
    const forEveryone = await gm.packetFor(
      PARTY,
      phones.map(({ id }) => id),
    );
    expect(seconds(forEveryone)).toBeLessThanOrEqual(2);
  });

  test('a phone asleep for five rounds rolls nothing back', async () => {
    const { gm, phone, evan } = await table();
    await gm.hit(evan, 9);
    for (let round = 0; round < 5; round++) await gm.act(evan, 'endRound');
    const awake = gm.character(evan);
    await swap(phone, gm);
    expect(awake.clock.fight?.round).toBe(6);
    expect([gm.character(evan), phone.character(evan)]).toEqual([awake, awake]);
  });

  test('two hits made apart both count, and a death by the two together waits for a tap', async () => {
    const { gm, phone, evan } = await table();
    await gm.hit(evan, 13, 'torso');
    await phone.hit(evan, 14, 'leftLeg');
    await swap(phone, gm);
    expect(gm.snapshots()[evan]).toEqual(phone.snapshots()[evan]);
    expect((await summaries(gm, evan)).filter((text) => text.startsWith('Hit'))).toHaveLength(2);
    expect(gm.character(evan).sheet.dead).toBe(false);
    expect((await gm.readEvents(evan)).flatMap(({ entry }) => entry.doubt?.kind ?? [])).toEqual([
      'grave',
    ]);
  });

  test('one hit typed on both devices is asked about', async () => {
    const { gm, phone, evan } = await table();
    await gm.hit(evan, 13);
    await phone.hit(evan, 13);
    await swap(phone, gm);
    expect((await phone.readEvents(evan)).flatMap(({ entry }) => entry.doubt?.kind ?? [])).toEqual([
      'twice',
    ]);
  });

  test('a round ended on both devices bleeds once', async () => {
    const { gm, phone, evan } = await table();
    await phone.act(evan, 'hit', { location: 'leftLeg', damage: 17, type: 'R' });
    await swap(phone, gm);
    const before = gm.character(evan).sheet;
    await gm.act(evan, 'endRound');
    await phone.act(evan, 'endRound');
    const once = gm.character(evan).sheet;
    await swap(phone, gm);
    expect(before.bleeding).toBeGreaterThan(0);
    expect(once.bloodLoss).toBe(before.bleeding);
    expect([gm.character(evan).sheet, phone.character(evan).sheet]).toEqual([once, once]);
  });

  test('a deleted character does not return from a stale device', async () => {
    const { gm, phone, evan } = await table();
    await gm.setDeleted(evan, true);
    await phone.hit(evan, 9);
    await swap(phone, gm);
    expect([gm.membersOf(gm.tableNow(), PARTY), phone.membersOf(phone.tableNow(), PARTY)]).toEqual([
      [],
      [],
    ]);
  });

  test('a character who leaves tells the party that much, and nothing later', async () => {
    const { gm, phone, evan } = await table();
    await phone.amend(evan, { party: '' });
    await phone.hit(evan, 9);
    await swap(phone, gm);
    expect(gm.membersOf(gm.tableNow(), PARTY)).toEqual([]);
    expect(await summaries(gm, evan)).not.toContain('Hit to the torso');
  });

  test.each([-30 * YEAR, 30 * YEAR])(
    'a clock wrong by %d ms keeps cause before effect',
    async (offset) => {
      const { gm, phone, evan } = await table();
      await gm.amend(evan, { name: 'First' });
      await swap(gm, phone);
      await withClock(offset, () => phone.amend(evan, { name: 'Second' }));
      await gm.takeSwapped(
        PARTY,
        await withClock(offset, () => phone.packetFor(PARTY, [gm.id])),
        false,
      );
      expect(gm.character(evan).name).toBe('Second');
      await gm.amend(evan, { name: 'Third' });
      await swap(gm, phone);
      expect(phone.character(evan).name).toBe('Third');
      const { heardAt } = gm.peerOf(PARTY, phone.id);
      expect(Math.abs(Date.now() - heardAt!)).toBeLessThan(YEAR);
    },
  );

  test('an entry from a newer version is kept, not applied, and passed on unchanged', async () => {
    const { gm, phone, evan } = await table();
    const other = await newPlayer(gm, 'Ishta');
    await phone.hit(evan, 9);
    const packet = await phone.packetFor(PARTY, [gm.id]);
    const newer = {
      ...packet.entries[0],
      v: FORMAT + 1,
      effects: { curse: 1 },
      steps: 7,
      extra: [null],
    };
    const unknownLog = { ...newer, id: 'other', log: 'map:lethal:one' };
    const before = gm.character(evan);
    await gm.scan({
      ...packet,
      entries: [newer, unknownLog],
      weather: 'fine',
    } as unknown as Packet);
    await swap(gm, other);
    expect(gm.character(evan)).toEqual(before);
    expect((await other.readLog(evan)).at(-1)).toEqual(newer);
  });

  test('two copies of one browser profile lose neither one’s hit', async () => {
    const { gm, phone, evan } = await table();
    const copy = await newDevice();
    await copy.scan(await phone.packetFor(PARTY, []));
    copy.useStore.setState({ device: phone.id });
    await phone.hit(evan, 5, 'leftArm');
    await copy.hit(evan, 6, 'rightArm');
    await swap(phone, gm);
    await gm.scan(await copy.packetFor(PARTY, []));
    await swap(phone, gm);
    await swap(phone, gm);
    expect(await summaries(phone, evan)).toEqual(
      expect.arrayContaining(['Hit to the left arm', 'Hit to the right arm']),
    );
  });

  test('one damaged entry does not hold up the others', async () => {
    const { gm, phone, evan } = await table();
    await phone.hit(evan, 5, 'leftArm');
    await phone.database.entries.put({
      ...(await phone.readLog(evan)).at(-1)!,
      summary: 7 as never,
    });
    await phone.hit(evan, 6, 'rightArm');
    await swap(phone, gm);
    expect(await summaries(gm, evan)).toContain('Hit to the right arm');
  });
});

test.each(Object.keys(registry))(
  'all that the %s rules write passes the gate',
  async (systemId) => {
    const device = await newDevice();
    const system = await device.loadSystem(systemId);
    const sheet = (await device.createSample(systemId))!;
    for (const [seed, action] of Object.keys(system.actions).entries()) {
      await device.act(sheet, 'hit', { damage: 3 + seed }, seed);
      await device.act(sheet, action, {}, seed);
      await device.act(sheet, 'overrule');
    }
    const faults = (await device.readLog(sheet)).map(faultInEntry);
    expect(new Set(faults)).toEqual(new Set([undefined]));
  },
);

test('any actions on 3 to 5 devices, with packets lost, repeated and reordered, end in the same sheets', async () => {
  const move = fc.record({
    kind: fc.constantFrom(
      ...(['hit', 'hit', 'endRound', 'endFight', 'undo', 'rename', 'delete'] as const),
      ...(['send', 'send', 'send', 'deliver', 'deliver', 'deliver'] as const),
    ),
    by: fc.nat(),
    pick: fc.nat(),
    amount: fc.integer({ min: 1, max: 16 }),
  });
  const clocks = fc.array(fc.constantFrom(0, 0, -5 * YEAR, 3_600_000, 9 * YEAR), {
    minLength: 3,
    maxLength: 5,
  });

  const property = fc.asyncProperty(
    clocks,
    fc.array(move, { minLength: 30, maxLength: 60 }),
    async (offsets, moves) => {
      const gm = await newGm();
      const devices: Device[] = [gm];
      while (devices.length < offsets.length)
        devices.push(await newPlayer(gm, `P${devices.length}`));
      const inTheAir: { to: Device; packet: Packet }[] = [];
      const sheetsOn = (device: Device) =>
        device.snapshotsOf(device.tableNow(), 'sheet').map(({ log }) => log);

      for (const { kind, by, pick, amount } of moves) {
        const device = devices[by % devices.length]!;
        const choose = <Item>(items: Item[]) => items[pick % items.length]!;
        const sheet = choose(sheetsOn(device));
        const requests = {
          hit: () => device.hit(sheet, amount, choose(['head', 'torso', 'leftLeg']), pick),
          endRound: () => device.act(sheet, 'endRound', {}, pick),
          endFight: () => device.act(sheet, 'endFight', {}, pick),
          async undo() {
            const played = (await device.readEvents(sheet)).filter(({ entry }) => entry.cause);
            const { entry } = choose(played) ?? {};
            if (!entry) return;
            await device.save('Toggle', [
              device.revision(entry, { ...contentOf(entry), undone: amount > 4 }),
            ]);
          },
          rename: () => device.amend(sheet, { name: `N${amount}` }),
          delete: () => device.setDeleted(sheet, amount > 8),
          async send() {
            const to = choose(devices.filter((other) => other !== device));
            inTheAir.push({ to, packet: await device.packetFor(PARTY, [to.id]) });
          },
          // A packet stays in the air once delivered, and some are never picked.
          deliver: async () =>
            inTheAir.length > 0 && choose(inTheAir).to.scan(choose(inTheAir).packet),
        };
        await withClock<unknown>(offsets[by % devices.length]!, requests[kind]);
      }

      const written = new Set<string>();
      for (const device of devices) {
        for (const { id } of await device.database.entries.toArray()) written.add(id);
      }
      for (const phone of [...devices.slice(1), ...devices.slice(1)]) await swap(phone, gm);

      const fromScratch = await gm.refold(Object.keys(gm.snapshots()));
      for (const device of devices) {
        expect(device.snapshots()).toEqual(
          Object.fromEntries(fromScratch.map((snapshot) => [snapshot.log, snapshot])),
        );
        const held = new Set((await device.database.entries.toArray()).map(({ id }) => id));
        expect([...written].filter((id) => !held.has(id))).toEqual([]);
      }
    },
  );
  await fc.assert(property, { seed: 5, numRuns: 15, endOnFailure: true });
}, 120_000);

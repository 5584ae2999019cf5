import fc from 'fast-check';
import { deflateSync, strToU8 } from 'fflate';
import { beforeAll, describe, expect, test } from 'vitest';
import type { Entry } from '../../src/log/entry';
import { readPacket, writePacket, type Packet } from '../../src/sync/packet';
import { Refusal } from '../../src/input/refusal';
import { newDevice, newGm, newPlayer, PARTY } from './devices';

let gm: Awaited<ReturnType<typeof newGm>>;
let phone: Awaited<ReturnType<typeof newPlayer>>;
let packet: Packet;
let hit: Entry;

beforeAll(async () => {
  gm = await newGm();
  phone = await newPlayer(gm, 'Evan');
  await phone.hit(phone.sheet, 13);
  packet = await phone.packetFor(PARTY, [gm.id]);
  hit = packet.entries[0]!;
});

const packed = (json: string) => Buffer.concat([Buffer.of(3), deflateSync(strToU8(json))]);

/** Sends a good entry with the bad one, to show that neither is stored. */
async function refusalOf(changes: Partial<Packet>, bad?: object) {
  const before = await gm.database.entries.count();
  const entries = bad ? [hit, { ...hit, id: 'bad', ...bad }] : [hit];
  const error = await Promise.resolve()
    .then(() => gm.scan({ ...packet, entries, ...changes }, PARTY))
    .then(
      () => new Error('It was taken'),
      (thrown: Error) => thrown,
    );
  expect(await gm.database.entries.count()).toBe(before);
  expect(error.name).toBe('Refusal');
  return error.message;
}

describe('the gate stores nothing of a packet', () => {
  test('from another party', async () => {
    expect(await refusalOf({ party: 'party:lethal:other', title: 'Ash Wastes' })).toBe(
      'This belongs to another party, “Ash Wastes”, not to “The Sump Job”. Nothing was changed.',
    );
  });

  test.each([
    [{ seq: 0 }, /event 2 has no valid “seq”/],
    [{ device: '__proto__' }, /“device”/],
    [{ time: 1e99 }, /“time”/],
    [{ effects: [['add', ['sheet'], 'x']] }, /“effects”/],
    [{ steps: [{ label: {} }] }, /“steps.0.label”/],
    [{ log: 'foe:lethal:ganger' }, /private/],
    [{ log: 'gm:lethal:sump' }, /private/],
    [{ log: 'party:lethal:other' }, /outside the party/],
    [{ log: 'sheet:fudge:someone' }, /outside the party/],
  ])('with an entry that has %j', async (bad, cause) => {
    expect(await refusalOf({}, bad)).toMatch(cause);
  });

  test('that would change a character who is not in the party', async () => {
    expect(await refusalOf({}, { log: await gm.make('Secret') })).toMatch(/outside the party/);
  });

  test('that asks to join with other rules', async () => {
    const entries = [{ ...hit, log: 'sheet:future:someone' }];
    expect(await refusalOf({ party: undefined, entries })).toMatch(/but this party plays Lethal/);
  });

  test('from a removed device, until it is let back in', async () => {
    await gm.setRemoved(PARTY, phone.id, true);
    expect(await refusalOf({})).toMatch(/removed from this party/);
    expect(await refusalOf({ party: undefined })).toMatch(/removed from this party/);
    await gm.setRemoved(PARTY, phone.id, false);
    expect((await gm.scan(packet)).count).toBe(1);
    expect((await gm.scan(packet)).count).toBe(0);
  });

  test('that is its own, or another player’s request', async () => {
    await expect(phone.scan(packet)).rejects.toThrow(/own code/);
    const request = await (await newDevice()).askToJoin();
    await expect(phone.scan(request, PARTY)).rejects.toThrow(/another player’s code/);
  });
});

test('a history that comes back in parts is taken, though the joining comes last', async () => {
  const joiner = await newDevice();
  const sheet = await joiner.make('Ishta');
  await gm.scan(await joiner.askToJoin(sheet), PARTY);
  const whole = await gm.packetFor(PARTY, []);
  for (const entry of whole.entries) await joiner.takePacket(PARTY, { ...whole, entries: [entry] });
  expect(joiner.character(sheet).party).toBe(PARTY);
});

describe('limits', () => {
  test.each([
    ['size', () => new Uint8Array(16 * 2 ** 20 + 1), /16 MB/],
    ['size when inflated', () => packed(' '.repeat(64 * 2 ** 20 + 1)), /64 MB when unpacked/],
    ['nesting', () => packed('['.repeat(33) + ']'.repeat(33)), /32 levels/],
    ['parts', () => packed(`[${'{},'.repeat(5_000_000)}0]`), /5,000,000 lists/],
    [
      'events',
      () => packed(JSON.stringify({ from: 'a', entries: Array(100_001).fill(0) })),
      /100,000 events/,
    ],
  ])('refuse past the limit on %s', (_, message, cause) => {
    expect(() => readPacket(message())).toThrow(cause);
  });

  test('brackets and quotes in a name are not nesting', () => {
    const title = `\\"${'['.repeat(99)}`;
    expect(readPacket(writePacket({ ...packet, title })).title).toBe(title);
  });
});

describe('fuzzing', () => {
  test('changed bytes give a packet or a refusal', () => {
    const message = writePacket(packet);
    fc.assert(
      fc.property(
        fc.nat(message.length - 1),
        fc.nat(255),
        fc.nat(message.length),
        (at, byte, cut) => {
          for (const changed of [message.with(at, byte), message.subarray(0, cut)]) {
            try {
              expect(readPacket(changed).entries).toBeInstanceOf(Array);
            } catch (error) {
              expect(error).toBeInstanceOf(Refusal);
            }
          }
        },
      ),
      { seed: 5, numRuns: 500 },
    );
  });

  test('any value in any field is stored whole or refused whole, and the sheet still opens', async () => {
    const pathsIn = (value: unknown, path: string[]): string[][] => [
      path,
      ...Object.entries(typeof value === 'object' ? (value ?? {}) : {}).flatMap(([key, inner]) =>
        pathsIn(inner, [...path, key]),
      ),
    ];
    const paths = pathsIn(packet, []).slice(1);
    let run = 0;
    const property = fc.asyncProperty(
      fc.constantFrom(...paths),
      fc.jsonValue({ maxDepth: 2 }),
      async (path, value) => {
        const fresh = (id: string) => ({ ...hit, id, slot: id });
        run += 1;
        const changed = JSON.parse(
          JSON.stringify({ ...packet, entries: [fresh(`a${run}`), fresh(`b${run}`)] }),
        );
        path.slice(0, -1).reduce((inner, key) => inner[key], changed)[path.at(-1)!] = value;
        const before = await gm.database.entries.count();
        try {
          await gm.takePacket(PARTY, gm.readPacket(packed(JSON.stringify(changed))));
        } catch (error) {
          expect((error as Error).name).toBe('Refusal');
          expect(await gm.database.entries.count()).toBe(before);
        }
        expect(gm.characterView(gm.tableNow(), phone.sheet)?.status.headline).toBeTruthy();
      },
    );
    await fc.assert(property, { seed: 5, numRuns: 200 });
  });
});

// 100 tables of 6 devices on loopback, each table making a hit a second.
import 'fake-indexeddb/auto';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { playUnattended } from '../../src/engine/play-action';
import { seededDie } from '../../src/engine/seeded';
import { createSample } from '../../src/store/commands/new-character';
import { newId } from '../../src/store/command';
import { save } from '../../src/store/storage/save';
import { readLatest } from '../../src/store/storage/logs';
import { tableNow, useStore } from '../../src/store/state';
import { writePacket } from '../../src/sync/packet';
import { createAccess } from '../../src/sync/relay/keys';
import { entryOf, requestOn } from '../../src/table/requests';
import { characterView } from '../../src/table/views';
import { startCommand, startServer } from '../support/command';
import { ratio, type Figure } from './figure';
import { echoDevice, nameOf, relayDevice, type Device, type OnHeard } from './relay-tables';

const TABLES = 100;
const DEVICES = 6;
/** The two servers take turns, so that a busy machine slows both alike. */
const TURNS = 3;
const TURN_SECONDS = 3;
const KILL_SECONDS = 8;
const PATIENCE_MS = 30_000;
/** The echo neither seals a packet nor stores it. */
const MOST_RATIO = 4;
const MOST_MEGABYTES = 300;

/** Gives packets that each hold a real hit, with its working, under a new id. */
async function hitMaker() {
  const from = newId();
  useStore.setState({ device: from });
  const log = (await createSample('lethal'))!;
  const request = requestOn(tableNow(), characterView(tableNow(), log)!, 'hit', {
    location: 'torso',
    damage: 13,
  });
  await save(request.action.label, [
    entryOf(
      request,
      playUnattended(request.action, request.situation, request.input, seededDie(1)),
    ),
  ]);
  const [hit] = await readLatest(log, 1);
  return () =>
    writePacket({ party: 'party:lethal:bench', from, entries: [{ ...hit, id: newId() }] });
}

async function waitFor(isDone: () => boolean) {
  const end = performance.now() + PATIENCE_MS;
  while (!isDone() && performance.now() < end) await sleep(50);
}

/** Every table of one server. A delivery is one hit reaching one other device. */
class Hall {
  readonly deliveries: number[] = [];
  readonly tables: { devices: Device[]; hits: string[] }[] = [];
  private readonly sentAt = new Map<string, number>();

  async open(connect: (table: number, onHeard: OnHeard) => Device) {
    const onHeard = (name: string) =>
      this.deliveries.push(performance.now() - this.sentAt.get(name)!);
    for (let table = 0; table < TABLES; table++) {
      const devices = Array.from({ length: DEVICES }, () => connect(table, onHeard));
      this.tables.push({ devices, hits: [] });
      await sleep(10);
    }
    await waitFor(() => this.tables.every(({ devices }) => devices.every((one) => one.isReady())));
  }

  async play(seconds: number, makeHit: () => Uint8Array) {
    const packets = Array.from({ length: seconds * TABLES }, makeHit);
    const start = performance.now();
    for (const [index, packet] of packets.entries()) {
      await sleep(Math.max(0, start + (index * 1000) / TABLES - performance.now()));
      const { devices, hits } = this.tables[index % TABLES];
      hits.push(nameOf(packet));
      this.sentAt.set(nameOf(packet), performance.now());
      devices[hits.length % DEVICES].send(packet);
    }
    await waitFor(() => this.lost() === 0);
  }

  lost() {
    const gaps = this.tables.flatMap(({ devices, hits }) =>
      devices.flatMap(({ heard }) => hits.filter((hit) => !heard.has(hit))),
    );
    return new Set(gaps).size;
  }

  median() {
    return this.deliveries.toSorted((one, other) => one - other)[this.deliveries.length >> 1];
  }

  close() {
    for (const { devices } of this.tables) devices.forEach((device) => device.close());
  }
}

function megabytesOf(pid: number) {
  return Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)])) / 1024;
}

export async function benchRelay(): Promise<Figure[]> {
  const makeHit = await hitMaker();
  const data = mkdtempSync(join(tmpdir(), 'fleshwound-'));
  const echoScript = fileURLToPath(new URL('relay-echo.ts', import.meta.url));
  const echo = await startServer(['--import', 'tsx', echoScript]);
  let relay = await startCommand(data);
  const keys = Array.from({ length: TABLES }, () =>
    createAccess(`ws://127.0.0.1:${relay.port}/relay`),
  );
  const [ours, bare] = [new Hall(), new Hall()];

  try {
    await ours.open((table, onHeard) => relayDevice(keys[table], onHeard));
    await bare.open((table, onHeard) =>
      echoDevice(`ws://127.0.0.1:${echo.port}`, `table-${table}`, onHeard),
    );
    const memory: number[] = [];
    for (let turn = 0; turn < TURNS; turn++) {
      await bare.play(TURN_SECONDS, makeHit);
      await ours.play(TURN_SECONDS, makeHit);
      memory.push(megabytesOf(relay.pid));
    }
    const [relayMs, echoMs] = [ours.median(), bare.median()];

    const playing = ours.play(KILL_SECONDS, makeHit);
    await sleep(2_500);
    await relay.kill();
    await sleep(1_000);
    relay = await startCommand(data, relay.port);
    await playing;
    // Someone who arrives afterwards has only the relay's disk to learn from.
    ours.tables.forEach(({ devices }, table) => devices.push(relayDevice(keys[table])));
    await waitFor(() => ours.lost() === 0);
    memory.push(megabytesOf(relay.pid));

    const sent = ours.tables.flatMap(({ hits }) => hits).length;
    return [
      ratio('Delivery by the relay, against a bare echo', relayMs, echoMs, MOST_RATIO),
      ratio('Its memory, against 300 MB', Math.max(...memory), MOST_MEGABYTES, 1, 'MB'),
      ratio('Hits lost when it is killed once, of those sent', ours.lost(), sent, 0, 'hits'),
    ];
  } finally {
    ours.close();
    bare.close();
    await Promise.all([relay.kill(), echo.kill()]);
    rmSync(data, { recursive: true });
  }
}

// `npm run bench [-- NAME...]`. docs/performance.md gives the method and the figures.
// First, since Dexie looks for a database as it loads, and the relay's part plays on this one.
import 'fake-indexeddb/auto';
import { execSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { benchAttack } from './attack';
import { report, type Figure } from './figure';
import { benchHistory } from './history';
import { benchJoining } from './joining';
import { benchLink } from './link';
import { closeDevices } from './phone';
import { benchRehearsal } from './rehearsal';
import { benchRelay } from './relay';
import { benchRestore } from './restore';
import { benchBlast, benchRound } from './round';
import { benchSettling } from './settling';
import { benchSheet } from './sheet';
import { benchSize } from './size';

const scratch = mkdtempSync(join(tmpdir(), 'fleshwound-bench-'));

/** A long part gives each figure as it is measured, so that a later failure does not lose it. */
type Part = (scratch: string) => Promise<Figure[]> | AsyncIterable<Figure>;

const parts: Record<string, Part> = {
  size: benchSize,
  sheet: benchSheet,
  attack: benchAttack,
  round: benchRound,
  blast: benchBlast,
  rehearsal: benchRehearsal,
  link: benchLink,
  relay: benchRelay,
  settling: benchSettling,
  joining: benchJoining,
  restore: benchRestore,
  history: benchHistory,
};

async function run(name: string) {
  const started = performance.now();
  console.log(`\n${name}`);
  try {
    for await (const figure of await parts[name]!(scratch)) {
      if (!report(figure)) process.exitCode = 1;
    }
  } catch (error) {
    // A part that breaks must not cost the rest of a long run.
    console.error(`${name} failed:`, error);
    process.exitCode = 1;
  }
  await closeDevices();
  console.log(`${name} took ${Math.round((performance.now() - started) / 1000)} s.`);
}

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts);
try {
  if (chosen.some((name) => !(name in parts))) {
    throw new Error(`The benchmarks are: ${Object.keys(parts).join(', ')}.`);
  }
  if (!process.env.SKIP_BUILD)
    execSync('npm run build', { stdio: ['ignore', 'ignore', 'inherit'] });
  for (const name of chosen) await run(name);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
// The parts leave their sites open.
process.exit();

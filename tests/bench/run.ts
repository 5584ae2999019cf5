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
const reportAll = (figures: Figure[]) => figures.map(report).every(Boolean);

const benches: Record<string, () => Promise<boolean>> = {
  sheet: () => benchSheet(scratch).then(reportAll),
  size: () => benchSize().then(reportAll),
  attack: () => benchAttack(scratch).then(reportAll),
  round: () => benchRound(scratch).then(reportAll),
  restore: () => benchRestore(scratch).then(reportAll),
  blast: () => benchBlast(scratch).then(reportAll),
  rehearsal: () => benchRehearsal(scratch).then(reportAll),
  history: () => benchHistory(scratch).then(reportAll),
  settling: () => benchSettling().then(reportAll),
  joining: () => benchJoining(scratch).then(reportAll),
  link: () => benchLink().then(reportAll),
  relay: async () => (await benchRelay()).isMet,
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(benches);
try {
  if (chosen.some((name) => !(name in benches))) {
    throw new Error(`The benchmarks are: ${Object.keys(benches).join(', ')}.`);
  }
  if (!process.env.SKIP_BUILD)
    execSync('npm run build', { stdio: ['ignore', 'ignore', 'inherit'] });
  for (const name of chosen) {
    // A part that breaks must not cost the rest of a long run.
    const isMet = await benches[name]!().catch((error) => console.error(`${name} failed:`, error));
    await closeDevices();
    if (!isMet) process.exitCode = 1;
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
// A part that broke has left its site open.
process.exit();

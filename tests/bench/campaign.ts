import { writeFileSync } from 'node:fs';
import type { Data } from '../../src/engine/fields';
import { runUnattended } from '../../src/engine/run';
import { seededDie } from '../../src/engine/seeded';
import { writeBackup } from '../../src/files/backup';
import { contentOfResult, effectsByHand } from '../../src/log/content';
import { system } from '../../src/systems/lethal';
import { LOCATIONS } from '../../src/systems/lethal/data/terms';
import { MemoryLog } from '../support/memory-log';

const EVENTS_IN_A_FIGHT = 20;

/** Writes a backup of real fights. They are all in one log, which is the hardest case. */
export function writeCampaign(file: string, entries: number): void {
  const log = new MemoryLog('lethal', system, system.samples[0]!.sheet);
  const unhurt = log.sheet;
  const die = seededDie(1);

  function play(actionId: string, input: Data) {
    const action = system.actions[actionId]!;
    const eventId = `event${log.entries.length}`;
    const options = system.options.initial;
    const situation = { shape: system.sheet, sheet: log.sheet, options, inFight: true, eventId };
    const result = runUnattended(action, situation, input, die);
    log.write(contentOfResult({ system, actionId, action, situation, input }, result), eventId);
  }

  while (log.entries.length < entries) {
    const left = entries - log.entries.length;
    // Every campaign ends on the same unhurt sheet, so that all that differs is its length.
    if (left % EVENTS_IN_A_FIGHT === 1 || log.sheet.dead) {
      const effects = effectsByHand(system, log.sheet, unhurt);
      log.write({ summary: 'Sheet edited', effects }, `event${log.entries.length}`);
    } else if (left % 3 === 0)
      play('hit', { location: LOCATIONS[die(7) - 1]!, damage: 4 + die(6) });
    else play(left % 3 === 1 ? 'endTurn' : 'endRound', {});
  }

  const about = { madeAt: Date.now(), own: [log.snapshot.log], rules: {}, snapshots: [] };
  writeFileSync(file, writeBackup({ kind: 'backup', ...about, entries: log.entries }).join(''));
}

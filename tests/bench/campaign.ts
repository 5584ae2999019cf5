// Long campaigns, played by the app's own commands on a store that has no database under it.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Data } from '../../src/engine/fields';
import { playUnattended } from '../../src/engine/play-action';
import { seededDie } from '../../src/engine/seeded';
import { writeBackup } from '../../src/files/backup';
import { effectsByHand } from '../../src/log/content';
import type { Entry } from '../../src/log/entry';
import { advance, snapshotOf } from '../../src/log/fold/snapshot';
import { commandOf } from '../../src/store/command';
import { showSnapshots, tableNow, useStore } from '../../src/store/state';
import { LOCATIONS } from '../../src/systems/lethal/data/terms';
import { loadSystem } from '../../src/systems/registry';
import { amendment, creationEntry } from '../../src/table/changes';
import { numbered, type NewEntry } from '../../src/table/entries';
import { entryOf, requestOn, type Circumstances } from '../../src/table/requests';
import { fightEndEntries } from '../../src/table/turns/fight';
import { fightStartEntries } from '../../src/table/turns/fight-start';
import { characterView, mayTake } from '../../src/table/views';

export const PARTY = 'party:lethal:bench';
export const NAMES = ['Evan', 'Ilse', 'Dace', 'Korr', 'Mira'];
export const sheetOf = (name: string) => `sheet:lethal:${name}`;

/** A long campaign's length. `BENCH_ENTRIES` sets a shorter one, to see that a part runs. */
export const LONG = Number(process.env.BENCH_ENTRIES ?? 100_000);

const ROUNDS = 5;
const DAYS = 7;
const GM = 'gm-tablet';

/**
 * Fights of five rounds, each followed by a week of days and a patching up that leaves the scars.
 * In a party, each player's phone writes their hits and turns, and the GM's tablet the rest.
 */
export async function playCampaign(size: number, isParty: boolean): Promise<Entry[]> {
  const system = await loadSystem('lethal');
  const die = seededDie(1);
  const entries: Entry[] = [];
  const names = isParty ? NAMES : NAMES.slice(0, 1);
  const logs = names.map(sheetOf);
  const view = (log: string) => characterView(tableNow(), log)!;
  useStore.setState({ snapshots: {}, device: GM });

  function write(...newEntries: NewEntry[]) {
    for (const pending of commandOf('', newEntries).pending) {
      const before =
        useStore.getState().snapshots[pending.log] ?? snapshotOf(pending.log, system, []);
      const entry = {
        ...numbered(tableNow(), pending, before, 0),
        time: 1.7e12 + entries.length * 1000,
      };
      const after = advance(before, system, entry);
      if (!after) throw new Error(`“${entry.summary}” does not follow the entries before it.`);
      entries.push(entry);
      useStore.setState(showSnapshots([{ ...after, build: '' }]));
    }
  }

  /** A result that kills is rolled again, and then dropped. */
  function play(log: string, action: string, input: Data = {}, when: Circumstances = {}) {
    if (!mayTake(view(log), { action })) return;
    const request = requestOn(tableNow(), view(log), action, input, when);
    for (let tries = 0; tries < 5; tries++) {
      const result = playUnattended(request.action, request.situation, input, die);
      if (!result.sheet.dead) return write(entryOf(request, result));
    }
  }

  function patchUp(log: string, keepsScars: boolean) {
    const { sheet } = view(log).character;
    const patched = { ...system.samples[0]!.sheet, ...(keepsScars && { scars: sheet.scars! }) };
    const effects = effectsByHand(system, sheet, patched);
    write({ log, content: { summary: 'Sheet edited', effects, mark: 'by hand' } });
  }

  function fight() {
    if (isParty) write(...fightStartEntries(tableNow(), PARTY));
    for (let round = 1; round <= ROUNDS; round++) {
      for (const log of logs) {
        if (isParty) useStore.setState({ device: `phone-${view(log).character.name}` });
        const hit = { location: LOCATIONS[die(7) - 1]!, damage: 4 + die(7) };
        if (die(2) === 1) play(log, 'hit', hit, { inFight: true });
        play(log, 'endTurn');
        useStore.setState({ device: GM });
      }
      for (const log of logs) play(log, 'endRound', {}, isParty ? { round } : {});
      const next = amendment(PARTY, `Round ${round} ended`, {});
      next.content.effects = [['set', ['fight', 'round'], round + 1]];
      if (isParty) write({ ...next, step: 'round' });
    }
    for (const log of logs) play(log, 'endFight');
    if (isParty) write(...fightEndEntries(tableNow(), PARTY, false));
  }

  function rest() {
    for (let day = 0; day < DAYS; day++) {
      for (const log of logs) play(log, 'passDays', { days: 1 });
      const content = { summary: 'A day passed', effects: [['add', ['days'], 1]] };
      if (isParty) write({ log: PARTY, content } as NewEntry);
    }
  }

  if (isParty) write(amendment(PARTY, 'Created', { name: 'The Sump Job', present: true, gm: GM }));
  for (const name of names) {
    const character = { name, sheet: system.samples[0]!.sheet, ...(isParty && { party: PARTY }) };
    write(creationEntry(sheetOf(name), system, character));
  }
  while (entries.length < size) {
    fight();
    rest();
    // Every campaign ends on the same unhurt sheets, so that all that differs is its length.
    const isLast = entries.length + logs.length >= size;
    for (const log of logs) patchUp(log, !isLast);
  }
  return entries;
}

/** The path of a backup of about this many entries. `BENCH_CAMPAIGNS` names a folder to keep them in. */
export async function campaignFile(scratch: string, size: number, of: 'party' | 'character') {
  const folder = process.env.BENCH_CAMPAIGNS ?? scratch;
  const file = join(folder, `${of}-${size}.txt`);
  if (existsSync(file)) return file;
  const entries = await playCampaign(size, of === 'party');
  const own = [of === 'party' ? PARTY : sheetOf('Evan')];
  const about = { madeAt: Date.now(), own, rules: {}, snapshots: [] };
  mkdirSync(folder, { recursive: true });
  writeFileSync(file, [...writeBackup({ kind: 'backup', ...about, entries })].join(''));
  return file;
}

// Plays a little of every system, and saves the database, a backup and the sheets that they give:
//   npx tsx tests/files/freeze.ts VERSION
// Run it once for each release. What it wrote for an earlier one is never changed.
import 'fake-indexeddb/auto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { playUnattended } from '../../src/engine/play-action';
import { database } from '../../src/store/storage/database';
import { mapValues, type Data } from '../../src/engine/fields';
import { seededDie } from '../../src/engine/seeded';
import { writeBackup } from '../../src/files/backup';
import { gatherBackup } from '../../src/store/commands/backup/export';
import { changeRules } from '../../src/store/commands/rules';
import { setDeleted } from '../../src/store/commands/characters';
import { createSample } from '../../src/store/commands/new-character';
import { save } from '../../src/store/storage/save';
import { saveNotes } from '../../src/store/commands/parties';
import { createSampleParty } from '../../src/store/commands/board/sample-party';
import { openStore } from '../../src/store/storage/start';
import { tableNow, useStore } from '../../src/store/state';
import { undo } from '../../src/store/commands/undo';
import { DEFAULT_SYSTEM, loadSystem, registry } from '../../src/systems/registry';
import { foesOf, newFoeEntries } from '../../src/table/foes';
import { entryOf, requestOn } from '../../src/table/requests';
import { characterView, membersOf } from '../../src/table/views';

const [version] = process.argv.slice(2);
if (!version) throw new Error('Name the version: npx tsx tests/files/freeze.ts 0.1.0');
const folder = new URL(`../fixtures/${version}/`, import.meta.url);
mkdirSync(new URL('..', folder), { recursive: true });
// Fails if this version has been frozen already.
mkdirSync(folder);
const die = seededDie(1);

async function act(log: string, action: string, input: Data = {}) {
  const request = requestOn(tableNow(), characterView(tableNow(), log)!, action, input);
  await save(request.action.label, [
    entryOf(request, playUnattended(request.action, request.situation, input, die)),
  ]);
}

/** Puts `size` wherever the system's pad needs a number. */
function hit(log: string, size: number) {
  const { fields } = characterView(tableNow(), log)!.system.actions.hit.input;
  const input = mapValues(fields, (field) =>
    field.kind === 'amount' || (field.kind === 'integer' && field.required) ? size : field.initial,
  );
  return act(log, 'hit', input);
}

async function playAlone(systemId: string) {
  const log = (await createSample(systemId))!;
  for (const size of [6, 11, 9]) await hit(log, size);
  await undo((other) => other === log);
  await act(log, 'endRound');
}

async function playTogether() {
  const system = await loadSystem(DEFAULT_SYSTEM);
  const party = (await createSampleParty(DEFAULT_SYSTEM))!;
  const [hurt, deleted] = membersOf(tableNow(), party) as [string, string];
  const { rules } = characterView(tableNow(), hurt)!;
  await changeRules(party, 'House rules', {
    ...rules,
    options: { ...rules.options, armourWear: false },
  });
  await save(
    'Foes',
    newFoeEntries(tableNow(), party, system, { name: 'Ganger', count: 3, input: {} }),
  );
  await saveNotes(party, 'The informant lies.');
  await hit(foesOf(tableNow(), party)[0]!, 12);
  await hit(hurt, 14);
  await setDeleted(deleted, true);
}

/** In IndexedDB's own terms, so that a later version must open it with its own upgrades. */
async function dump() {
  const raw = database.backendDB();
  const stores = database.tables.map(async (table) => {
    const store = raw.transaction(table.name).objectStore(table.name);
    const indexes = [...store.indexNames].map((name) => ({
      name,
      keyPath: store.index(name).keyPath,
    }));
    return { name: table.name, keyPath: store.keyPath, indexes, rows: await table.toArray() };
  });
  return { name: raw.name, version: raw.version, stores: await Promise.all(stores) };
}

await openStore();
for (const systemId in registry) await playAlone(systemId);
await playTogether();
await database.snapshots.toCollection().modify({ build: version });

const write = (name: string, text: string) => writeFileSync(new URL(name, folder), text);
write('database.json', JSON.stringify(await dump()));
write('backup.json', [...writeBackup((await gatherBackup()).backup)].join(''));
write(
  'records.json',
  JSON.stringify(mapValues(useStore.getState().snapshots, ({ record }) => record)),
);
// The channel to other tabs would keep the process alive.
process.exit();

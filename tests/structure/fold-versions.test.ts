import { appendFileSync, cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { foldVersions } from '../../scripts/fold-versions';
import { registry } from '../../src/systems/registry';

const source = mkdtempSync(join(tmpdir(), 'fleshwound-source-'));
cpSync('src', source, { recursive: true });
afterAll(() => rmSync(source, { recursive: true }));
const before = await foldVersions(source);

const CODE = '\nexport const added = 1;';
const ALL = ['', ...Object.keys(registry)].toSorted();

test.each([
  ['screens/sheet/SheetScreen.tsx', CODE, []],
  ['systems/lethal/guide.ts', CODE, []],
  ['systems/lethal/samples.ts', CODE, []],
  ['log/fold/index.ts', '\n// A comment.\nexport type Added = 1;', []],
  ['systems/lethal/rules/hit.ts', CODE, ['lethal']],
  ['systems/wfrp/sheet.ts', CODE, ['wfrp']],
  ['log/timeline.ts', CODE, ALL],
  ['engine/effects.ts', CODE, ALL],
])('a change to %s (%j) has these systems’ logs folded again: %j', async (path, added, systems) => {
  const file = join(source, path);
  const original = readFileSync(file);
  appendFileSync(file, added);
  const after = await foldVersions(source);
  writeFileSync(file, original);
  expect(ALL.filter((id) => after[id] !== before[id])).toEqual(systems);
});

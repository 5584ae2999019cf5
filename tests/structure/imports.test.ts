import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';

/** A folder in src/, a line written in it, and part of what the linter must say. */
const REFUSED = [
  ['engine', `import '../systems/registry'`, 'engine is below systems'],
  ['systems', `import '../log/ids'`, 'systems is below log'],
  ['log', `import '../store/state'`, 'log is below store'],
  ['table', `import '../store/state'`, 'table is below store'],
  ['table', `import 'nanoid'`, 'table is pure'],
  ['table/turns', `Date.now()`, 'Date'],
  ['input', `import '../files/backup'`, 'input is below files'],
  ['files/foundry', `import '../../sync/gate'`, 'files is below sync'],
  ['device', `import '../store/state'`, 'device is below store'],
  ['store', `import './storage/save'`, 'store is below store/storage'],
  ['store/storage', `import '../queries/events'`, 'store/storage is below store/queries'],
  ['store/queries', `import '../commands/undo'`, 'store/queries is below store/commands'],
  ['store/commands/board', `import '../../../sync/news'`, 'store/commands is below sync'],
  ['sync', `import '../ui/Toast'`, 'sync is below ui'],
  ['ui', `import '../widgets/paths'`, 'ui is below widgets'],
  ['widgets', `export * from '../screens/home/HomeScreen'`, 'widgets is below screens'],
  ['screens/home', `void import('../../app/App')`, 'screens is below app'],
  ['app', `import '../server/host'`, 'app is below server'],
  ['unheard-of', `import '../engine/dice'`, 'a layer in lint/imports.js'],
  ['server', `import '../store/state'`, 'only the relay’s protocol'],
  ['ui', `import type { Status } from '../engine/status'`, 'nothing of the game'],
  ['screens/sheet/history', `import '../../board/Card'`, 'Only the router'],
  ['app', `import '../screens/board/Card'`, 'Only the router'],
  ['screens/board', `import '../../store/storage/save'`, 'through commands and queries'],
  ['widgets/pad', `void import('../../store/storage/logs')`, 'through commands and queries'],
  [
    'widgets/pad',
    `import { playAction as play } from '../../engine/play-action'`,
    'Only the store runs',
  ],
  ['screens/board', `import * as rules from '../../engine/play-action'`, 'Only the store runs'],
  ['screens/board', `export { creation } from '../../log/content'`, 'Only the store runs'],
  ['app', `import { entryOf } from '../table/requests'`, 'Only the store runs'],
  ['systems/fudge', `import '../lethal/sheet'`, 'its own folder'],
  ['systems/fudge/rules', `import '../../registry'`, 'its own folder'],
  ['systems/fudge', `import 'dequal'`, 'its own folder'],
  ['log', `import 'react'`, 'log is pure'],
  ['screens/home', `import 'dexie'`, 'use Dexie'],
  ['sync', `import 'node:fs'`, 'runs in Node'],
  ['engine', `Math.random()`, 'Math.random'],
  ['log', `Date.now()`, 'Date'],
];

const ALLOWED = [
  ['systems/fudge/rules', `import '../../../engine/dice'; import '../sheet'`],
  ['systems', `void import('./fudge')`],
  ['store/commands/board', `import '../../storage/save'`],
  ['screens/sheet', `import './history/LogTab'; import '../../store/commands/undo'`],
  ['widgets/pad', `import type { Result } from '../../engine/play-action'`],
];

const project = mkdtempSync(join(tmpdir(), 'fleshwound-lint-'));
const cases = [...REFUSED, ...ALLOWED];
const fileOf = (sample: string[]) => `src/${sample[0]}/sample${cases.indexOf(sample)}.ts`;
let diagnostics: { filename: string; message: string; code: string }[];

beforeAll(() => {
  for (const path of ['.oxlintrc.json', 'lint', 'package.json']) {
    cpSync(path, join(project, path), { recursive: true });
  }
  for (const sample of cases) {
    const path = join(project, fileOf(sample));
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, sample[1]);
  }
  for (const [name, other] of ['ab', 'ba']) {
    writeFileSync(
      join(project, `src/engine/${name}.ts`),
      `import type { T } from './${other}'; export type T2 = T;`,
    );
  }
  const linter = [resolve('node_modules/oxlint/bin/oxlint'), '--format=json', 'src'];
  const { stdout } = spawnSync(process.execPath, linter, { cwd: project, encoding: 'utf8' });
  diagnostics = JSON.parse(stdout).diagnostics;
});
afterAll(() => rmSync(project, { recursive: true }));

function complaintsAbout(sample: string[]) {
  return diagnostics
    .filter(({ filename }) => filename.replaceAll('\\', '/') === fileOf(sample))
    .filter(({ code }) => /layers|restricted/.test(code))
    .map(({ message }) => message);
}

test('the linter refuses files that import each other, even for a type', () => {
  const circles = diagnostics.filter(({ code }) => code.includes('no-cycle'));
  expect(circles.map(({ filename }) => basename(filename)).sort()).toEqual(['a.ts', 'b.ts']);
});

for (const sample of REFUSED) {
  test(`the linter refuses, in ${sample[0]}: ${sample[1]}`, () => {
    expect(complaintsAbout(sample)).toEqual([expect.stringContaining(sample[2])]);
  });
}

for (const sample of ALLOWED) {
  test(`the linter allows, in ${sample[0]}: ${sample[1]}`, () => {
    expect(complaintsAbout(sample)).toEqual([]);
  });
}

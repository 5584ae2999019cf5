import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { modules } from './source';

const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
const dependencies = Object.keys(manifest.dependencies);

test('`dependencies` names exactly the packages that ship', () => {
  const styles = readFileSync('src/ui/theme.css', 'utf8');
  const shipped = new Set([
    ...modules.flatMap(({ packages }) => packages),
    ...(styles.match(/@fontsource\/[\w-]+/g) ?? []),
    // The offline plugin imports it on the app's behalf.
    'workbox-window',
  ]);
  expect(dependencies.toSorted()).toEqual([...shipped].sort());
});

test('all of them are packed with the command, so that it installs with no network', () => {
  // `npm install NAME` writes `true` out as a list.
  expect([true, dependencies]).toContainEqual(manifest.bundleDependencies);
});

test.each([
  ['18.20.4', false],
  ['20.18.3', false],
  ['20.19.0', true],
  ['21.7.3', false],
  ['22.11.0', false],
  ['22.12.0', true],
  ['24.0.0', true],
])('Node %s may build: %s', (version, isAllowed) => {
  const pretend = `Object.defineProperty(process.versions, 'node', { value: '${version}' });`;
  const { status, stderr } = spawnSync(
    process.execPath,
    ['-e', `${pretend} import('./scripts/check-node.js')`],
    { encoding: 'utf8' },
  );
  expect(status).toBe(isAllowed ? 0 : 1);
  expect(stderr.includes(`cannot be built with Node ${version}`)).toBe(!isAllowed);
});

test('the Node range is the one that the build tool asks for', () => {
  const vite = JSON.parse(readFileSync('node_modules/vite/package.json', 'utf8'));
  expect(manifest.engines.node).toBe(vite.engines.node);
});

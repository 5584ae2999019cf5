import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { BATCH_KINDS } from '../../src/widgets/runs/batch-kinds';

test('every kind of batch can be brought back after a reload', () => {
  const defined = readdirSync('src', { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.tsx?$/.test(file))
    .flatMap((file) => [
      ...readFileSync(`src/${file}`, 'utf8').matchAll(
        /export const \w+ = defineBatch\(\s*'(\w+)'/g,
      ),
    ])
    .map(([, kind]) => kind);
  expect(defined).toContain('action');
  expect(BATCH_KINDS.map(({ kind }) => kind).sort()).toEqual(defined.sort());
});

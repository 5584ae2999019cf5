/**
 * Names the code that folds each system's logs. A device folds its logs again after an update only
 * where that name has changed, so an update to the screens or to a guide costs it nothing.
 */
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { parseSync, transformWithOxc, minifySync } from 'vite';

/** A system lists these, but no rule reads them. Its status is not among them, since some rules do. */
const NOT_RULES = new Set(['./samples']);

/** A module as it runs, without its types, comments or layout, and the modules that it imports. */
async function readModule(file: string): Promise<{ code: string; imports: string[] }> {
  const { code } = await transformWithOxc(readFileSync(file, 'utf8'), file);
  const { staticImports, staticExports } = parseSync(`${file}.js`, code).module;
  const requests = [...staticImports, ...staticExports.flatMap(({ entries }) => entries)];
  const imports = requests
    .map(({ moduleRequest }) => moduleRequest?.value ?? '')
    .filter((path) => path.startsWith('.'))
    .filter((path) => !(basename(file) === 'index.ts' && NOT_RULES.has(path)))
    .map((path) => join(dirname(file), path))
    .map((path) => (existsSync(`${path}.ts`) ? `${path}.ts` : join(path, 'index.ts')));
  return { code: minifySync(`${file}.js`, code).code, imports };
}

/** A fold cannot wait, so it runs nothing that is loaded by `import()`, such as a guide. */
async function hashWithImports(roots: string[]): Promise<string> {
  const hash = createHash('sha256');
  const files = new Set(roots);
  for (const file of files) {
    const { code, imports } = await readModule(file);
    hash.update(code);
    for (const imported of imports) files.add(imported);
  }
  return hash.digest('hex').slice(0, 12);
}

/** By system. The name '' is for logs of a system that this version does not have. */
export async function foldVersions(source = 'src'): Promise<Record<string, string>> {
  const shared = await hashWithImports([join(source, 'store/storage/snapshots.ts')]);
  const versions: Record<string, string> = { '': shared };
  for (const id of readdirSync(join(source, 'systems'))) {
    const index = join(source, 'systems', id, 'index.ts');
    if (existsSync(index)) versions[id] = shared + (await hashWithImports([index]));
  }
  return versions;
}

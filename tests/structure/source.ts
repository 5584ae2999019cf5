import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { posix, sep } from 'node:path';

const IMPORT = /(?:^import |^(?:import|export|\})[^'\n]* from |\bimport\()'([^']+)'/gm;

/** Every module in src/, with the folders and the packages that it imports. */
export const modules = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .filter((name) => /\.(tsx?|js)$/.test(name))
  .map((name) => {
    const path = posix.join('src', name.replaceAll(sep, '/'));
    const folder = posix.dirname(path);
    const sources = [...readFileSync(path, 'utf8').matchAll(IMPORT)].map(([, source]) => source);
    const folders = sources
      .filter((source) => source.startsWith('.'))
      .map((source) => posix.join(folder, source))
      .map((target) => (existsSync(`${target}/index.ts`) ? target : posix.dirname(target)));
    const packages = sources.flatMap(
      (source) => /^(@[\w-]+\/)?[\w-]+(?=\/|$)/.exec(source)?.[0] ?? [],
    );
    return { path, folder, folders, packages };
  });

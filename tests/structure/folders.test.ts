import { expect, test } from 'vitest';
import { modules } from './source';

const MOST_FILES = 22;

/** Each circle of imports that a walk through the folders meets, written out. */
function circlesIn(imports: string[][]) {
  const circles: string[] = [];
  const walked = new Set<string>();
  function walk(folder: string, trail: string[]) {
    if (trail.includes(folder)) {
      circles.push([...trail.slice(trail.indexOf(folder)), folder].join(' → '));
    }
    if (walked.has(folder)) return;
    walked.add(folder);
    const next = imports.filter(([from, to]) => from === folder && to !== folder);
    for (const to of new Set(next.map((pair) => pair[1]))) walk(to, [...trail, folder]);
  }
  for (const [from] of imports) walk(from, []);
  return circles;
}

test('a circle is found, however long', () => {
  const pairs = (text: string) => text.split(' ').map((pair) => pair.split(''));
  expect(circlesIn(pairs('ab ac bc cc'))).toEqual([]);
  expect(circlesIn(pairs('ab bc cd db'))).toEqual(['b → c → d → b']);
});

test('no folders import each other in a circle', () => {
  // A system's rules and data refer to its sheet, and its index gathers them: it is one unit.
  const unit = (folder: string) => /^src\/systems\/[^/]+/.exec(folder)?.[0] ?? folder;
  const imports = modules.flatMap(({ folder, folders }) =>
    folders.map((to) => [unit(folder), unit(to)]),
  );
  expect(imports).toContainEqual(['src/log', 'src/engine']);
  expect(circlesIn(imports)).toEqual([]);
});

test(`no folder holds more than ${MOST_FILES} modules`, () => {
  const crowded = [...new Set(modules.map(({ folder }) => folder))].filter(
    (name) => modules.filter(({ folder }) => folder === name).length > MOST_FILES,
  );
  expect(crowded).toEqual([]);
});

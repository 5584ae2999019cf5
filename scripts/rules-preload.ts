/**
 * Has the page fetch the last used system's rules while the main script loads. Otherwise they are
 * asked for only once it has run, and the files that they import only after that.
 */
import type { Plugin, Rolldown } from 'vite';

/** By system: its own file, and those that it imports and the main script does not hold. */
function filesOfRules(bundle: Rolldown.OutputBundle): Record<string, string[]> {
  const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
  const rules: Record<string, string[]> = {};
  for (const chunk of chunks) {
    const id = chunk.moduleIds.flatMap(
      (path) => /\/systems\/(\w+)\/index\.ts$/.exec(path)?.[1] ?? [],
    )[0];
    if (!id) continue;
    const needed = new Set([chunk]);
    for (const { imports } of needed) {
      for (const other of chunks) {
        if (imports.includes(other.fileName) && !other.isEntry) needed.add(other);
      }
    }
    rules[id] = [...needed].map(({ fileName }) => `./${fileName}`);
  }
  return rules;
}

/** src/device/last-system.ts keeps the hint. */
const scriptFor = (rules: Record<string, string[]>): string => `<script>
      try {
        for (const href of ${JSON.stringify(rules)}[localStorage.getItem('fleshwound.system')] || []) {
          document.head.append(Object.assign(document.createElement('link'), { rel: 'modulepreload', href }));
        }
      } catch {}
    </script>`;

export const rulesPreload: Plugin = {
  name: 'rules-preload',
  apply: 'build',
  transformIndexHtml: {
    order: 'post',
    // After the main script, which is needed first, and before the style sheet, which it would wait for.
    handler: (page, { bundle = {} }) =>
      page.replace(
        '<link rel="stylesheet"',
        (link) => `${scriptFor(filesOfRules(bundle))}\n    ${link}`,
      ),
  },
};

/** Has the page begin on all that a start waits for at once, before the main script has arrived. */
import { build, type Plugin, type Rolldown } from 'vite';
import { OLDEST_BROWSERS } from './older-browsers.ts';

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

async function inlineScript(bundle: Rolldown.OutputBundle): Promise<string> {
  const { output } = (await build({
    configFile: false,
    logLevel: 'error',
    define: { FILES_OF_RULES: JSON.stringify(filesOfRules(bundle)) },
    build: {
      target: OLDEST_BROWSERS,
      write: false,
      rolldownOptions: { input: 'src/head-start.ts', output: { format: 'iife' } },
    },
  })) as Rolldown.RolldownOutput;
  return `<script>${output[0].code.trim()}</script>`;
}

/** The main script first, since on a slow network the others share the line with it. */
function preloads(bundle: Rolldown.OutputBundle, main: Rolldown.OutputChunk): string[] {
  const link = (how: string, file: string): string => `<link ${how} crossorigin href="./${file}">`;
  return [
    link('rel="modulepreload"', main.fileName),
    ...[...(main.viteMetadata?.importedCss ?? [])].map((file) =>
      link('rel="preload" as="style"', file),
    ),
    ...Object.keys(bundle)
      .filter((file) => file.endsWith('.woff2'))
      .map((file) => link('rel="preload" as="font"', file)),
  ];
}

export const headStart: Plugin = {
  name: 'head-start',
  apply: 'build',
  transformIndexHtml: {
    order: 'post',
    async handler(page, { bundle = {}, chunk }) {
      const tags = [...(chunk ? preloads(bundle, chunk) : []), await inlineScript(bundle)];
      return page.replace(/<meta charset.*?>/, (charset) => [charset, ...tags].join('\n    '));
    },
  },
};

// Makes today's Chromium lack whatever iOS 15.4 or Chrome 100 lacks, going by MDN's tables.
import { createRequire } from 'node:module';
import type { BrowserContext } from '@playwright/test';

const { api, javascript, css } = createRequire(import.meta.url)('@mdn/browser-compat-data');
const OLDEST = { safari_ios: 15.4, chrome_android: 100 };

/** Whether it came to either browser after our oldest version. What never came is tested for anyway. */
function isNewer(feature: any) {
  return Object.entries(OLDEST).some(([browser, oldest]) => {
    const versions = [feature.__compat?.support[browser] ?? []]
      .flat()
      .filter((support) => !support.flags && !support.prefix && !support.alternative_name)
      .map(({ version_added }) => Number.parseFloat(String(version_added).replace('≤', '')));
    return versions.length > 0 && Math.min(...versions) > oldest;
  });
}

/** Such as `['Array', 'toSorted']`, or `['CompressionStream']` for a whole interface. */
function newerBuiltIns() {
  return Object.entries<any>({ ...api, ...javascript.builtins }).flatMap(([name, feature]) => {
    if (isNewer(feature)) return [[name]];
    const members = Object.keys(feature).filter((member) => isNewer(feature[member]));
    return members.map((member) => [name, member.replace(/_static$/, '')]);
  });
}

function removeBuiltIns(paths: string[][]) {
  const global = globalThis as any;
  for (const [name, member] of paths) {
    if (!member) Reflect.deleteProperty(global, name);
    else if (name === 'Window') Reflect.deleteProperty(global, member);
    else if (member !== name)
      for (const owner of [global[name], global[name]?.prototype])
        Reflect.deleteProperty(Object(owner), member);
  }
}

/** Misspells the newer parts of a style sheet, so that the browser skips them as an old one would. */
function withoutNewerStyles(styles: string) {
  const properties = Object.keys(css.properties).filter((name) => isNewer(css.properties[name]));
  return styles
    .replace(new RegExp(`(?<=[{;(])(${properties.join('|')}):`, 'g'), 'unknown-$1:')
    .replace(/(?<![\w\\-])(color-mix|oklch|oklab|light-dark)\(/g, 'unknown(')
    .replace(/(?<!\\):has\(/g, ':unknown(')
    .replace(/(?<=[:(, ][\d.]+)([dsl]v[hw]|lh|cq[wihb])\b/g, 'unknown')
    .replace(/@container|@starting-style/g, '@unknown')
    .replace(/\((width|height)[<>]/g, '(unknown>');
}

/** Needs `serviceWorkers: 'block'`, or the style sheets would come from the cache unchanged. */
export async function makeOld(context: BrowserContext) {
  await context.addInitScript(removeBuiltIns, newerBuiltIns());
  // A worker has globals of its own, which no init script reaches.
  await context.route('**/assets/worker-*.js', async (route) => {
    const response = await route.fetch();
    const removal = `(${removeBuiltIns.toString()})(${JSON.stringify(newerBuiltIns())});`;
    await route.fulfill({ response, body: removal + (await response.text()) });
  });
  await context.route('**/*.css', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: withoutNewerStyles(await response.text()) });
  });
}

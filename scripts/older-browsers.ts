/** What the build does so that the app runs on the old phones and tablets that many groups own. */
import { readFileSync } from 'node:fs';
import type { Container, Declaration, Plugin } from 'postcss';
import type { Plugin as VitePlugin } from 'vite';

/** index.html turns away anything older. */
export const OLDEST_BROWSERS = ['ios15.4', 'safari15.4', 'chrome100', 'firefox125'];

export const arrayMethods: VitePlugin = {
  name: 'array-methods',
  transformIndexHtml: (page) =>
    page.replace(
      '<!-- array methods -->',
      () => `<script>${readFileSync('src/device/array-methods.js', 'utf8')}</script>`,
    ),
};

const TINT = /color-mix\(in oklab, var\((--[\w-]+)\) ([\d.]+%), transparent\)/;

const TINTS = new RegExp(TINT, 'g');

function aliasOf({ value }: Declaration): string | undefined {
  return /^var\((--[\w-]+)\)$/.exec(value)?.[1];
}

/** Gives a theme colour a twin, such as `--ink-rgb: 243 237 226`, from which a tint can be made. */
function addChannels(colour: Declaration): void {
  const alias = aliasOf(colour);
  const hex = /^#([\da-f]{3}|[\da-f]{6})$/i.exec(colour.value)?.[1];
  const pairs = hex?.length === 3 ? hex.replace(/./g, '$&$&') : hex;
  const channels = pairs?.match(/../g)?.map((pair) => Number.parseInt(pair, 16));
  const value = alias ? `var(${alias}-rgb)` : channels?.join(' ');
  if (value) colour.cloneAfter({ prop: `${colour.prop}-rgb`, value });
}

/** Tailwind 4 writes for Safari 16.4 and Chrome 111. Vite lowers its syntax, and this the rest. */
export const olderStyles: Plugin = {
  postcssPlugin: 'older-styles',
  Once(sheet, { AtRule, Rule }) {
    /** Follows `modern` with a stand-in, for the browsers that lack a feature. */
    function orElse(modern: Container, feature: string, standIn: Container): void {
      const guard = new AtRule({
        name: 'supports',
        params: `not (${feature})`,
        source: modern.source,
      });
      modern.after(guard.append(standIn));
    }

    // The set grows as it is walked, by the colours that a tinted one stands for.
    const tinted = new Set([...sheet.toString().matchAll(TINTS)].map(([, name]) => name as string));
    for (const name of tinted) {
      sheet.walkDecls(name, (colour) => {
        const alias = aliasOf(colour);
        if (alias) tinted.add(alias);
        addChannels(colour);
      });
    }

    // Tailwind's own fallback for a faint tint is the solid colour, on which text cannot be read.
    sheet.walkAtRules('supports', (guard) => {
      if (!guard.params.includes('color-mix') || !TINT.test(guard.toString())) return;
      guard.replaceValues(TINTS, 'rgb(var($1-rgb) / $2)');
      guard.replaceWith(guard.nodes ?? []);
    });

    // With no container queries, a container is taken to be the screen less its margins.
    sheet.walkAtRules('container', (query) => {
      const rems = /width\s*(?:>=|:)\s*([\d.]+)rem/.exec(query.params)?.[1];
      if (!rems) return;
      const standIn = query.clone({ name: 'media', params: `(min-width: ${Number(rems) + 2}rem)` });
      orElse(query, 'container-type: inline-size', standIn);
    });

    sheet.walkDecls((declaration) => {
      const { prop, value, parent } = declaration;
      const inOlderUnits = value.replace(/(?<=\d)(?:[ds]v|cq)([hw])\b/g, 'v$1');
      if (inOlderUnits !== value) declaration.cloneBefore({ value: inOlderUnits });
      // Chrome has these as properties of their own only since 104.
      if (/^(translate|scale|rotate)$/.test(prop) && parent instanceof Rule) {
        if (parent.parent instanceof AtRule && parent.parent.name === 'keyframes') return;
        const transform = {
          prop: 'transform',
          value: `${prop}(${value.replace(/ |(?<=\))(?=var)/, ',')})`,
        };
        orElse(
          parent,
          `${prop}: none`,
          parent.clone().removeAll().append(declaration.clone(transform)),
        );
      }
    });
  },
};

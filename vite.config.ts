import { fileURLToPath } from 'node:url';
import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig, type ViteUserConfig } from 'vitest/config';
import { foldVersions } from './scripts/fold-versions.ts';
import { arrayMethods, OLDEST_BROWSERS, olderStyles } from './scripts/older-browsers.ts';
import { contentSecurityPolicy } from './src/server/policy.ts';

const BACKGROUND = '#121110';
const LICENSES = { fileName: 'licenses.txt' };

/** Tells the app which code folds its logs: see src/store/storage/snapshots.ts. */
const foldStamp: Plugin = {
  name: 'fold-versions',
  apply: () => !process.env.VITEST,
  config: async () => ({
    define: { 'import.meta.env.VITE_FOLD_VERSIONS': JSON.stringify(await foldVersions()) },
  }),
};

/** A static host sends no headers of ours, so the page carries its own policy. */
const policyTag: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: {
    order: 'post',
    handler: (page) =>
      page.replace(
        '<script',
        `<meta http-equiv="Content-Security-Policy" content="${contentSecurityPolicy(page)}" />\n    $&`,
      ),
  },
};

const offline = VitePWA({
  registerType: 'prompt',
  injectRegister: false,
  includeManifestIcons: false,
  workbox: {
    globPatterns: ['**/*.{html,js,css,woff2,svg,png}'],
    // Only the browser's offer to install shows these.
    globIgnores: ['screenshots/*'],
    // The first visit's tab must also find its lazy screens once the network has gone.
    clientsClaim: true,
    // A tab left open through an update finds its screens here: see src/device/update.ts.
    runtimeCaching: [
      {
        urlPattern: /\/assets\/[^/]+$/,
        handler: 'CacheFirst',
        options: { cacheName: 'earlier-builds' },
      },
    ],
  },
  manifest: {
    // An id is a path on the host, wherever the app is. `./` would claim to be the host's own app.
    id: '/fleshwound/',
    name: 'Fleshwound',
    short_name: 'Fleshwound',
    description: 'Detailed tabletop injury rules, faster than paper.',
    display: 'standalone',
    background_color: BACKGROUND,
    theme_color: BACKGROUND,
    categories: ['games', 'utilities'],
    icons: [
      { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
      { src: 'icon-maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
    screenshots: [
      { name: 'sheet', sizes: '390x844', form_factor: 'narrow', label: 'A character’s sheet' },
      { name: 'hit', sizes: '390x844', form_factor: 'narrow', label: 'A hit, with its odds' },
      { name: 'board', sizes: '1180x820', form_factor: 'wide', label: 'The GM’s board' },
    ].map(({ name, ...rest }) => ({ src: `screenshots/${name}.png`, type: 'image/png', ...rest })),
  },
});

/** These keep no state in modules, so their files share a process and load the rules once. */
const PURE_TESTS = 'tests/{cases,docs,engine,log,merging,systems,table}/**/*.test.ts';

const app: ViteUserConfig = {
  base: './',
  plugins: [react(), tailwindcss(), arrayMethods, foldStamp, policyTag, offline],
  // The router brings its own copy of a hook that React now has.
  resolve: { alias: { 'use-sync-external-store/shim/index.js': 'react' } },
  css: { postcss: { plugins: [olderStyles] } },
  // The policy allows no inlined fonts or workers. Lazy screens come from the cache, so a list of
  // their files to preload would only weigh on the first one.
  build: {
    target: OLDEST_BROWSERS,
    assetsInlineLimit: 0,
    modulePreload: false,
    license: LICENSES,
    // tests/bench/size.ts measures the size against its goal.
    chunkSizeWarningLimit: 800,
  },
  // The worker loads each system's rules as it needs them.
  worker: { format: 'es' },
  test: {
    alias: { './spawn': fileURLToPath(new URL('tests/support/spawn.ts', import.meta.url)) },
    projects: [
      {
        extends: true,
        test: { name: 'pure', include: [PURE_TESTS], isolate: false, unstubGlobals: true },
      },
      {
        extends: true,
        test: { name: 'app', include: ['tests/**/*.test.ts'], exclude: [PURE_TESTS] },
      },
    ],
    testTimeout: 30_000,
    // The tests of sync mostly wait, so it takes three to keep two cores busy.
    maxWorkers: 3,
    tags: [{ name: 'long', description: 'Left to `npm run test:long`.', timeout: 300_000 }],
  },
};

const command: ViteUserConfig = {
  publicDir: false,
  // One file with no dependencies, so that the package installs on a laptop with no internet.
  ssr: { noExternal: true },
  build: { outDir: 'dist-server', target: 'node20', license: LICENSES },
};

export default defineConfig(({ isSsrBuild }) => (isSsrBuild ? command : app));

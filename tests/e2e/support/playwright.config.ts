import { defineConfig } from '@playwright/test';
import { shellOptions } from '../../support/chromium';
import { PHONE } from './devices';

/** Sweeps of every system or kind of device. Whatever guards against losing data stays out of this list. */
const LONG_FILES = [
  'foundry',
  'look',
  'tables',
  'phones',
  'prepare',
  'print',
  'recovery',
  'fudge',
  'hellcrashers',
  'twilight',
  'wfrp',
].map((name) => `${name}.spec.ts`);

export default defineConfig({
  testDir: '..',
  testMatch: '*.spec.ts',
  // `--grep @long` matches a project's name as it does a test's tag.
  projects: [
    { name: 'app', testIgnore: LONG_FILES },
    { name: '@long', testMatch: LONG_FILES },
  ],
  outputDir: '../../../test-results',
  globalSetup: './build.ts',
  forbidOnly: Boolean(process.env.CI),
  // Every test has its own port, storage and folders, so two files can run side by side.
  workers: 2,
  retries: 0,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  reporter: 'list',
  use: {
    ...PHONE,
    // A tap waits until its button has stopped moving.
    reducedMotion: 'reduce',
    launchOptions: shellOptions(['--host-resolver-rules=MAP *.test 127.0.0.1']),
    screenshot: 'only-on-failure',
    actionTimeout: 30_000,
  },
});

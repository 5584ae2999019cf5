import { defineConfig } from '@playwright/test';
import { shellOptions } from '../../support/chromium';
import { PHONE } from './devices';

/**
 * What lies beside the main job, and sweeps of every system or kind of device. Backups, sync,
 * history and whatever guards against losing data stay out of this list.
 */
const LONG_FILES = [
  'foundry',
  'look',
  'tables',
  'phones',
  'prepare',
  'print',
  'recovery',
  'report',
  'table-screen',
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
  // Every test has its own port, storage and folders, so files can run side by side. A page
  // often waits for its next frame, so it takes three to keep two cores busy.
  workers: 3,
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

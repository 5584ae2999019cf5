import { defineConfig } from '@playwright/test';
import { launchOptions } from '../../support/chromium';
import { PHONE } from './devices';

export default defineConfig({
  testDir: '..',
  testMatch: '*.spec.ts',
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
    launchOptions: launchOptions(),
    screenshot: 'only-on-failure',
    actionTimeout: 30_000,
  },
});

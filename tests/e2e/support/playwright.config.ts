import { defineConfig } from '@playwright/test';
import { launchOptions } from '../../support/chromium';
import { PHONE } from './devices';

export default defineConfig({
  testDir: '..',
  testMatch: '*.spec.ts',
  outputDir: '../../../test-results',
  globalSetup: './build.ts',
  forbidOnly: Boolean(process.env.CI),
  workers: 1,
  // Real cameras, links and killed browsers on a shared machine. A retried test is reported as flaky.
  retries: process.env.CI ? 1 : 0,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  reporter: 'list',
  use: { ...PHONE, launchOptions: launchOptions(), screenshot: 'only-on-failure' },
});

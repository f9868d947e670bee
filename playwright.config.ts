import { defineConfig } from '@playwright/test';
import { findBrowser } from './scripts/browsers.ts';

export default defineConfig({
  testDir: 'tests/browser',
  testMatch: '*.spec.{js,ts}',
  timeout: 180_000,
  expect: { timeout: 60_000 },
  workers: 2,
  fullyParallel: true,
  // A browser or its driver stalls now and then. A test that passes only at the second try is listed as flaky.
  retries: 1,
  forbidOnly: true,
  reporter: 'list',
  use: {
    actionTimeout: 60_000,
    // Only the tests of the service worker itself pay for its copy of the site.
    serviceWorkers: 'block',
    viewport: { width: 1360, height: 900 },
    // A page that is still scrolling would move from under a test's mouse.
    launchOptions: { executablePath: findBrowser('chromium'), args: ['--disable-smooth-scrolling'] },
  },
});

import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { canInstallPackages, findProgram, requirePackages } from './programs';

const SHELL = 'chromium-headless-shell';
export const CHROMIUM_PACKAGES = { chromium: 'chromium', [SHELL]: SHELL };

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const APPLICATIONS = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

/** Keeps the browser from calling home. */
const QUIET_FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

/** The Connect screen makes a WebRTC offer, which would otherwise announce itself on the network. */
export const NO_WEBRTC_TRAFFIC = '--webrtc-ip-handling-policy=disable_non_proxied_udp';

function findChromium() {
  const places = [...COMMANDS.map(findProgram), ...APPLICATIONS, chromium.executablePath()];
  return places.find((path) => path && existsSync(path));
}

function installChromium() {
  if (canInstallPackages()) requirePackages(CHROMIUM_PACKAGES);
  else execSync('npx playwright install --no-shell chromium', { stdio: 'inherit' });
  const installed = findChromium();
  if (!installed) throw new Error('No Chrome or Chromium was found. Set CHROME_PATH to one.');
  return installed;
}

/** Playwright's launch options for the browser that is here, which is installed if there is none. */
export function launchOptions(extraFlags: string[] = []) {
  return {
    executablePath: process.env.CHROME_PATH ?? findChromium() ?? installChromium(),
    args: [...QUIET_FLAGS, NO_WEBRTC_TRAFFIC, ...extraFlags],
  };
}

/** The same for Chromium's headless shell, if that is here. It opens a page for half the work, but cannot install an app. */
export function shellOptions(extraFlags: string[] = []) {
  const options = launchOptions(extraFlags);
  const shell = process.env.CHROME_PATH ? undefined : findProgram(SHELL);
  return { ...options, executablePath: shell ?? options.executablePath };
}

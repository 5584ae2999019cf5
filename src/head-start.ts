/**
 * Runs inside the page's head, where scripts/head-start.ts puts it. It has the database read and the
 * last used rules fetched while the main script is still on its way. Keep it small.
 */
import { lastSystem } from './device/last-system';
import { readFirstIfReady } from './store/storage/first-read';
import type { HeadStart } from './store/storage/start';
import { openTabLine } from './store/storage/tabs';

declare global {
  interface Window {
    /** Absent under `npm run dev`, where the app starts as well without it. */
    headStart?: HeadStart;
  }
}

/** By system: its own file, and those that it imports and the main script does not hold. */
declare const FILES_OF_RULES: Record<string, string[]>;

// The app reads again if this read fails, and can then say why.
window.headStart = { tabLine: openTabLine(), read: readFirstIfReady().catch(() => undefined) };

for (const href of FILES_OF_RULES[lastSystem()] ?? []) {
  document.head.append(
    Object.assign(document.createElement('link'), { rel: 'modulepreload', href }),
  );
}

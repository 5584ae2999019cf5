import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { watchForUpdates } from './device/update';
import { systemIdOf } from './log/ids';
import { resumeDeed } from './screens/hit/open-deed';
import { App } from './screens/shell/App';
import { lastPlace, readSetting } from './store/settings';
import { openStore } from './store/start';
import { headsOf } from './store/views';
import { isKnownSystem, loadSystem } from './systems/registry';
import './ui/theme.css';
import { currentTheme, showTheme } from './ui/theme';

async function start(): Promise<void> {
  await openStore();
  // Loaded before the first render, since React holds back a suspended screen for 300 ms.
  const system = systemIdOf(readSetting(lastPlace));
  if (isKnownSystem(system)) await loadSystem(system).catch(() => {});
  await resumeDeed();

  createRoot(document.querySelector('#root') as HTMLElement).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );

  showTheme(currentTheme());
  watchForUpdates();
  if (headsOf('party').length > 0) await (await import('./sync/resume')).resumeSharing();
}

void start();

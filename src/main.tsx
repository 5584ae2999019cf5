import { StrictMode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { startChoresOnceGm } from './app/gm-chores';
import { systemIdOf } from './log/ids';
import { App } from './app/App';
import { LongTask } from './app/LongTask';
import { resumeSharing } from './app/resume-sharing';
import { startingPath } from './app/Routes';
import { tellOfSettling } from './app/settling-news';
import { isGmOf } from './store/queries/devices';
import { lastPlace, readSetting } from './store/settings';
import { openStore } from './store/storage/start';
import { loadSystem } from './systems/registry';
import { afterPaint } from './device/after-paint';
import { go } from './ui/navigation';
import { resumeRuns } from './widgets/runs/resume';
import './app/app.css';

/** What is missing here is asked for again by the screen that needs it, which can say why it failed. */
function preload(...loads: unknown[]): Promise<unknown> {
  return Promise.allSettled(loads);
}

/** The table's screen, beside the GM's board. It leaves the chores and the phones to the board's tab. */
function isGmsWindow(): boolean {
  const [, screen, party = ''] = location.hash.split('/');
  return screen === 'screen' && isGmOf(party);
}

async function start(): Promise<void> {
  const root = createRoot(document.querySelector('#root') as HTMLElement);
  root.render(<LongTask />);
  // Text laid out before its font has come is laid out twice.
  const fonts = [...document.fonts].map((font) => font.load());
  await preload(openStore(), ...fonts);
  // Before the first render, since React holds back a suspended screen for 300 ms.
  await preload(loadSystem(systemIdOf(readSetting(lastPlace))), resumeRuns());
  if (location.hash === '') go(startingPath(), { replace: true });

  flushSync(() =>
    root.render(
      <StrictMode>
        <LongTask />
        <App />
      </StrictMode>,
    ),
  );

  afterPaint(() => {
    document.documentElement.classList.add('ornate');
    if (isGmsWindow()) return;
    tellOfSettling();
    // The chores come first, so that they hear of all that the phones send.
    void preload(startChoresOnceGm()).then(resumeSharing);
  });
}

void start();

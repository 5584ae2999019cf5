import { lazy, Suspense, useEffect, type ReactNode } from 'react';
import { Router, useLocation } from 'wouter';
import { useAppLocation } from '../ui/navigation';
import { Toasts } from '../ui/Toast';
import { LateActionHost } from './LateActionHost';
import { Boundary } from '../widgets/backup/Boundary';
import { systemIdOf } from '../log/ids';
import { useWorld } from '../widgets/worlds/use-world';
import { Routes } from './Routes';
import { StorageBanner } from './StorageBanner';

/** The offline copy is the whole app, and fetching it would slow the first screen's own files. */
const CHORES_WAIT_MS = 2000;
const Chores = lazy(() =>
  new Promise((resolve) => setTimeout(resolve, CHORES_WAIT_MS)).then(() => import('./Chores')),
);

export function App(): ReactNode {
  return (
    <Router hook={useAppLocation}>
      <div className="flex min-h-dvh flex-col *:w-full">
        <StorageBanner />
        <Boundary quiet>
          <Suspense>
            <Chores />
          </Suspense>
        </Boundary>
        <CurrentScreen />
      </div>
      <Toasts />
    </Router>
  );
}

function CurrentScreen(): ReactNode {
  const [path] = useLocation();
  useEffect(() => {
    scrollTo(0, 0);
  }, [path]);
  // A sheet's tabs are one screen. Any other change of address starts afresh, after a failure too.
  const screen = path.split('/').slice(0, 3).join('/');
  useWorld(systemIdOf(path.split('/')[2] ?? ''));
  return (
    <Boundary key={screen}>
      <Suspense>
        <Routes />
        <LateActionHost />
      </Suspense>
    </Boundary>
  );
}

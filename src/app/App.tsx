import { lazy, Suspense, useEffect, type ReactNode } from 'react';
import { Route, Router, Switch, useLocation } from 'wouter';
import { useAppLocation } from '../ui/navigation';
import { logIn } from '../widgets/paths';
import { ActionHost } from './ActionHost';
import { Boundary } from '../widgets/backup/Boundary';
import { systemIdOf, type LogId } from '../log/ids';
import { useWorld } from '../widgets/worlds/use-world';
import { Routes, TableScreen } from './Routes';
import { StorageBanner } from './StorageBanner';

/** The offline copy is the whole app, and fetching it would slow the first screen's own files. */
const CHORES_WAIT_MS = 2000;
const Chores = lazy(() =>
  new Promise((resolve) => setTimeout(resolve, CHORES_WAIT_MS)).then(() => import('./Chores')),
);

export function App(): ReactNode {
  return (
    <Router hook={useAppLocation}>
      <Switch>
        <Route path="/screen/:party">{({ party }) => <ScreenAlone party={party} />}</Route>
        <Route>
          <div className="flex min-h-dvh flex-col *:w-full">
            <StorageBanner />
            <Boundary quiet>
              <Suspense>
                <Chores />
              </Suspense>
            </Boundary>
            <CurrentScreen />
          </div>
        </Route>
      </Switch>
    </Router>
  );
}

/** The whole table can see it, so it has none of the banners, messages and dialogs meant for the GM. */
function ScreenAlone({ party }: { party: LogId }): ReactNode {
  useWorld(systemIdOf(party));
  return (
    <Boundary>
      <Suspense>
        <TableScreen party={party} />
      </Suspense>
    </Boundary>
  );
}

function CurrentScreen(): ReactNode {
  const [path] = useLocation();
  useEffect(() => {
    scrollTo(0, 0);
  }, [path]);
  // A sheet's tabs are one screen. Any other change of address starts afresh, after a failure too.
  const screen = path.split('/').slice(0, 3).join('/');
  useWorld(systemIdOf(logIn(path)));
  return (
    <Boundary key={screen}>
      <Suspense>
        <Routes />
        <ActionHost />
      </Suspense>
    </Boundary>
  );
}

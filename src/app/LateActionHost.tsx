import { useEffect, type ComponentType, type ReactNode } from 'react';
import { create } from 'zustand';
import { useRuns } from '../store/commands/open-runs';
import { useStore } from '../store/state';

/**
 * Long enough for the first screen to be drawn, and shorter than anyone takes to aim a hit. A page
 * on plain http can keep no offline copy, so it fetches the pad while its server is sure to be there.
 */
const WAIT_MS = isSecureContext ? 1000 : 0;

const useLoaded = create<{ ActionHost?: ComponentType; failure?: Error }>(() => ({}));

function load(): void {
  import('./ActionHost').then(
    ({ ActionHost }) => useLoaded.setState({ ActionHost }),
    (failure: Error) => useLoaded.setState({ failure }),
  );
}

/**
 * Fetches the pad and the results just after the first screen, or at once if they are needed sooner.
 * It does without `lazy`, since React holds back what has suspended for 300 ms.
 */
export function LateActionHost(): ReactNode {
  const { ActionHost, failure } = useLoaded();
  const isNeeded = useRuns(({ runs }) => runs.length > 0);
  const hasSheets = useStore(({ snapshots }) => Object.keys(snapshots).length > 0);

  useEffect(() => {
    if (ActionHost || !(isNeeded || hasSheets)) return;
    const timer = setTimeout(load, isNeeded ? 0 : WAIT_MS);
    return () => clearTimeout(timer);
  }, [ActionHost, isNeeded, hasSheets]);

  if (ActionHost) return <ActionHost />;
  if (failure && isNeeded) throw failure;
  return null;
}

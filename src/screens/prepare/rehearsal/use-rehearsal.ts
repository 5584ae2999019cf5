import { useEffect, useState } from 'react';
import { WorkPool } from '../../../worker/pool';
import { conduct, NOT_BEGUN, type EncounterCast, type Rehearsed } from './conduct';

/** Starts again whenever `cast` is another object, so it must be memoised. */
export function useRehearsal(cast: EncounterCast): Rehearsed {
  const [pool] = useState(() => new WorkPool());
  const [state, setState] = useState<{ of?: EncounterCast; soFar?: Rehearsed; error?: unknown }>(
    {},
  );
  useEffect(() => {
    const wanted = new AbortController();
    conduct(cast, pool, (soFar) => setState({ of: cast, soFar }), wanted.signal).catch(
      (error: unknown) => wanted.signal.aborted || setState({ of: cast, error }),
    );
    return () => wanted.abort();
  }, [cast, pool]);
  useEffect(() => () => pool.stop(), [pool]);

  if (state.of !== cast) return NOT_BEGUN;
  if (state.error) throw state.error;
  return state.soFar ?? NOT_BEGUN;
}

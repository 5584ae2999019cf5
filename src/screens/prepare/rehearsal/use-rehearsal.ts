import { useEffect, useState } from 'react';
import { useAsync } from '../../../ui/use-async';
import { WorkPool } from '../../../worker/pool';
import { conduct, NOT_BEGUN, type EncounterCast, type Rehearsed } from './conduct';

/** Starts again whenever `cast` is another object, so it must be memoised. */
export function useRehearsal(cast: EncounterCast): Rehearsed {
  const [pool] = useState(() => new WorkPool());
  useEffect(() => () => pool.stop(), [pool]);
  const {
    value = NOT_BEGUN,
    error,
    isStale,
  } = useAsync<Rehearsed>((show, signal) => conduct(cast, pool, show, signal), [cast]);
  if (isStale) return NOT_BEGUN;
  if (error) throw error;
  return value;
}

import { useEffect, useState } from 'react';
import { notify } from '../ui/Toast';
import {
  inWorker,
  type Given,
  type JobName,
  type ProgressOf,
  type ResultOf,
} from '../worker/thread';

export interface SoFar<Name extends JobName> {
  /** The last thing that the job reported. */
  progress?: ProgressOf<Name>;
  result?: ResultOf<Name>;
}

/**
 * Runs a job in the worker, and cancels it when `given` becomes another list or the component goes.
 * So `given` must be memoised. With none, nothing is run. A failure is only told, so that a pad stays usable.
 */
export function useWork<Name extends JobName>(
  name: Name,
  given: Given<Name> | undefined,
): SoFar<Name> {
  const [state, setState] = useState<SoFar<Name> & { of?: Given<Name> }>({});
  useEffect(() => {
    if (!given) return undefined;
    const wanted = new AbortController();
    const watching = {
      signal: wanted.signal,
      onProgress: (progress: ProgressOf<Name>) => setState({ of: given, progress }),
    };
    inWorker(name, given, watching).then(
      (result) => setState({ of: given, result }),
      (error: unknown) => {
        if (wanted.signal.aborted) return;
        console.error(error);
        notify('This could not be worked out. Reload once there is a network.');
      },
    );
    return () => wanted.abort();
  }, [name, given]);

  return state.of === given ? state : {};
}

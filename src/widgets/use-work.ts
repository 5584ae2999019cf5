import { notify } from '../ui/Toast';
import { useAsync } from '../ui/use-async';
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
  const { value, isStale } = useAsync<SoFar<Name>>(
    given &&
      (async (show, signal) => {
        const watching = { signal, onProgress: (progress: ProgressOf<Name>) => show({ progress }) };
        try {
          return { result: await inWorker(name, given, watching) };
        } catch (error) {
          if (signal.aborted) return {};
          console.error(error);
          notify('This could not be worked out. Reload once there is a network.');
          return {};
        }
      }),
    [name, given],
  );
  return (!isStale && value) || {};
}

/** Node has no such workers, so the unit tests put tests/support/spawn.ts in this file's place. */
import { wrap, type Remote } from 'comlink';
import type { Desk } from './desk';

export interface Spawned {
  desk: Remote<Desk>;
  terminate(): void;
}

/** `onError` is called if the worker's script cannot be loaded. */
export function spawn(onError: (error: Error) => void): Spawned {
  const worker = new Worker(new URL('./jobs/worker.ts', import.meta.url), { type: 'module' });
  worker.addEventListener('error', () => onError(new Error('The worker has stopped.')));
  return { desk: wrap<Desk>(worker), terminate: () => worker.terminate() };
}

/** Long work runs in a worker, so that the page stays alive. This is the page's end. */
import { proxy } from 'comlink';
import { Refusal } from '../input/refusal';
import type { Report } from './desk';
import { putBack, withoutLongLists, type Piece } from './pieces';
import { spawn, type Spawned } from './spawn';

/** Filled in by jobs/index.ts, so that the page knows the jobs' types and loads none of their code. */
export interface Jobs {}

export type JobName = keyof Jobs;

/** What the page gives a job: all of its parameters but a last one that is its `Report`. */
export type Given<Name extends JobName> =
  Parameters<Jobs[Name]> extends [...infer Rest, Report<never>] ? Rest : Parameters<Jobs[Name]>;
export type ProgressOf<Name extends JobName> =
  Parameters<Jobs[Name]> extends [...unknown[], Report<infer Progress>] ? Progress : never;
export type ResultOf<Name extends JobName> = Awaited<ReturnType<Jobs[Name]>>;

export interface Watching<Progress> {
  onProgress?: Report<Progress>;
  /** Cancels the job, which then rejects. */
  signal?: AbortSignal;
}

/** Only ending its worker stops a job. Starting another takes about this long, so short ones finish. */
const GRACE_MS = 200;

/** One worker, started when it is first needed. It takes its jobs one at a time, in order. */
export class WorkThread {
  private worker?: Spawned;
  private lastJob: Promise<unknown> = Promise.resolve();
  private failJob?: (error: unknown) => void;

  /** Arguments, progress and result are copied between the threads, so they must be plain data. */
  run<Name extends JobName>(
    name: Name,
    given: Given<Name>,
    watching: Watching<ProgressOf<Name>> = {},
  ): Promise<ResultOf<Name>> {
    const job = this.lastJob.then(() => this.runNow(name, given, watching as Watching<unknown>));
    this.lastJob = job.catch(() => {});
    return job as Promise<ResultOf<Name>>;
  }

  /** Ends the worker, and rejects the job that it is on. A later job starts a new one. */
  stop(reason: unknown = new Error('The work was stopped.')): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.failJob?.(reason);
  }

  private async runNow(
    name: string,
    given: unknown[],
    { onProgress, signal }: Watching<unknown>,
  ): Promise<unknown> {
    signal?.throwIfAborted();
    let isOver = false;
    const stopIfRunning = (): void => (isOver ? undefined : this.stop(signal?.reason));
    const onAbort = (): void => void setTimeout(stopIfRunning, GRACE_MS);
    signal?.addEventListener('abort', onAbort);
    // Reports come by a port of their own, so the last can arrive after the result.
    const report = (progress: unknown): void =>
      isOver || signal?.aborted ? undefined : onProgress?.(progress);

    const failure = new Promise((_, reject) => (this.failJob = reject));
    try {
      const result = await Promise.race([
        this.exchange(name, given, onProgress && report),
        failure,
      ]);
      signal?.throwIfAborted();
      return result;
    } catch (error) {
      // The browser remembers a script that failed to load, so the next job gets a fresh worker.
      if (!(error instanceof Refusal) && !signal?.aborted) this.stop(error);
      throw error;
    } finally {
      isOver = true;
      signal?.removeEventListener('abort', onAbort);
    }
  }

  private async exchange(
    name: string,
    given: unknown[],
    report?: Report<unknown>,
  ): Promise<unknown> {
    const { desk } = (this.worker ??= spawn((error) => this.stop(error)));
    const pieces: Piece[] = [];
    const outline = withoutLongLists(given, pieces) as unknown[];
    for (const piece of pieces) await desk.give(piece);

    const outcome = await desk.run(name, outline, report && proxy(report));
    if ('refusal' in outcome) throw new Refusal(outcome.refusal);
    for (let left = outcome.pieceCount; left > 0; left--)
      putBack(outcome.outline, await desk.take());
    return outcome.outline;
  }
}

const shared = new WorkThread();

/** Runs a job of jobs/index.ts on the app's own worker. Work of many seconds takes a thread of its own. */
export const inWorker: WorkThread['run'] = (...job) => shared.run(...job);

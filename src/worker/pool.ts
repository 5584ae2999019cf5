import { WorkThread, type Given, type JobName, type ResultOf } from './thread';

/** Each worker holds its own copy of the rules, so more would cost a tablet more than they save. */
const MOST_THREADS = 8;

/** A thread on each core, for work that comes in many small jobs. */
export class WorkPool {
  private readonly threads = Array.from(
    { length: Math.min(navigator.hardwareConcurrency || 2, MOST_THREADS) },
    () => new WorkThread(),
  );

  /** Runs the job once for each item, starting them in order. Whichever thread is free takes the next. */
  async runEach<Name extends JobName, Item>(
    name: Name,
    items: Item[],
    job: { given(item: Item): Given<Name>; done(item: Item, result: ResultOf<Name>): void },
    signal: AbortSignal,
  ): Promise<void> {
    const waiting = items.values();
    const work = async (thread: WorkThread): Promise<void> => {
      for (const item of waiting)
        job.done(item, await thread.run(name, job.given(item), { signal }));
    };
    await Promise.all(this.threads.map(work));
  }

  /** Ends the workers. A later job starts new ones. */
  stop(): void {
    for (const thread of this.threads) thread.stop();
  }
}

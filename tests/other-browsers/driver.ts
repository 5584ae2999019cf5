import { setTimeout as sleep } from 'node:timers/promises';

/** Only a failure waits this long, so it is ample for a busy machine. */
export const PATIENCE_MS = 60_000;

export interface Size {
  width: number;
  height: number;
}

export interface Point {
  x: number;
  y: number;
}

/** One browser with a new profile, and the little that the scenario needs from it. */
export interface Driver {
  version: string;
  goto(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  resize(size: Size): Promise<unknown>;
  evaluate(expression: string): Promise<unknown>;
  click(point: Point): Promise<unknown>;
  type(text: string): Promise<unknown>;
  /** Gives a file to the page's file input. */
  chooseFile(path: string): Promise<unknown>;
  screenshot(): Promise<Uint8Array>;
  close(): Promise<unknown>;
}

export interface Surroundings {
  /** A folder for its profile, its temporary files and its downloads. */
  home: string;
  /** Says that this folder is the user's home. */
  env: NodeJS.ProcessEnv;
  /** A loopback port that refuses everything: the browser's proxy for every other host. */
  proxyPort: number;
}

export interface Engine {
  name: string;
  /** The programs that it needs on PATH, and the Debian package of each. */
  packages: Record<string, string>;
  launch(surroundings: Surroundings): Promise<Driver>;
}

/** Tries until nothing is thrown, and throws the last failure once patience runs out. */
export async function eventually<Result>(attempt: () => Result | Promise<Result>) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await attempt();
    } catch (failure) {
      if (Date.now() > deadline) throw failure;
      await sleep(100);
    }
  }
}

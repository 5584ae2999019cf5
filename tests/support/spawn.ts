// Stands in for src/worker/spawn.ts. Jobs run on the test's thread, and what crosses is copied.
import { setTimeout } from 'node:timers/promises';
import { Desk } from '../../src/worker/desk';

export function spawn() {
  const desk = new Desk(import('../../src/worker/jobs').then(({ jobs }) => jobs));
  let isEnded = false;
  const cross = async (answer: unknown) => {
    const copy = structuredClone(await answer);
    await setTimeout();
    return isEnded ? new Promise(() => {}) : copy;
  };
  return {
    desk: {
      give: (piece) => cross(desk.give(structuredClone(piece))),
      run: (name, given, report) =>
        cross(desk.run(name, structuredClone(given), (found) => report?.(structuredClone(found)))),
      take: () => cross(desk.take()),
    },
    terminate: () => (isEnded = true),
  };
}

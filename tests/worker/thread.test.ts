import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { Refusal } from '../../src/input/refusal';
import { putBack, withoutLongLists, type Piece } from '../../src/worker/pieces';
import { WorkThread } from '../../src/worker/thread';

vi.mock('../../src/worker/jobs', () => ({
  jobs: {
    echo: (value: unknown) => value,
    count: (upTo: number, report) => Array.from({ length: upTo }, (_, done) => report(done)).length,
    endless: (report) => new Promise(() => report(0)),
    refuse() {
      throw new Refusal('No good');
    },
  },
}));

test('whatever crosses in pieces is the same on the other side, and no piece is long', () => {
  const long = fc.nat(1600).map((length) => Array.from({ length }, (_, index) => index));
  const leaf = fc.oneof(long, fc.string(), fc.uint8Array());
  const shallow = fc.array(
    fc.dictionary(fc.string(), fc.oneof(leaf, fc.array(leaf)), { noNullPrototype: true }),
  );
  fc.assert(
    fc.property(shallow, (value) => {
      const pieces: Piece[] = [];
      const outline = structuredClone(withoutLongLists(value, pieces));
      expect(JSON.stringify(outline)).not.toContain(',500,');
      for (const piece of pieces) putBack(outline, piece);
      expect(JSON.stringify(outline)).toBe(JSON.stringify(value));
    }),
    { seed: 1, numRuns: 20 },
  );
});

test('jobs with long arguments and results do not mix their pieces', async () => {
  const thread = new WorkThread();
  const lists = ['a', 'b'].map((letter) => ({ items: Array(1200).fill(letter) }));
  expect(await Promise.all(lists.map((list) => thread.run('echo', [list])))).toEqual(lists);
});

test('progress and refusals reach the page', async () => {
  const thread = new WorkThread();
  const onProgress = vi.fn();
  expect(await thread.run('count', [3], { onProgress })).toBe(3);
  expect(onProgress.mock.calls).toEqual([[0], [1], [2]]);
  const refusal = await thread.run('refuse', []).catch((error) => error);
  expect(refusal).toBeInstanceOf(Refusal);
  expect(refusal).toMatchObject({ message: 'No good' });
});

test('a cancelled job rejects, begun or not, and the job behind it still runs', async () => {
  const thread = new WorkThread();
  const cancel = new AbortController();
  const { signal } = cancel;
  const outcomes = await Promise.allSettled([
    thread.run('endless', [], { signal, onProgress: () => cancel.abort() }),
    thread.run('endless', [], { signal }),
    thread.run('echo', ['next']),
  ]);
  expect(outcomes).toMatchObject([
    { reason: { name: 'AbortError' } },
    { reason: { name: 'AbortError' } },
    { value: 'next' },
  ]);
});

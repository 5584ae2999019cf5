import { useEffect, useState } from 'react';
import { shallow } from 'zustand/shallow';

export interface Awaiting<Value> {
  /** The last that a task gave. It stays while the next is on its way. */
  value?: Value;
  error?: Error;
  /** The value is from before `sources` last changed. */
  isStale: boolean;
}

/** It may `show` a part of its value early. The signal says that nobody wants the value any more. */
type Task<Value> = (show: (soFar: Value) => void, signal: AbortSignal) => Promise<Value>;

/** Runs the task, if there is one, and again whenever one of its `sources` changes. */
export function useAsync<Value>(
  task: Task<Value> | undefined,
  sources: unknown[],
): Awaiting<Value> {
  const [last, setLast] = useState<{ of?: unknown[]; value?: Value; error?: Error }>({});
  useEffect(() => {
    const wanted = new AbortController();
    const { signal } = wanted;
    function show(value: Value): void {
      if (!signal.aborted) setLast({ of: sources, value });
    }
    function fail(error: Error): void {
      if (!signal.aborted) setLast(({ value }) => ({ of: sources, value, error }));
    }
    task?.(show, signal).then(show, fail);
    return () => wanted.abort();
    // oxlint-disable-next-line react-hooks/exhaustive-deps -- The caller names all that the task reads.
  }, sources);
  return { value: last.value, error: last.error, isStale: !shallow(last.of, sources) };
}

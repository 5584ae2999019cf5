import { use } from 'react';

const loading = new WeakMap<object, Promise<unknown>>();

/** Suspends until it has loaded. `use` needs the same promise each time. */
export function useLoaded<Value>(load: () => Promise<Value>): Value {
  if (!loading.has(load)) loading.set(load, load());
  return use(loading.get(load) as Promise<Value>);
}

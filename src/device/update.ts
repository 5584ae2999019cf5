import { registerSW } from 'virtual:pwa-register';
import { create } from 'zustand';

/** `apply` is set while a new version waits. It is offered, and never forced. */
export const useUpdate = create<{ apply?: () => Promise<void> }>(() => ({}));

export function watchForUpdates(): void {
  const update = registerSW({ onNeedRefresh: () => useUpdate.setState({ apply: () => update() }) });
}

export function dismissUpdate(): void {
  useUpdate.setState({ apply: undefined });
}

/** Whether the browser has promised not to clear this app's storage when space runs short. */
import { create } from 'zustand';

export type Persistence = 'granted' | 'refused' | 'unavailable';

export const usePersistence = create<{ answer?: Persistence }>(() => ({}));

export async function askToPersist(): Promise<Persistence> {
  // A page on plain http has no `storage`.
  const isGranted = await navigator.storage?.persist?.().catch(() => false);
  const answer = isGranted === undefined ? 'unavailable' : isGranted ? 'granted' : 'refused';
  usePersistence.setState({ answer });
  return answer;
}

import { useEffect, type ReactNode } from 'react';
import { watchForUpdates } from '../device/update';
import { useStore } from '../store/state';
import { findLostSnapshots } from '../store/storage/repair';
import { noteFailure } from '../store/storage/save';
import { UpdateBanner } from './UpdateBanner';

/** What nobody is waiting for: making the offline copy, looking for updates and checking storage. */
export default function Chores(): ReactNode {
  useEffect(() => {
    watchForUpdates();
    if (!useStore.getState().storageError) findLostSnapshots().catch(noteFailure);
  }, []);
  return <UpdateBanner />;
}

/** What the screens say about the other devices. */
import { useEffect, useState } from 'react';
import { counted } from '../../engine/words';
import type { Character } from '../../log/character';
import { countIn } from '../../log/snapshot';
import type { LogId } from '../../log/ids';
import { useSetting } from '../../store/settings';
import { useStore } from '../../store/state';
import { snapshotsOf } from '../../store/views';
import { liveDevices, peerSetting, usePresence } from '../../sync/presence';

const MINUTE_MS = 60_000;

function describeAge(ageMs: number): string {
  const minutes = Math.floor(ageMs / MINUTE_MS);
  const hours = Math.floor(minutes / 60);
  if (minutes < 1) return 'under a minute ago';
  if (hours < 1) return `${minutes} min ago`;
  return `${hours < 48 ? counted(hours, 'hour') : counted(Math.floor(hours / 24), 'day')} ago`;
}

function useNow(): number {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const tick = (): void => setNow(Date.now());
    const timer = setInterval(tick, MINUTE_MS / 4);
    document.addEventListener('visibilitychange', tick);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', tick);
    };
  }, []);
  return now;
}

export function useIsLive(party: LogId, device: string): boolean {
  return usePresence((presence) => liveDevices(party, presence).includes(device));
}

/** "Live", or "Last heard 12 min ago". */
export function useContact(party: LogId, device: string): string {
  const isLive = useIsLive(party, device);
  const { heardAt } = useSetting(peerSetting(party, device));
  const now = useNow();
  if (isLive) return 'Live';
  if (heardAt === undefined) return 'Not heard from yet';
  // Noted before this device's clock was put back.
  if (heardAt > now + MINUTE_MS) return 'Not live';
  return `Last heard ${describeAge(now - heardAt)}`;
}

/** Whether something done on this device has not reached the GM, as far as it knows. */
export function useHasUnsentNews(party: LogId, gm: string): boolean {
  const { versions } = useSetting(peerSetting(party, gm));
  const isRelayed = usePresence(({ relayed }) => relayed[party]);
  const isAhead = useStore((state) =>
    snapshotsOf<Character>('sheet', state).some(
      ({ log, record, have }) =>
        record.party === party &&
        countIn(have, state.device) > countIn(versions?.[log]?.have ?? {}, state.device),
    ),
  );
  return isAhead && !isRelayed;
}

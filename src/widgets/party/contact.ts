/** What the screens say about the other devices. */
import { useEffect, useState } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { counted } from '../../engine/words';
import type { Character } from '../../log/records/character';
import { countIn } from '../../log/entry';
import type { LogId } from '../../log/ids';
import { deviceLabel, isScreen, phonesOf, playedBy } from '../../store/queries/devices';
import { tableNow, useStore, type State } from '../../store/state';
import { liveDevices, peerOf, usePresence } from '../../sync/presence';
import { partyRecordOrDeleted, snapshotsOf } from '../../table/views';

const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;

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

function describeSilence(heardAt: number | undefined, now: number): string {
  if (heardAt === undefined) return 'Not heard from yet';
  // Noted before this device's clock was put back.
  if (heardAt > now + MINUTE_MS) return 'Not live';
  return `Last heard ${describeAge(now - heardAt)}`;
}

/** The words are "Live", or such as "Last heard 12 min ago". */
export function useContact(party: LogId, device: string): { isLive: boolean; words: string } {
  const isLive = usePresence((presence) => liveDevices(party, presence).includes(device));
  const heardAt = useStore((state) => peerOf(party, device, state).heardAt);
  const now = useNow();
  return { isLive, words: isLive ? 'Live' : describeSilence(heardAt, now) };
}

/** Whether the GM has yet to confirm something that this device did to one of the party's sheets. */
export function isAheadOfGm(party: LogId, state: State = useStore.getState()): boolean {
  const { versions } = peerOf(party, partyRecordOrDeleted(state, party)?.gm ?? '', state);
  return snapshotsOf<Character>(state, 'sheet').some(
    ({ log, record, have }) =>
      record.party === party &&
      countIn(have, state.device) > countIn(versions?.[log]?.have ?? {}, state.device),
  );
}

/** The phones that play a character. A wiped phone drops out once its character is claimed anew. */
export function playingPhones(party: LogId, state: State): string[] {
  return phonesOf(party, state).filter((device) =>
    playedBy(party, device, state).some(({ record }) => !record.retired),
  );
}

/** The devices at the table: those that play a character, are live, or are its screen. */
export function usePresentDevices(party: LogId): { present: string[]; live: string[] } {
  const live = usePresence((presence) => liveDevices(party, presence));
  const present = useStore(
    useShallow((state) => {
      const playing = playingPhones(party, state);
      return phonesOf(party, state).filter(
        (id) => playing.includes(id) || live.includes(id) || isScreen(party, state, id),
      );
    }),
  );
  return { present, live };
}

/** "Evan’s phone and the GM’s device", with a capital to start a sentence. */
export function nameAll(party: LogId, devices: string[]): string {
  const gm = partyRecordOrDeleted(tableNow(), party)?.gm;
  const names = devices.map((device) => {
    if (device === gm) return 'the GM’s device';
    if (isScreen(party, tableNow(), device)) return 'the table’s screen';
    const isNamed = playedBy(party, device).length > 0;
    return isNamed ? `${deviceLabel(party, device)}’s phone` : 'the phone with no character';
  });
  return new Intl.ListFormat('en-GB').format(names).replace(/^the /, 'The ');
}

/** The devices that were last heard with an older format than another in the party, by name. */
export function whoShouldUpdate(party: LogId, ownFormat: number, state: State): string | undefined {
  const playing = playingPhones(party, state);
  // An old phone may be unable to read the party at all, and so to pick a character.
  const phones = phonesOf(party, state).filter(
    (device) =>
      playing.includes(device) || Date.now() - (peerOf(party, device, state).heardAt ?? 0) < DAY_MS,
  );
  const gm = partyRecordOrDeleted(state, party)?.gm ?? '';
  const others = [gm, ...phones].filter((device) => device !== state.device);
  const formatOf = (device: string): number => peerOf(party, device, state).format ?? ownFormat;
  if (others.some((device) => formatOf(device) > ownFormat)) return 'This device';
  const old = others.filter((device) => formatOf(device) < ownFormat);
  return old.length > 0 ? nameAll(party, old) : undefined;
}

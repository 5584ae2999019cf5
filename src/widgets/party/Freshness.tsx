import type { ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { counted } from '../../engine/words';
import { kindOf, type LogId } from '../../log/ids';
import { useStore } from '../../store/state';
import { isScreen, phonesOf } from '../../store/queries/devices';
import { liveDevices, usePresence } from '../../sync/presence';
import { isOnAPhone, type CharacterView } from '../../table/views';
import { playingPhones, useContact, useIsLive } from './contact';

/** Whether a card is live, or how old it is. Nothing where the party has no phones. */
export function Freshness({ view }: { view: CharacterView }): ReactNode {
  const { log, character, party } = view;
  const device = useStore((state) => state.device);
  const keeper = isOnAPhone(view) ? character.player : (party?.gm ?? device);
  const contact = useContact(character.party, keeper);
  const isLive = useIsLive(character.party, keeper);
  if (!party || kindOf(log) !== 'sheet') return null;
  if (keeper === device) return party.devices.length > 0 && <span>On this device</span>;
  return (
    <span data-severity={isLive ? 0 : undefined} className={isLive ? 'text-tone' : undefined}>
      {contact}
    </span>
  );
}

/** "3 of 4 phones live", for the board. A phone with no character counts only while it is live. */
export function PhonesLive({ party }: { party: LogId }): ReactNode {
  const live = usePresence((presence) => liveDevices(party, presence));
  const phones = useStore(
    useShallow((state) => {
      const playing = playingPhones(party, state);
      return phonesOf(party, state).filter(
        (id) => playing.includes(id) || (live.includes(id) && !isScreen(party, state, id)),
      );
    }),
  );
  if (phones.length === 0) return 'No phones';
  return `${phones.filter((id) => live.includes(id)).length} of ${counted(phones.length, 'phone')} live`;
}

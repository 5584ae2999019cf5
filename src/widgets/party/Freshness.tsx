import type { ReactNode } from 'react';
import { counted } from '../../engine/words';
import { kindOf, type LogId } from '../../log/ids';
import { tableNow, useStore } from '../../store/state';
import { isScreen } from '../../store/queries/devices';
import { isOnAPhone, type CharacterView } from '../../table/views';
import { useContact, usePresentDevices } from './contact';

/** Whether a card is live, or how old it is. Nothing where the party has no phones. */
export function Freshness({ view }: { view: CharacterView }): ReactNode {
  const { log, character, party } = view;
  const device = useStore((state) => state.device);
  const keeper = isOnAPhone(view) ? character.player : (party?.gm ?? device);
  const { isLive, words } = useContact(character.party, keeper);
  if (!party || kindOf(log) !== 'sheet') return null;
  if (keeper === device) return party.devices.length > 0 && <span>On this device</span>;
  return (
    <span data-severity={isLive ? 0 : undefined} className={isLive ? 'text-tone' : undefined}>
      {words}
    </span>
  );
}

/** "3 of 4 phones live", for the board. A phone with no character counts only while it is live. */
export function PhonesLive({ party }: { party: LogId }): ReactNode {
  const { present, live } = usePresentDevices(party);
  const phones = present.filter((id) => !isScreen(party, tableNow(), id));
  if (phones.length === 0) return 'No phones';
  return `${phones.filter((id) => live.includes(id)).length} of ${counted(phones.length, 'phone')} live`;
}

/** Who is in a party: its devices, and the characters that each plays. */
import type { Character } from '../../log/records/character';
import { systemIdOf, type LogId } from '../../log/ids';
import type { Party } from '../../log/records/party';
import type { Snapshot } from '../../log/snapshot';
import { useStore, type State } from '../state';
import { partyRecordOrDeleted, snapshotsOf } from '../views';

export type PartyDevice = Party['devices'][number];

export function isGmOf(party: LogId, state: State = useStore.getState()): boolean {
  return partyRecordOrDeleted(party, state)?.gm === state.device;
}

export function deviceIn(party: LogId, device: string, state?: State): PartyDevice | undefined {
  return partyRecordOrDeleted(party, state)?.devices.find(({ id }) => id === device);
}

export function isRemoved(party: LogId, device: string, state?: State): boolean {
  return deviceIn(party, device, state)?.removed ?? false;
}

/** Whether this device has left the party or was removed. It then takes nothing more from it. */
export function isOutside(party: LogId, state: State = useStore.getState()): boolean {
  const listed = deviceIn(party, state.device, state);
  return !!listed && (listed.removed || listed.left) && !isGmOf(party, state);
}

/** The players' devices that have neither left nor been removed. */
export function phonesOf(party: LogId, state?: State): string[] {
  const { devices = [], gm } = partyRecordOrDeleted(party, state) ?? {};
  return devices
    .filter(({ id, removed, left }) => !removed && !left && id !== gm)
    .map(({ id }) => id);
}

export function playedBy(party: LogId, device: string, state?: State): Snapshot<Character>[] {
  return snapshotsOf<Character>('sheet', state).filter(
    ({ record }) => record.present && record.party === party && record.player === device,
  );
}

/** People know a device by the characters on it. */
export function deviceLabel(party: LogId, device: string, state?: State): string {
  if (device === partyRecordOrDeleted(party, state)?.gm) return 'The GM';
  const characters = playedBy(party, device, state).map(({ record }) => record.name);
  return (
    characters.join(', ') || deviceIn(party, device, state)?.name || 'A phone with no character'
  );
}

export function canJoin(party: LogId, sheet: LogId): boolean {
  return systemIdOf(party) === systemIdOf(sheet);
}

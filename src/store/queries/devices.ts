/** Who is in a party: its devices, and the characters that each plays. */
import type { Character } from '../../log/records/character';
import { systemIdOf, type LogId } from '../../log/ids';
import type { Party } from '../../log/records/party';
import type { Snapshot } from '../../log/fold/snapshot';
import type { Table } from '../../table/table';
import { partyRecordOrDeleted, snapshotsOf } from '../../table/views';
import { tableNow, useStore, type State } from '../state';

export type PartyDevice = Party['devices'][number];

export function isGmOf(party: LogId, state: State = useStore.getState()): boolean {
  return partyRecordOrDeleted(state, party)?.gm === state.device;
}

export function deviceIn(
  party: LogId,
  device: string,
  state: Table = tableNow(),
): PartyDevice | undefined {
  return partyRecordOrDeleted(state, party)?.devices.find(({ id }) => id === device);
}

export function isRemoved(party: LogId, device: string, state: Table = tableNow()): boolean {
  return deviceIn(party, device, state)?.removed ?? false;
}

export function removedDevices(party: LogId): string[] {
  const { devices = [] } = partyRecordOrDeleted(tableNow(), party) ?? {};
  return devices.filter(({ removed }) => removed).map(({ id }) => id);
}

/** Whether this device has left the party or was removed. It then takes nothing more from it. */
export function isOutside(party: LogId, state: State = useStore.getState()): boolean {
  const listed = deviceIn(party, state.device, state);
  return !!listed && (listed.removed || listed.left) && !isGmOf(party, state);
}

/** Whether a device is the table's screen: this one, unless another is named. */
export function isScreen(party: LogId, state: Table = tableNow(), device = state.device): boolean {
  return deviceIn(party, device, state)?.isScreen ?? false;
}

/** The players' devices, and any screens, that have neither left nor been removed. */
export function phonesOf(party: LogId, state: Table = tableNow()): string[] {
  const { devices = [], gm } = partyRecordOrDeleted(state, party) ?? {};
  return devices
    .filter(({ id, removed, left }) => !removed && !left && id !== gm)
    .map(({ id }) => id);
}

export function playedBy(
  party: LogId,
  device: string,
  state: Table = tableNow(),
): Snapshot<Character>[] {
  return snapshotsOf<Character>(state, 'sheet').filter(
    ({ record }) => record.present && record.party === party && record.player === device,
  );
}

/** People know a device by the characters on it. */
export function deviceLabel(party: LogId, device: string, state: Table = tableNow()): string {
  if (device === partyRecordOrDeleted(state, party)?.gm) return 'The GM';
  if (isScreen(party, state, device)) return 'The table’s screen';
  const characters = playedBy(party, device, state).map(({ record }) => record.name);
  return (
    characters.join(', ') || deviceIn(party, device, state)?.name || 'A phone with no character'
  );
}

export function canJoin(party: LogId, sheet: LogId): boolean {
  return systemIdOf(party) === systemIdOf(sheet);
}

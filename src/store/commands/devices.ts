/** Who is in a party: its devices, and the characters that each plays. */
import type { Character } from '../../log/character';
import type { Content } from '../../log/entry';
import type { Snapshot } from '../../log/snapshot';
import { systemIdOf, type LogId } from '../../log/ids';
import { amendment } from './characters';
import type { NewEntry } from '../command';
import { save } from '../storage/save';
import { authorName, readSetting } from '../settings';
import { useStore } from '../state';
import { partyRecordOrDeleted, snapshotsOf } from '../views';

export function isGmOf(party: LogId): boolean {
  return partyRecordOrDeleted(party)?.gm === useStore.getState().device;
}

export function isRemoved(party: LogId, device: string): boolean {
  return (
    partyRecordOrDeleted(party)?.devices.some(({ id, removed }) => id === device && removed) ??
    false
  );
}

export function playedBy(party: LogId, device: string): Snapshot<Character>[] {
  return snapshotsOf<Character>('sheet').filter(
    ({ record }) => record.present && record.party === party && record.player === device,
  );
}

/** People know a device by the characters on it. */
export function deviceLabel(party: LogId, device: string): string {
  if (device === partyRecordOrDeleted(party)?.gm) return 'The GM';
  const characters = playedBy(party, device).map(({ record }) => record.name);
  const name = partyRecordOrDeleted(party)?.devices.find(({ id }) => id === device)?.name;
  return characters.join(', ') || name || 'A phone with no character';
}

/** Both the phone and the GM may write this. They share a slot, so a late copy undoes no removal. */
export function enrolment(party: LogId, device: string, name: string): NewEntry[] {
  const record = partyRecordOrDeleted(party);
  if (!record || record.gm === device || record.devices.some(({ id }) => id === device)) return [];
  const content: Content = {
    summary: `${name || 'A device'} joined`,
    effects: [['set', ['devices', device], { name, removed: false }]],
  };
  return [{ log: party, slot: `device:${device}`, mode: 'once', content }];
}

/** Puts this device on the party's list, if it is not there yet. */
export function enrol(party: LogId): Promise<boolean> {
  return save(
    'Join',
    enrolment(party, useStore.getState().device, readSetting(authorName)),
    'none',
  );
}

export function canJoin(party: LogId, sheet: LogId): boolean {
  return systemIdOf(party) === systemIdOf(sheet);
}

export function joining(party: LogId, sheet: LogId, player: string): NewEntry {
  const isInside = useStore.getState().snapshots[sheet]?.record.party === party;
  return isInside
    ? amendment(sheet, 'Claimed by a player', { player })
    : amendment(sheet, `Joined ${partyRecordOrDeleted(party)?.name || 'a party'}`, {
        party,
        player,
      });
}

/** Brings one of this device's characters into the party, or claims one that is there already. */
export function play(party: LogId, sheet: LogId): Promise<boolean> {
  const { device } = useStore.getState();
  const newEntries = [
    ...enrolment(party, device, readSetting(authorName)),
    joining(party, sheet, device),
  ];
  return save('Join', newEntries, 'none');
}

/** Its characters stay in the party, and the device keeps its own copy of everything so far. */
export function setRemoved(party: LogId, device: string, removed: boolean): Promise<boolean> {
  const content: Content = {
    summary: `${removed ? 'Removed' : 'Let back in'}: ${deviceLabel(party, device)}`,
    effects: [['set', ['devices', device, 'removed'], removed]],
  };
  return save(content.summary, [{ log: party, content }], 'none');
}

/** Devices join and leave a party, and bring or claim characters. */
import type { Character } from '../../log/records/character';
import type { Content, Entry } from '../../log/entry';
import type { LogId } from '../../log/ids';
import { amendment, byHand, joiningEntry } from '../../table/changes';
import type { NewEntry } from '../../table/entries';
import { partyRecordOrDeleted } from '../../table/views';
import { writeSetting } from './settings';
import { deviceIn, deviceLabel, isGmOf, isScreen, playedBy } from '../queries/devices';
import { partySetBy } from '../queries/shared';
import { readLog } from '../storage/logs';
import { receive, save } from '../storage/save';
import { authorName, lastPlace, readSetting, type Setting } from '../settings';
import { tableNow, useStore } from '../state';

/** Characters that another device has claimed from this one, until its user has taken note. */
export const claimedAway: Setting<LogId[]> = { key: 'claimedAway', initial: [] };

/** The phone and the GM may both write this. It is one event, so a late copy undoes no removal. */
function enrolment(party: LogId, device: string, name: string): NewEntry[] {
  const record = partyRecordOrDeleted(tableNow(), party);
  if (!record || record.gm === device || deviceIn(party, device)) return [];
  const content: Content = {
    summary: `${name || 'A device'} joined`,
    effects: [['set', ['devices', device], { name, removed: false }]],
  };
  return [{ log: party, event: `device:${device}`, mode: 'once', content }];
}

function ownEnrolment(party: LogId): NewEntry[] {
  return enrolment(party, useStore.getState().device, readSetting(authorName));
}

/** Puts this device on the party's list, if it is not there yet. */
export function enrol(party: LogId): Promise<boolean> {
  return save('Join', ownEnrolment(party), 'none');
}

/** The GM puts a phone on the party's list. */
export function admit(party: LogId, device: string, name = ''): Promise<boolean> {
  return save('Join', enrolment(party, device, name), 'none');
}

function ownLeaving(party: LogId, left: boolean): NewEntry[] {
  const { device } = useStore.getState();
  if (deviceIn(party, device)?.left !== !left || isGmOf(party)) return [];
  const summary = `${readSetting(authorName) || 'A device'} ${left ? 'left' : 'came back'}`;
  return [
    { log: party, content: { summary, effects: [['set', ['devices', device, 'left'], left]] } },
  ];
}

/** A player's device leaves a party together with the last character that it plays there. */
export function leavingWith(sheet: LogId): NewEntry[] {
  const { snapshots, device } = useStore.getState();
  const { party = '' } = (snapshots[sheet]?.record as Character | undefined) ?? {};
  return playedBy(party, device).every(({ log }) => log === sheet) ? ownLeaving(party, true) : [];
}

/** A screen stays on the party's list, so that the GM can see it and remove it. */
export async function setScreen(party: LogId, isOn: boolean): Promise<void> {
  const { device } = useStore.getState();
  const content: Content = {
    summary: isOn ? 'The table’s screen joined' : 'The table’s screen left',
    effects: [['set', ['devices', device, 'isScreen'], isOn]],
  };
  const change = isScreen(party) === isOn ? [] : [{ log: party, content }];
  await save(
    content.summary,
    [...ownEnrolment(party), ...change, ...ownLeaving(party, !isOn)],
    'none',
  );
  await writeSetting(lastPlace, isOn ? party : '');
}

/** For a device that plays no character in the party. */
export function leaveParty(party: LogId): Promise<boolean> {
  return save('Leave the party', ownLeaving(party, true), 'none');
}

/** Does nothing unless this device had left the party. */
export function comeBack(party: LogId): Promise<boolean> {
  return save('Join', ownLeaving(party, false), 'none');
}

function joining(party: LogId, sheet: LogId, player: string): NewEntry {
  const isInside = useStore.getState().snapshots[sheet]?.record.party === party;
  const name = partyRecordOrDeleted(tableNow(), party)?.name || 'a party';
  return isInside
    ? byHand(tableNow(), amendment(sheet, 'Claimed by a player', { player }))
    : joiningEntry(tableNow(), sheet, party, `Joined ${name}`, { player });
}

/** Brings one of this device's characters into the party, or claims one that is there already. */
export function play(party: LogId, sheet: LogId): Promise<boolean> {
  const { device, snapshots } = useStore.getState();
  const newEntries = [
    ...(snapshots[sheet]?.record.party === party ? [] : leavingWith(sheet)),
    ...ownEnrolment(party),
    ...ownLeaving(party, false),
    joining(party, sheet, device),
  ];
  return save('Join', newEntries, 'none');
}

/** The GM stores the history of a phone's character and seats them. Gives the new entries. */
export async function welcome(
  party: LogId,
  sheet: LogId,
  player: string,
  history: Entry[],
): Promise<Entry[]> {
  const fresh = await receive(history);
  // An old request, seen again, must not undo what the GM has done with the character since.
  const theyKnow = new Set(history.map(({ id }) => id));
  const moves = (await readLog(sheet)).filter(
    (entry) => partySetBy(entry) !== undefined && !entry.bySettling,
  );
  if (moves.every(({ id }) => theyKnow.has(id))) {
    await save('Join', [joining(party, sheet, player)], 'none');
  }
  return fresh;
}

/** Stores a party's entries, and notes any character that they pass from this device to another. */
export async function receiveFromParty(party: LogId, entries: Entry[]): Promise<Entry[]> {
  if (entries.length === 0) return [];
  const { device } = useStore.getState();
  const playedBefore = isGmOf(party) ? [] : playedBy(party, device).map(({ log }) => log);
  const fresh = await receive(entries);
  const { snapshots } = useStore.getState();
  const lost = playedBefore.filter((log) => snapshots[log]?.record.player !== device);
  if (lost.length > 0) {
    await writeSetting(claimedAway, [...new Set([...readSetting(claimedAway), ...lost])]);
  }
  return fresh;
}

export function acceptClaim(sheet: LogId): Promise<boolean> {
  const others = readSetting(claimedAway).filter((log) => log !== sheet);
  return writeSetting(claimedAway, others);
}

/** Its characters stay in the party, and the device keeps its own copy of everything so far. */
export function setRemoved(party: LogId, device: string, removed: boolean): Promise<boolean> {
  const content: Content = {
    summary: `${removed ? 'Removed' : 'Let back in'}: ${deviceLabel(party, device)}`,
    effects: [['set', ['devices', device, 'removed'], removed]],
  };
  return save(content.summary, [{ log: party, content }], 'none');
}

/** Parties, and who is in them. */
import { logId, type LogId } from '../../log/ids';
import type { Party } from '../../log/records/party';
import { amendment, byHand, joiningEntry } from '../../table/changes';
import {
  gmEntry,
  gmRecord,
  partyCreationEntry,
  seatedMembers,
  seatingEntry,
} from '../../table/party';
import { partyRecord, type CharacterView } from '../../table/views';
import { leavingWith } from './devices';
import { newId } from '../command';
import { save } from '../storage/save';
import { tableNow, useStore } from '../state';

/** Gives the new party's log, if it was saved. */
export async function createParty(systemId: string, name: string): Promise<LogId | undefined> {
  const party = logId('party', systemId, newId());
  return (await save(`Create ${name}`, [partyCreationEntry(tableNow(), party, name)], 'none'))
    ? party
    : undefined;
}

export function editParty(
  party: LogId,
  { name, days }: Pick<Party, 'name' | 'days'>,
): Promise<boolean> {
  const before = partyRecord(tableNow(), party);
  return save('Edit the party', [
    ...(name === before?.name
      ? []
      : [byHand(tableNow(), amendment(party, `Renamed ${name}`, { name }))]),
    ...(days === before?.days
      ? []
      : [byHand(tableNow(), amendment(party, `Calendar set to day ${days + 1}`, { days }))]),
  ]);
}

/** Off the undo list, which is for the fight: the text box has an undo of its own. */
export function saveNotes(party: LogId, notes: string): Promise<boolean> {
  if (notes === gmRecord(tableNow(), party).notes) return Promise.resolve(true);
  return save('Notes', [gmEntry(party, 'Notes edited', [['set', ['notes'], notes]])], 'none');
}

/** With an empty `party`, they go on alone under the house rules that they have been playing by. */
export function moveCharacter(view: CharacterView, party: LogId): Promise<boolean> {
  const { log, character, rules } = view;
  // Phones still hold the sheet, and with no owner each would take it for its own.
  const player = character.player || (view.party?.devices.length ? useStore.getState().device : '');
  const moved = { party, retired: false, player };
  const newEntry = party
    ? joiningEntry(tableNow(), log, party, 'Joined a party', moved)
    : byHand(tableNow(), amendment(log, 'Left the party', { ...moved, rules }));
  // Puts the move within reach of Undo and Redo on both boards, whichever the character is on.
  const traces = [character.party, party]
    .filter((each) => partyRecord(tableNow(), each)?.gm === useStore.getState().device)
    .map((each) => gmEntry(each, `${character.name} moved`, []));
  return save(`Move ${character.name}`, [newEntry, ...traces, ...leavingWith(log)]);
}

export function setRetired({ log, character }: CharacterView, retired: boolean): Promise<boolean> {
  const newEntry = amendment(log, retired ? 'Retired' : 'Back in play', { retired });
  return save(`${retired ? 'Retire' : 'Bring back'} ${character.name}`, [newEntry]);
}

/** A member who has the card before or after theirs changes places with them. */
export function shiftSeat(party: LogId, member: LogId, by: 1 | -1): Promise<boolean> {
  const members = seatedMembers(tableNow(), party);
  const from = members.indexOf(member);
  const neighbour = members[from + by];
  if (from < 0 || !neighbour) return Promise.resolve(true);
  const seated = members.with(from, neighbour).with(from + by, member);
  return save('Arrange the cards', [seatingEntry(party, seated)], 'none');
}

/** Parties, and who is in them. */
import type { Effect } from '../engine/effects';
import type { Character } from '../log/character';
import { gmShape, type GmRecord } from '../log/gm';
import { gmLogOf, logId, type LogId } from '../log/ids';
import { amendment } from './characters';
import { newId, type Draft } from './command';
import { save } from './save';
import { useStore, type State } from './state';
import { membersOf, partyRecord, type CharacterView } from './views';

export function partyDraft(party: LogId, name: string): Draft {
  return amendment(party, 'Party created', { present: true, name, gm: useStore.getState().device });
}

/** Gives the new party's log, if it was saved. */
export async function createParty(systemId: string, name: string): Promise<LogId | undefined> {
  const party = logId('party', systemId, newId());
  return (await save(`Create ${name}`, [partyDraft(party, name)], 'none')) ? party : undefined;
}

export function renameParty(party: LogId, name: string): Promise<boolean> {
  return save('Rename the party', [amendment(party, 'Party renamed', { name })]);
}

export function setCalendar(party: LogId, days: number): Promise<boolean> {
  return save('Set the calendar', [amendment(party, `Calendar set to day ${days + 1}`, { days })]);
}

export function gmRecord(party: LogId, state: State = useStore.getState()): GmRecord {
  return (state.heads[gmLogOf(party)]?.record as GmRecord | undefined) ?? gmShape.initial;
}

/** A change to what only the GM sees. */
export function gmDraft(party: LogId, summary: string, effects: Effect[]): Draft {
  return { log: gmLogOf(party), content: { summary, effects } };
}

/** Off the undo list, which is for the fight: the text box has an undo of its own. */
export function saveNotes(party: LogId, notes: string): Promise<boolean> {
  return save('Notes', [gmDraft(party, 'Notes edited', [['set', ['notes'], notes]])], 'none');
}

/** The members in the GM's order, and then any who have no seat yet. */
export function seatedMembers(party: LogId, state: State = useStore.getState()): LogId[] {
  const unseated = new Set(membersOf(party, state).toSorted());
  const seated = gmRecord(party, state).seats.filter(({ id }) => unseated.delete(id));
  return [...seated.map(({ id }) => id), ...unseated];
}

export function seatingDraft(party: LogId, members: LogId[]): Draft {
  return gmDraft(party, 'Cards arranged', [['set', ['seats'], members.map((id) => ({ id }))]]);
}

export function arrange(party: LogId, members: LogId[]): Promise<boolean> {
  return save('Arrange the cards', [seatingDraft(party, members)], 'none');
}

/** Gives each newcomer the next seat, so that no later arrival can come before them. */
export function seatNewcomers(party: LogId): Promise<boolean> {
  const members = seatedMembers(party);
  const { seats } = gmRecord(party);
  const isSettled = members.every((log) => seats.some(({ id }) => id === log));
  return isSettled ? Promise.resolve(true) : arrange(party, members);
}

/** With no party, they go on alone under the house rules that they have been playing by. */
export function moveCharacter({ log, rules }: CharacterView, party: LogId | ''): Promise<boolean> {
  const name = partyRecord(party)?.name;
  const left: Partial<Character> = { party, retired: false, inFight: false, player: '' };
  const summary = name ? `Joined ${name}` : 'Left the party';
  return save(summary, [amendment(log, summary, name ? left : { ...left, rules })]);
}

export function setRetired({ log, character }: CharacterView, retired: boolean): Promise<boolean> {
  const draft = amendment(log, retired ? 'Retired' : 'Back in play', { retired });
  return save(`${retired ? 'Retire' : 'Bring back'} ${character.name}`, [draft]);
}

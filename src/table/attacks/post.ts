/** A blow that crosses to another device is an entry in the party's log, until someone answers it. */
import type { Effect } from '../../engine/effects';
import { isData, type Data, type Json } from '../../engine/fields';
import type { Content } from '../../log/entry';
import { murmur } from '../../log/hash';
import { kindOf, type LogId } from '../../log/ids';
import type { Party } from '../../log/records/party';
import type { NewEntry } from '../entries';
import { nextName } from '../requests';
import type { Table } from '../table';
import { sharedTurns } from '../turn-order';
import { characterView, partyRecord } from '../views';
import type { Aimed, Volley } from './bout';
import { GM_PICKS, handleOf, NOBODY } from './targets';

/** Above the shots of any burst at any crowd, and few enough to be played at once. */
const MOST_IN_BLOW = 200;

export type Posted = Omit<Party['blows'][number], 'aimed'> & { aimed: Aimed[] };

/** It comes from another device, so nothing about its shape is taken on trust. */
function aimedIn(stored: Json): Aimed[] {
  const listed = (value: Json | undefined): Data[] =>
    Array.isArray(value) ? value.filter(isData).slice(0, MOST_IN_BLOW) : [];
  return listed(stored).flatMap(({ target, blow }) => {
    if (typeof target !== 'string' || !isData(blow)) return [];
    const [threat, test] = [blow.threat, blow.test].map((each) =>
      isData(each) ? each : undefined,
    );
    return {
      target,
      blow: { hits: listed(blow.hits), threat, test, isReply: blow.isReply === true },
    };
  });
}

/** Oldest first. */
export function waitingBlows(table: Table, party: LogId): Posted[] {
  const { blows = [], answers = [] } = partyRecord(table, party) ?? {};
  return blows
    .filter((posted) => !answers.some(({ id }) => id === posted.id))
    .map((posted) => ({ ...posted, aimed: aimedIn(posted.aimed) }))
    .filter(({ aimed }) => aimed.length > 0);
}

export function blowsAt(table: Table, log: LogId): Posted[] {
  const party = characterView(table, log)?.character.party ?? '';
  return waitingBlows(table, party).filter(({ aimed }) => aimed[0]?.target === log);
}

export function needsTargets({ aimed }: Posted): boolean {
  return aimed.some(({ target }) => target === GM_PICKS);
}

/** Whether this is the round that the party is in. */
export function isRoundNow(
  table: Table,
  party: LogId,
  when: { fight: string; round: number },
): boolean {
  const { id = '', round = 0 } = partyRecord(table, party)?.fight ?? {};
  return when.fight === id && when.round === round;
}

/** What came of a member's latest attack in this round. There is no outcome while it waits. */
export function lastBlowBy(table: Table, log: LogId): { id: string; outcome?: string } | undefined {
  const party = characterView(table, log)?.character.party ?? '';
  const { blows = [], answers = [] } = partyRecord(table, party) ?? {};
  const last = blows.findLast((each) => each.attacker === log && isRoundNow(table, party, each));
  return last && { id: last.id, outcome: answers.find(({ id }) => id === last.id)?.outcome };
}

export interface Posting extends Volley {
  attacker?: LogId;
  by?: Content['by'];
}

/** The id follows from the blow itself, so a reroll that changes the blow makes it another one. */
export function postingEffect(
  table: Table,
  party: LogId,
  posting: Posting,
  name: string,
): Effect & { 1: [string, string] } {
  const { attacker = '', by = {}, aimed, passesOn = false, isBlast = false } = posting;
  const { id: fight = '', round = 0 } = partyRecord(table, party)?.fight ?? {};
  const value = JSON.stringify({
    attacker: handleOf(attacker),
    by,
    aimed: aimed.map(({ target, blow }) => ({ target: handleOf(target), blow })),
    passesOn,
    isBlast,
    fight,
    round,
    turn: sharedTurns(table, party).now?.id ?? '',
  });
  return ['set', ['blows', `${name}.${murmur(value)}`], JSON.parse(value) as Json];
}

/** One for each member who is aimed at, since each answers for themselves, and one for all the foes. */
export function postingEntries(
  table: Table,
  party: LogId,
  posting: Posting,
  nth: number,
): NewEntry[] {
  if (!partyRecord(table, party)) return [];
  const named = posting.aimed.filter(({ target }) => target !== NOBODY);
  const members = named.filter(({ target }) => kindOf(target) === 'sheet');
  const foes = named.filter((each) => !members.includes(each));
  return [...members.map((each) => [each]), foes]
    .filter((aimed) => aimed.some(({ blow }) => blow.hits.length > 0 || blow.test))
    .map((aimed) => {
      const effect = postingEffect(
        table,
        party,
        { ...posting, aimed },
        nextName(table, party) + nth,
      );
      const content = { summary: 'Blow sent', effects: [effect] };
      return { log: party, event: postingEvent(effect[1][1]), content };
    });
}

/** The first hit's event has the blow's own id, as the hits that version 0.2 sent did. */
export function eventOf(blow: string, action: string, nth: number): string {
  return action === 'hit' && nth === 1 ? blow : `${blow} ${action} ${nth}`;
}

export function postingEvent(blow: string): string {
  return `${blow} sent`;
}

export function answerEvent(blow: string): string {
  return `${blow} answered`;
}

/** `onSheets` are the answer's entries, and `replies` the blows that it sends back. */
export function answerEntry(
  party: LogId,
  id: string,
  outcome: string,
  onSheets: NewEntry[],
  replies: Effect[] = [],
): NewEntry {
  const events = onSheets.map(({ log, event = '' }, index) => ({
    id: `${index}`,
    target: handleOf(log),
    event,
  }));
  const effects: Effect[] = [
    ['set', ['blows', id, 'aimed'], null],
    ['set', ['answers', id], { outcome, events }],
    ...replies,
  ];
  const content = { summary: 'Blow answered', effects };
  return { log: party, event: answerEvent(id), mode: 'once', content };
}

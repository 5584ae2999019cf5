/** The target's half of a blow that has come from another device. It counts once, whoever plays it. */
import type { Data } from '../../engine/fields';
import { range } from '../../engine/numbers';
import type { System } from '../../engine/system';
import { BLANK } from '../../log/entry';
import { kindOf, type LogId } from '../../log/ids';
import {
  defineBatch,
  entriesOf,
  type Ending,
  type OpenBatch,
  type Playing,
  type TableInPlay,
} from '../batch';
import type { NewEntry } from '../entries';
import { characterView, mayChange, type CharacterView } from '../views';
import { partyOf, systemOf } from './batch';
import { rollLocation, type Aimed, type Bout } from './bout';
import { answerEntry, eventOf, postingEffect, waitingBlows, type Posted } from './post';
import { foeInSight, GM_PICKS, handleOf, logOf, shownFoe } from './targets';
import { targetsHalves } from './targets-half';

export type Answer = {
  /** Asked for, if it is not given. */
  reaction?: string;
  /** What the target sets for each hit, such as a shield. */
  input?: Data;
  /** More blows that are answered in the same way, as when a whole group has attacked. */
  also?: string[];
  /** Whom the GM picks. */
  targets?: LogId[];
};

/** `home` is the party on whose board it is answered, or else the sheet that it is aimed at. */
export type AnswerBatch = OpenBatch<[home: LogId, id: string, answer: Answer]>;

export const answerBatch = defineBatch(
  'answer',
  function* (table, home: LogId, id: string, answer: Answer) {
    const party = partyOf(table, home);
    const ids = [id, ...(answer.also ?? [])];
    // Shared by all the blows, so that a reaction is asked for once.
    const reactions: Record<LogId, string> = {};
    const endings: Ending[] = [];
    for (const posted of waitingBlows(table, party)) {
      if (ids.includes(posted.id))
        endings.push(yield* answerOne(table, party, posted, answer, reactions));
    }
    const [first] = endings;
    if (!first)
      return { label: '', entries: [], notices: { [home]: 'It has been answered already.' } };
    return { label: first.label, entries: endings.flatMap(({ entries }) => entries) };
  },
);

/** For a blow that is not to be played, as when the GM has typed it already. */
export const dismissBatch = defineBatch('dismiss', function* (table, home: LogId, id: string) {
  const party = partyOf(table, home);
  const entries = waitingBlows(table, party)
    .filter((posted) => posted.id === id)
    .flatMap(({ aimed }) => {
      const blanks = aimed.flatMap((each) => placeHolders(systemOf(party), id, each, []));
      return [...blanks, answerEntry(party, id, 'Settled by hand', blanks)];
    });
  return { label: 'Dismiss a blow', entries };
});

function* answerOne(
  table: TableInPlay,
  party: LogId,
  posted: Posted,
  answer: Answer,
  reactions: Record<LogId, string>,
): Playing<Ending> {
  const { id } = posted;
  const system = systemOf(party);
  const aimed = yield* aimedHere(table, party, posted, answer);
  const { attacker, weapon } = posted.by;
  for (const { target } of aimed) if (answer.reaction) reactions[target] = answer.reaction;
  const steps = new Map<string, number>();
  const bout: Bout = {
    table,
    system,
    reactions,
    creditOn: () =>
      attacker || weapon
        ? { attacker: attacker || undefined, weapon: weapon || undefined }
        : undefined,
    circumstancesOf(log, action) {
      const nth = (steps.get(`${log} ${action}`) ?? 0) + 1;
      steps.set(`${log} ${action}`, nth);
      // Struck in someone else's turn, it costs them what it would have then, however late it is answered.
      return {
        eventId: eventOf(id, action, nth),
        ...(posted.turn !== log && { isOwnTurn: false }),
      };
    },
    played: [],
  };
  const replies = yield* targetsHalves(bout, { ...posted, aimed });

  const played = entriesOf(bout.played);
  const entries = [...played, ...aimed.flatMap((each) => placeHolders(system, id, each, played))];
  const back = replies
    .filter(({ blow }) => posted.attacker && (blow.threat || blow.hits.length > 0))
    .map(({ blow }, nth) =>
      postingEffect(table, party, { aimed: [{ target: posted.attacker, blow }] }, `${id}.${nth}`),
    );
  const names = aimed.flatMap(({ target }) => table.view(target)?.character.name ?? []);
  return {
    label: `${attacker ? `${attacker}’s ${weapon || 'attack'}` : 'Hit'} on ${names.join(', ') || 'nobody'}`,
    entries: [...entries, answerEntry(party, id, outcomeOf(bout, aimed), entries, back)],
  };
}

/** The blows by the logs of their targets, leaving out any whom this device cannot play. */
function* aimedHere(
  table: TableInPlay,
  party: LogId,
  posted: Posted,
  { input, targets = [] }: Answer,
): Playing<Aimed[]> {
  const aimed: Aimed[] = [];
  for (const { target, blow } of posted.aimed) {
    const logs = target === GM_PICKS ? targets : [logOf(table, party, target) ?? ''];
    for (const [index, log] of logs.entries()) {
      const view = log ? characterView(table, log) : undefined;
      if (!view || !mayChange(table, view.character)) continue;
      // Those whom the GM picks share out a burst. Any other blow strikes each of them.
      const dealt = blow.hits.filter((_, nth) => !posted.passesOn || nth % logs.length === index);
      const hits: Data[] = [];
      for (const hit of dealt) {
        const own =
          posted.isBlast && index > 0
            ? yield* rollLocation(table, view.system, view.character.name)
            : {};
        hits.push({ ...hit, ...own, ...input });
      }
      aimed.push({ target: log, blow: { ...blow, hits } });
    }
  }
  return aimed;
}

/**
 * A member's phone and the GM may each answer while they are apart, and of two copies of an event
 * the first stands. So each writes every event that the other might, or a hit that one dodged would
 * come in from the other.
 */
function placeHolders(
  system: System,
  id: string,
  { target, blow }: Aimed,
  played: NewEntry[],
): NewEntry[] {
  if (kindOf(target) !== 'sheet') return [];
  const own = played.filter(({ log }) => log === target);
  const steps = [
    ...(blow.isReply ? ['reply'] : ['defend']),
    ...(blow.threat && !blow.isReply ? ['fumble'] : []),
    ...(blow.test ? ['takeTest'] : []),
  ].filter((action) => action in system.actions);
  return [
    ...steps.map((action) => eventOf(id, action, 1)),
    ...range(1, blow.hits.length).map((nth) => eventOf(id, 'hit', nth)),
  ]
    .filter((event) => !own.some((entry) => entry.event === event))
    .map((event) => ({ log: target, event, mode: 'once', when: own[0]?.when, content: BLANK }));
}

/** A word for each target. A foe is named only if the attacker could see it. */
function outcomeOf({ table, played }: Bout, aimed: Aimed[]): string {
  const words = aimed.flatMap(({ target }) => {
    const view = table.view(target) as CharacterView;
    const hits = played.filter(
      ({ request }) => request.view.log === target && request.actionId === 'hit',
    );
    if (hits.length === 0 && aimed.length > 1) return [];
    const isHurt = hits.some(({ result }) => (result.verdict.severity ?? 0) > 0);
    const word =
      hits.length === 0
        ? 'no hit'
        : shownFoe(view).state === 'down'
          ? 'down'
          : isHurt
            ? 'hurt'
            : 'unhurt';
    const name =
      kindOf(target) === 'sheet' ? view.character.name : foeInSight(view, handleOf(target))?.name;
    return `${name ?? 'The target'}: ${word}`;
  });
  return words.join(' · ') || 'No hit';
}

/** Reads what version 0.1.0 wrote. It had no copies, and counted rounds through a party's whole life. */
import type { Effect } from '../../engine/effects';
import { isData, type Data, type Json } from '../../engine/fields';
import { isUnderstood, takesEffect, type Entry } from '../entry';
import { isCharacterLog, kindOf, type LogId } from '../ids';
import { LONG_AGO, ownFight, type Moment, type Timed } from '../records/time';
import { compareText, groupBy, type Revision } from '../revision';

/** Format 1 chose between the entries of one event by this rank. The last of them stands. */
function byRank(one: Entry, other: Entry): number {
  const weight = (entry: Entry): number => (takesEffect(entry) ? entry.effects.length : 0);
  return (
    one.revision - other.revision ||
    weight(one) - weight(other) ||
    other.order - one.order ||
    compareText(other.id, one.id)
  );
}

/** Each event keeps the entry that stood and the place that it had, so each sheet stays the same. */
export function fromFormat1(entries: Entry[], current: Revision[]): Revision[] {
  const events = [...groupBy(entries, ({ slot }) => slot).values()]
    .map((rivals) => rivals.toSorted(byRank))
    .map((ranked) => ({ ranked, standing: ranked.at(-1) as Entry }))
    .toSorted(
      ({ standing: one }, { standing: other }) =>
        one.place - other.place || compareText(one.slot, other.slot),
    );
  const log = entries[0]?.log ?? '';
  const timeOf = characterTime(current);
  const withFights = partyFights(log);

  const converted = events.map(({ ranked, standing }) => {
    const timed = isCharacterLog(log) ? timeOf(standing) : { when: LONG_AGO };
    return ranked.map((entry, rank): Revision => {
      const { slot, revision, basis, ...kept } = entry as Entry & { basis?: string };
      const saw = isData(entry.saw) ? entry.saw : undefined;
      return {
        ...kept,
        ...timed,
        ...(isUnderstood(entry) && { effects: withFights(entry, entry === standing) }),
        event: slot,
        copy: '',
        replaces: ranked.slice(Math.max(0, rank - 1), rank).map(({ id }) => id),
        place: standing.place,
        pinned: true,
        stateHash: basis,
        saw,
        // "Both happened" was stored as a revision that had seen the other event.
        confirmed: revision > 0 ? saw : undefined,
      };
    });
  });
  return converted.flat();
}

function valueSet({ effects }: Entry, field: string): Json | undefined {
  return effects.findLast(([kind, path]) => kind === 'set' && path.join() === field)?.[2];
}

/** Format 1 numbered rounds through a party's whole life, so a fight is known by where it began. */
function fightAfterRound(party: LogId, rounds: number): string {
  return party ? `${party}:${rounds}` : ownFight(`${rounds}`);
}

/** Gives a function to call with each of a character's events in turn, which says when it was. */
function characterTime(current: Revision[]): (entry: Entry) => Timed {
  // A device that has not been updated may write after days that others have played.
  const days = current
    .filter(({ step }) => step === 'day')
    .toSorted((one, other) => other.order - one.order);
  const past = new Set<string>();
  let now: Moment = LONG_AGO;

  return (entry) => {
    for (let next = days.at(-1); next && next.order < entry.place; next = days.at(-1)) {
      now = { day: Math.max(now.day, next.when.day + 1), date: next.when.date + 1 };
      days.pop();
    }
    if (!takesEffect(entry)) return { when: now };
    const [rounds, inFight] = [valueSet(entry, 'rounds'), valueSet(entry, 'inFight')];
    const { day, date } = now;

    if (entry.slot.startsWith('round:') && isData(rounds)) {
      const fight = fightAfterRound(rounds.countedBy as string, Number(rounds.beforeFight));
      const round = Number(rounds.ended) - Number(rounds.beforeFight);
      // A round out of sequence stays a plain event, since a named one would be moved.
      if (fight === now.fight ? round >= (now.round ?? 1) : round >= 1 && !past.has(fight)) {
        past.add(fight);
        now = { day, date, fight, round: round + 1 };
        return { when: { ...now, round }, step: 'round' };
      }
    }
    if (inFight === false) return { when: (now = { day, date }), step: 'rest' };
    if (inFight && !now.fight) now = { day, date, fight: ownFight(entry.slot), round: 1 };
    return { when: now };
  };
}

/** Gives a function to call with each entry in turn, which puts a fight in place of the counters. */
function partyFights(log: LogId): (entry: Entry, isStanding: boolean) => Effect[] {
  let roundsBefore = 0;
  return (entry, isStanding) => {
    const effects = entry.effects.filter(
      ([, [field]]) => field !== 'rounds' && field !== 'inFight',
    );
    if (kindOf(log) !== 'party') return effects;
    const [rounds, fight] = [valueSet(entry, 'rounds'), valueSet(entry, 'fight')];
    const before = isData(fight) ? Number(fight.roundsBefore) : roundsBefore;
    if (isStanding && !entry.undone) roundsBefore = before;
    if (typeof rounds !== 'number' || fight === null) return effects;

    const round = Math.max(0, rounds - before) + 1;
    if (!isData(fight)) return [...effects, ['set', ['fight', 'round'], round]];
    const begun: Data = { id: fightAfterRound(log, before), round };
    return [...effects, ['set', ['fight'], begun]];
  };
}

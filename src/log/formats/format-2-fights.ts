/**
 * In format 2, a phone that was out of touch counted its own fights and days. The fold lined those
 * up with the GM's as someone had answered or, failing that, as the devices' clocks suggested.
 */
import type { Copy } from '../copies';
import { takesEffect } from '../entry';
import { fightOf, isOwnFight, type Moment } from '../records/time';
import { apartFrom, groupBy, hasSeen, writersOf } from '../revision';

/** What a phone wrote from one event of a fight until it next heard from the GM. */
interface Absence {
  start: Copy;
  copies: Copy[];
  /** The GM's days and other fights that went by unseen meanwhile. There is at least one. */
  rivals: Copy[];
}

/** Each device's copies, in the order that it wrote them. */
type ByDevice = Map<string, Copy[]>;

/** Changes the `when` and `time` of copies in place. Gives the options for each whose time was asked about. */
export function lineUpFights(written: Copy[]): Map<Copy, Moment[]> {
  const asked = new Map<Copy, Moment[]>();
  const byGm = written.filter(({ first, standing }) => first.gmOf && takesEffect(standing));
  if (byGm.length === 0) return asked;
  const rivalsOf = rivalFinder(byGm);
  const byDevice = groupBy(written, ({ first }) => first.device);
  const linedUp = new Map<Copy, string>();

  for (const start of written.filter(({ first }) => !first.gmOf)) {
    const fight = fightOf(start);
    if (!fight && !start.step) placeByClock(start, rivalsOf(start));
    if (!fight || linedUp.get(start) === fight) continue;
    const rivals = rivalsOf(start);
    if (!rivals[0]) continue;

    const copies = copiesUntilMeeting(start, rivals[0], byDevice);
    const own = copies.filter((copy) => fightOf(copy) === fight && takesEffect(copy.standing));
    const answer = start.standing.retimed;
    const likely = likelyMoment(start, own, rivals);
    const isAsked = !answer && own.length > 0 && matters(start, own, rivals, likely);
    if (isAsked) asked.set(start, optionsFor(start, rivals, likely));
    // This event may truly be of the party's fight that it names, while a later one is not.
    if (!isAsked && !answer && !isOwnFight(fight)) continue;

    for (const copy of copies) linedUp.set(copy, fight);
    const absence = { start, copies, rivals };
    if (answer && nameOf(answer) !== nameOf(likely)) correctClock(absence, answer, byDevice);
    lineUp(absence, answer ?? likely, byDevice);
  }
  return asked;
}

/** Gives a function that finds the GM's days and other fights that a phone's copy knew nothing of. */
function rivalFinder(byGm: Copy[]): (copy: Copy) => Copy[] {
  const copies = new Map(byGm.map((copy) => [copy.first, copy]));
  const writers = writersOf([...copies.keys()]);
  const lastRounds = new Map<string | undefined, number>();
  for (const { when } of byGm.filter(({ step }) => step === 'round')) {
    lastRounds.set(when.fight, Math.max(lastRounds.get(when.fight) ?? 0, when.round ?? 0));
  }

  return ({ first, when, step }) => {
    // A step that the GM has played too is known by its name, however late it was tapped.
    if (step && (when.round ?? 0) <= (lastRounds.get(when.fight) ?? 0)) return [];
    const unseen = apartFrom(first, writers).map((rival) => copies.get(rival) as Copy);
    // Whatever came before a day that the phone has played too is not in question.
    const shared = unseen.findLastIndex(
      (rival) => rival.step === 'day' && rival.when.day < when.day,
    );
    return unseen
      .slice(shared + 1)
      .filter((rival) => rival.step === 'day' || (rival.when.fight ?? when.fight) !== when.fight);
  };
}

/** Moves a phone's events so that they begin at `moment`. Whichever side has played fewer days is moved up. */
function lineUp({ start, copies, rivals }: Absence, moment: Moment, byDevice: ByDevice): void {
  const lead = moment.day - start.when.day;
  const joined = rivals.find(({ when }) => when.fight === moment.fight);
  if (joined && lead < 0) addDays(copiesUntilMeeting(joined, start, byDevice), -lead);
  addDays(copies, Math.max(0, lead));
  joinFight(copies, start.when, moment);
}

/** Half a year. A phone whose clock is further than this past the GM's has the wrong date. */
const LONGEST_GAP_MS = 183 * 24 * 3_600_000;

/** The last of the GM's events that came before this one, as far as the clocks can be believed. */
function lastBefore({ time }: Copy, rivals: Copy[]): Copy | undefined {
  const last = rivals.findLast((rival) => rival.time <= time);
  return last && time - last.time < LONGEST_GAP_MS ? last : undefined;
}

/** An answer that goes against the phone's clock shows how wrong that clock was. */
function correctClock(
  { start, copies, rivals }: Absence,
  moment: Moment,
  byDevice: ByDevice,
): void {
  const before = rivals.find((rival) => nameOf(momentAfter(rival, start.when)) === nameOf(moment));
  const error = before ? start.time - before.time - 1 : 0;
  for (const copy of copies) copy.time -= error;
  const written = byDevice.get(start.first.device) ?? [];
  for (const copy of written.slice(0, written.indexOf(start))) {
    copy.time = Math.min(copy.time, start.time);
  }
}

function nameOf({ day, fight, round }: Moment): string {
  return `${day} ${fight} ${round}`;
}

/** Something done outside any fight, such as an edit, goes into the round that the GM was in then. */
function placeByClock(copy: Copy, rivals: Copy[]): void {
  const last = lastBefore(copy, rivals);
  const isUnderWay = last && fightOf(last) && last.when.day === copy.when.day;
  if (isUnderWay && !copy.first.pinned) copy.when = momentAfter(last, copy.when);
}

/** From `start` on, all that its device wrote before it heard of `rival`. */
function copiesUntilMeeting(start: Copy, rival: Copy, byDevice: ByDevice): Copy[] {
  const copies = byDevice.get(start.first.device) ?? [];
  const from = copies.indexOf(start);
  let end = from;
  while (end < copies.length && !hasSeen((copies[end] as Copy).first, rival.first)) end++;
  return copies.slice(from, end);
}

function addDays(copies: Copy[], days: number): void {
  for (const copy of days > 0 ? copies : []) {
    copy.when = { ...copy.when, day: copy.when.day + days, date: copy.when.date + days };
  }
}

function joinFight(copies: Copy[], from: Moment, { fight, round = 1 }: Moment): void {
  const offset = round - (from.round ?? 1);
  for (const copy of copies.filter(({ when }) => when.fight === from.fight)) {
    copy.when = { ...copy.when, fight, round: (copy.when.round ?? 1) + offset };
  }
}

/**
 * Where the clocks put the start of the phone's fight: at whatever point the GM had reached by then.
 * A player may also enter the first hit just before the GM taps Start fight. That is taken for the
 * same fight if the phone went on to play in that same round.
 */
function likelyMoment(start: Copy, own: Copy[], rivals: Copy[]): Moment {
  const last = lastBefore(start, rivals);
  if (last) return momentAfter(last, start.when);
  const begun = rivals[0] as Copy;
  const next = own.find(({ time }) => time > begun.time);
  const isJoined =
    fightOf(begun) && start.time < begun.time && next?.when.round === start.when.round;
  return isJoined && isOwnFight(start.when.fight ?? '') ? begun.when : start.when;
}

/** Whether it was asked about: a wrong guess could add or drop a step of time, or put a hit on its wrong side. */
function matters(start: Copy, own: Copy[], rivals: Copy[], likely: Moment): boolean {
  const gmFights = rivals.filter(({ when }) => when.fight);
  if (isOwnFight(start.when.fight ?? '')) {
    const isStepPlayed = [...own, ...gmFights].some(({ step }) => step);
    return likely.day > start.when.day || (gmFights.length > 0 && isStepPlayed);
  }
  if (start.step) return start.step === 'round' && gmFights.length > 0;
  return nameOf(likely) !== nameOf(start.when);
}

function optionsFor(start: Copy, rivals: Copy[], likely: Moment): Moment[] {
  const rounds = rivals.filter(({ when }) => when.fight).map(({ when }) => when);
  // A run of days counts as one, so that a long rest is not a hundred options.
  const after = rivals
    .filter(({ step }, index) => step !== 'day' || rivals[index + 1]?.step !== 'day')
    .map((rival) => momentAfter(rival, start.when));
  const options = [start.when, ...rounds, ...after, likely].map(
    (one) => [nameOf(one), one] as const,
  );
  return [...new Map(options).values()];
}

/** Where `own` would lie if it came just after one of the GM's events. */
function momentAfter(rival: Copy, own: Moment): Moment {
  const { when, step } = rival;
  if (fightOf(rival)) return step === 'round' ? { ...when, round: (when.round ?? 1) + 1 } : when;
  const days = when.day + Number(step === 'day') - own.day;
  return days > 0 ? { ...own, day: own.day + days, date: own.date + days } : own;
}

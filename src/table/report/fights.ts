/** The fights that a party's log tells of, and each character's part in them. */
import type { AnySheet } from '../../engine/action';
import type { Status } from '../../engine/status';
import type { System } from '../../engine/system';
import { takesEffect, type Entry } from '../../log/entry';
import type { LogEvent } from '../../log/fold';
import type { LogId } from '../../log/ids';
import type { Character } from '../../log/records/character';
import type { Party } from '../../log/records/party';
import type { FoesToll } from '../../log/records/report';
import type { Rules } from '../../log/records/rules';

export interface PastFight {
  id: string;
  day: number;
  /** The round that it ended in, which may have had nothing in it. */
  lastRound: number;
  /** As they stood at its end. */
  rules: Rules;
  /** Set where the GM has named it. */
  name?: string;
  /** Absent until the GM's device has told the party. */
  foes?: FoesToll;
}

/** Those that have ended, oldest first. */
export function fightsIn(partyEvents: LogEvent[]): PastFight[] {
  const fights = new Map<string, PastFight>();
  for (const event of partyEvents) {
    const [before, after] = [event.before as Party, event.after.record as Party];
    const { fight, days, rules } = before;
    if (fight && fight.id !== after.fight?.id) {
      fights.set(fight.id, { id: fight.id, day: days + 1, lastRound: fight.round, rules });
    }
    const { foesToll, fightName } = after;
    if (foesToll) Object.assign(fights.get(foesToll.fight) ?? {}, { foes: foesToll });
    if (fightName) Object.assign(fights.get(fightName.fight) ?? {}, { name: fightName.name });
  }
  return [...fights.values()];
}

/** The fight that this entry of a party's log ended, if it ended one. */
export function fightEndedBy({
  effects,
  when,
}: Pick<Entry, 'effects' | 'when'>): string | undefined {
  const ends = effects.some(([, path, value]) => path.join() === 'fight' && value === null);
  return ends ? when?.fight : undefined;
}

/** One character's part in one fight. */
export interface Part {
  log: LogId;
  name: string;
  /** Those that stand, in order. */
  events: LogEvent[];
  before: AnySheet;
  after: AnySheet;
}

export function sheetBefore({ before }: LogEvent): AnySheet {
  return (before as Character).sheet;
}

export function sheetAfter({ after }: LogEvent): AnySheet {
  return (after.record as Character).sheet;
}

export function isRevival(event: LogEvent): boolean {
  return sheetBefore(event).dead && !sheetAfter(event).dead;
}

/** By fight. A death that is cancelled just after a fight, as by burning Fate, is part of it. */
export function partsIn(log: LogId, events: LogEvent[]): Map<string, Part> {
  const parts = new Map<string, Part>();
  let latest: Part | undefined;
  for (const event of events.filter(({ entry }) => takesEffect(entry))) {
    const { fight } = event.when;
    if (event.step === 'day' || event.step === 'rest') latest = undefined;
    else if (fight) latest = parts.get(fight) ?? startPart(log, event);
    if (!latest || !(fight ?? isRevival(event))) continue;
    if (fight) parts.set(fight, latest);
    latest.events.push(event);
    latest.after = sheetAfter(event);
    latest.name = (event.after.record as Character).name;
  }
  return parts;
}

/** Someone who was made during the fight starts it as they were made. */
function startPart(log: LogId, first: LogEvent): Part {
  const before = first.before.present ? sheetBefore(first) : sheetAfter(first);
  return { log, name: '', events: [], before, after: before };
}

/** A fight, with all who stood on one side of it. */
export interface Side {
  system: System;
  fight: PastFight;
  parts: Part[];
}

export function statusIn({ system, fight }: Side, sheet: AnySheet): Status {
  return system.status(sheet, fight.rules.options);
}

/** How a foe left this fight on their feet, if they did. One who had left before it did not. */
export function departureOf({ events, after }: Part): Character['away'] {
  const [first, last] = [events[0]?.before, events.at(-1)?.after.record] as [Character, Character];
  const hasStirred = events.some((event) => event.after.record.away !== first.away);
  return hasStirred && !after.dead ? last.away : 'no';
}

/** The hits that did some harm. */
export function harmfulHits({ events }: Part): LogEvent[] {
  return events.filter(({ entry }) => entry.cause?.action === 'hit' && entry.outcome?.severity);
}

/** The last round in which anything but the fight's end was written on these sheets. */
export function lastRoundPlayed(parts: Part[]): number {
  return parts
    .flatMap(({ events }) => events)
    .filter(({ entry, step }) => entry.cause && step !== 'endOfFight')
    .reduce((last, { when }) => Math.max(last, when.round ?? 0), 0);
}

/** What a system says about time outside a fight: how it heals, how it harms, and who can help. */
import type { AnySheet, Play } from './action';
import type { Data, GroupField } from './fields';
import type { Procedure } from './questions';
import type { Step } from './status';

export const MINUTES_IN_HOUR = 60;
export const MOST_DAYS = 999;
export const TOO_LONG = `Still not healed after ${MOST_DAYS} days.`;

/** Some or all of one day: so many minutes, starting `from` minutes into it. */
export interface Stretch {
  from: number;
  minutes: number;
}

/** A button that passes less than a day: a fixed length, or one that is typed in these units. */
export type ShortSpan = { label: string; care?: Data } & (
  { minutes: number } | { asks: ('hours' | 'minutes')[] }
);

/** How an action that can save the dying is worded. */
export interface RescueWords {
  /** On the rescuer's button: "Staunch". */
  label: string;
  /** Before the patient's name: "staunch". */
  verb: string;
  /** The same in the past: "staunched". */
  did: string;
  /** After the patient's name: "is bleeding out". */
  plight: string;
  /** What a rescuer must have, where not everyone can try: "Medicae". */
  needs?: string;
  /** After its chance, where a success may only buy time: "to get first aid in time". */
  hope?: string;
  /** After the rescuer's skill: "−10 to staunch". */
  modifier?: string;
}

/**
 * A day is its minutes and then its end. Passing them in any number of stretches must leave the
 * same sheet.
 */
export interface Recovery<Sheet = AnySheet, Options = Data> {
  /** Who tends the patient, and where. */
  care: GroupField;
  hoursInDay: number;
  /** What happens by the minute or the hour. */
  elapse(play: Play<Sheet, Options>, stretch: Stretch, care: Data): Procedure;
  /** What happens once a day, at its end. */
  endDay(play: Play<Sheet, Options>, care: Data): Procedure;
  /** Set where a carer works as the day begins. Otherwise they work at its end, after its rest. */
  tendsAtDawn?: boolean;
  shortSpans: ShortSpan[];
  /** Typical good care, which the prognosis sets beside none: "With a medic". */
  tended: { label: string; care: Data };
  /** Ranks party members for an action, by the numbers that they offer. Higher is better. */
  skillOf(offers: Data, action: string): number;
  /** The actions that a party member can take to save the dying, the most urgent first. */
  rescues: Record<string, RescueWords>;
  /** The state that healing ends in: "Uninjured". */
  goal: string;
  isHealed(sheet: Sheet, options: Options): boolean;
  /** Set where the rules can count someone as dead, and leave the GM to confirm or overrule it. */
  countsAsDead?(sheet: Sheet, options: Options): boolean;
  /** Why no time can pass yet, if it cannot. */
  blocked(sheet: Sheet, options: Options): string | undefined;
  /** Why more days of this care would never heal them, if that is so. */
  hopeless(sheet: Sheet, options: Options, care: Data): string | undefined;
  /** How time has left them worse off, short of death. Worded as a warning: "loses more blood". */
  worsening?(before: Sheet, after: Sheet, options: Options): string | undefined;
  /** What came of one day that the player should stop for, such as an infection. */
  alarm?(before: Sheet, after: Sheet, options: Options): string | undefined;
  /** What is due, and when. */
  due(sheet: Sheet, options: Options): Step[];
}

/** Dead, or as good as dead unless the GM says otherwise. Forecasts take both as a death. */
export function isLost(recovery: Recovery, sheet: AnySheet, options: Data): boolean {
  return sheet.dead || (recovery.countsAsDead?.(sheet, options) ?? false);
}

export function minutesInDay({ hoursInDay }: Pick<Recovery, 'hoursInDay'>): number {
  return hoursInDay * MINUTES_IN_HOUR;
}

export function wholeDay(hoursInDay: number): Stretch {
  return { from: 0, minutes: minutesInDay({ hoursInDay }) };
}

/** How many hours, half hours or other periods of the day come to their end within a stretch. */
export function periodsEnded({ from, minutes }: Stretch, period: number): number {
  return Math.floor((from + minutes) / period) - Math.floor(from / period);
}

/** Rounds, minutes and hours: stun wears off, and blood runs out. */
import type { Verdict } from '../../../engine/action';
import { d10 } from '../../../engine/dice';
import { flag, group, noInput, integer } from '../../../engine/fields';
import { roll, type Procedure } from '../../../engine/questions';
import { periodsEnded, type Stretch } from '../../../engine/recovery';
import type { RoundRules } from '../../../engine/system/rounds';
import { DEAD } from '../../../engine/verdicts';
import { counted } from '../../../engine/words';
import { BLED_TO_DEATH } from '../data/stories';
import {
  DEADLY,
  LEVEL_NAMES,
  LOCATIONS,
  locationName,
  MINUTES_IN_HOUR,
  locationInWords,
  type Location,
} from '../data/terms';
import type { Options } from '../options';
import { defineAction, type Play, type Sheet } from '../sheet';
import { comeRound, isAwake, isDeadlyWounded } from './character';
import { dieOfWounds } from './shock';
import { attempt, endurance } from './task';
import { bleeding, built, levelAt, stunLevel } from './tracks';

function* endRound(play: Play): Procedure<Verdict | undefined> {
  const { sheet, options } = play;
  sheet.rested = false;
  if (stunLevel(sheet, options) === DEADLY && isAwake(sheet, options)) {
    sheet.fainted = !(yield* attempt(play, endurance(sheet, 'conscious', 'Stay conscious')));
    if (sheet.fainted) return { id: 'passesOut', label: 'Passes out', severity: 5 };
    play.gain('Stays conscious');
  }
  return undefined;
}

function endFight({ sheet }: Play): void {
  sheet.rested = false;
}

export const rounds: RoundRules<Sheet, Options> = { endRound, endFight };

export function stunEasedInRound(sheet: Sheet): number {
  return Math.min(built(sheet, 'CON'), sheet.WILL);
}

export function stunEasedInHour(sheet: Sheet, resting: boolean): number {
  return built(sheet, 'CON') + (resting ? sheet.WILL : 0);
}

export function easeStun({ sheet, options }: Play, points: number): void {
  sheet.stun = Math.max(0, sheet.stun - points);
  comeRound(sheet, options);
}

export const restRound = defineAction({
  label: 'Rest this round',
  hint: 'Once a round in a fight, rest takes the lower of CON and WILL off the stun track.',
  menu: 'sheet',
  input: noInput,
  applies: (sheet) => sheet.stun > 0 && !sheet.rested,
  procedure(play) {
    const { sheet, options } = play;
    if (!play.inFight) {
      play.note('Outside a fight, stun wears off by the hour');
      return { id: 'onlyInAFight', label: 'Only in a fight' };
    }
    const before = sheet.stun;
    sheet.rested = true;
    play.note('The lower of CON and WILL', stunEasedInRound(sheet));
    easeStun(play, stunEasedInRound(sheet));
    return {
      id: 'eased',
      label: `Stun ${before} → ${sheet.stun}`,
      severity: stunLevel(sheet, options),
    };
  },
});

export function bloodLost(sheet: Sheet, rolled: number): number {
  return Math.max(0, 10 + rolled - built(sheet, 'CON'));
}

function* bleed(play: Play, location: Location): Procedure {
  const { sheet } = play;
  const label = `Blood loss, ${locationInWords(location, play.sheet)}`;
  const formula = (die: string): string => `10 + ${die} − CON ${built(sheet, 'CON')}`;
  const rolled = yield* roll({ name: 'bleed', label, detail: formula('d10'), dice: d10 });
  sheet.damage[location] += bloodLost(sheet, rolled);
  play.note(`${label}: ${formula(`rolled ${rolled}`)}`, bloodLost(sheet, rolled));
}

/** An hour at most, while anything bleeds. A location bleeds once for each full hour that it spends unstable. */
export function* passMinutes(play: Play, minutes: number): Procedure {
  const { sheet, options } = play;
  const open = bleeding(sheet, options);
  const wasDeadly = isDeadlyWounded(sheet, options);
  let hasBled = false;
  for (const location of LOCATIONS) {
    const care = sheet.care[location];
    const held = Math.min(minutes, care.stableMinutes);
    care.stableMinutes -= held;
    care.bledMinutes = open.includes(location) ? care.bledMinutes + minutes - held : 0;
    if (care.bledMinutes < MINUTES_IN_HOUR) continue;
    care.bledMinutes %= MINUTES_IN_HOUR;
    hasBled = true;
    yield* bleed(play, location);
  }
  if (!hasBled || dieOfWounds(play)) return;
  if (!wasDeadly && isDeadlyWounded(sheet, options)) sheet.owed.conscious = true;
}

/** Runs a stretch of time, and says what it changed. */
export function* accountFor(play: Play, stretch: Procedure): Procedure<Verdict> {
  const { sheet, options } = play;
  const before = { stun: sheet.stun, damage: { ...sheet.damage } };
  yield* stretch;

  if (sheet.stun < before.stun) play.gain(`Stun ${before.stun} → ${sheet.stun}`, 0);
  for (const location of LOCATIONS) {
    const [was, now] = [before.damage[location], sheet.damage[location]];
    const level = levelAt(sheet, options, location);
    if (now > was) play.gain(`${locationName(location, play.sheet)} ${was} → ${now}`, level);
  }
  if (sheet.dead) return { ...DEAD, story: BLED_TO_DEATH };

  const [worst] = bleeding(sheet, options).filter((each) => sheet.care[each].stableMinutes === 0);
  if (!worst) return { id: 'timePasses', label: 'Time passes', severity: 0 };
  const level = levelAt(sheet, options, worst);
  return {
    id: `wound ${level}`,
    label: `${LEVEL_NAMES[level]}, and bleeding`,
    brief: LEVEL_NAMES[level],
    severity: level,
  };
}

/** Stun eases as each hour of the day ends. */
export function* passStretch(play: Play, stretch: Stretch, resting: boolean): Procedure {
  const { sheet, options } = play;
  const end = stretch.from + stretch.minutes;
  const isBleeding = bleeding(sheet, options).length > 0;
  for (let { from } = stretch; from < end && !sheet.dead;) {
    const toHour = MINUTES_IN_HOUR - (from % MINUTES_IN_HOUR);
    const part = { from, minutes: isBleeding ? Math.min(toHour, end - from) : end - from };
    easeStun(play, periodsEnded(part, MINUTES_IN_HOUR) * stunEasedInHour(sheet, resting));
    yield* passMinutes(play, part.minutes);
    from += part.minutes;
  }
}

function* passHours(play: Play, hours: number, resting: boolean): Procedure {
  const { sheet } = play;
  const eased = stunEasedInHour(sheet, resting);
  if (sheet.stun > 0) play.note(`Stun eases by ${resting ? 'CON + WILL' : 'CON'} an hour`, eased);
  yield* passStretch(play, { from: 0, minutes: hours * MINUTES_IN_HOUR }, resting);
}

/** The rule alone: these hours never add up to a day. The screens use `passHours`. */
export const hours = defineAction({
  label: 'Pass hours',
  hint: 'Stun wears off, and a wound that awaits surgery bleeds. Wounds heal only as days pass.',
  time: 'longer',
  input: group('Hours', {
    hours: integer('Hours', { initial: 1 }),
    resting: flag('Resting', { remember: true }),
  }),
  title: (input) => `${input.resting ? 'Rest for' : 'Pass'} ${counted(input.hours, 'hour')}`,
  procedure: (play, input) => accountFor(play, passHours(play, input.hours, input.resting)),
});

export const minutes = defineAction({
  label: 'Pass minutes',
  hint: 'Counts down how long a wound stays stable.',
  time: 'longer',
  input: group('Minutes', {
    minutes: integer('Minutes', { initial: 5, min: 1, max: MINUTES_IN_HOUR - 1 }),
  }),
  title: (input) => `Pass ${counted(input.minutes, 'minute')}`,
  applies: (sheet, options) =>
    bleeding(sheet, options).length > 0 ||
    LOCATIONS.some((location) => sheet.care[location].stableMinutes > 0),
  procedure: (play, input) => accountFor(play, passMinutes(play, input.minutes)),
});

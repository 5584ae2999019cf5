/** The rules leave waking, lingering and bleeding to the GM, who sets a time for each. */
import type { Action, Verdict } from '../../../engine/action';
import { choice, group, noInput, integer } from '../../../engine/fields';
import { DEAD } from '../../../engine/verdicts';
import { counted } from '../../../engine/words';
import { STORIES } from '../data/wounds';
import type { Options } from '../options';
import { defineAction, type Countdown, type Play, type Sheet } from '../sheet';
import { isBleeding, isFightingOn } from './character';

export const MINUTES_IN = { minutes: 1, hours: 60, days: 24 * 60 };

export type Clock = 'wakes' | 'dies' | 'bleedsOut';

/** A countdown means something only while its cause lasts. */
const CAUSES: Record<Clock, (sheet: Sheet) => boolean> = {
  wakes: (sheet) => sheet.unconscious && !sheet.dying,
  dies: (sheet) => sheet.dying,
  bleedsOut: (sheet) => sheet.wounds.some(isBleeding),
};

export function running(sheet: Sheet, clock: Clock): Countdown | null {
  return CAUSES[clock](sheet) ? sheet[clock] : null;
}

/** What will kill within rounds, if anything. */
export function runningByRound(sheet: Sheet): string | undefined {
  if (isFightingOn(sheet) || running(sheet, 'dies')?.unit === 'rounds') return 'Dying';
  return running(sheet, 'bleedsOut')?.unit === 'rounds' ? 'Bleeding' : undefined;
}

export function dropIdleCountdowns(sheet: Sheet): void {
  for (const clock of ['wakes', 'dies', 'bleedsOut'] as const) sheet[clock] = running(sheet, clock);
}

export function timeInWords({ left, unit }: Countdown): string {
  if (unit === 'rounds') return counted(left, 'round');
  const days = Math.floor(left / MINUTES_IN.days);
  const hours = Math.floor((left % MINUTES_IN.days) / MINUTES_IN.hours);
  const minutes = left % MINUTES_IN.hours;
  const parts = [days && counted(days, 'day'), hours && `${hours} h`, minutes && `${minutes} min`];
  return parts.filter(Boolean).join(' ') || 'no time';
}

/** Rounds are too short to wear down minutes, and any minutes outlast the rounds. */
function runsOut(countdown: Countdown | null, passed: Countdown): boolean {
  if (!countdown) return false;
  if (countdown.unit !== passed.unit) return countdown.unit === 'rounds';
  countdown.left = Math.max(0, countdown.left - passed.left);
  return countdown.left === 0;
}

/** Gives a verdict where a countdown ends. */
export function countDown(play: Play, passed: Countdown): Verdict | undefined {
  const { sheet } = play;
  dropIdleCountdowns(sheet);
  const hasFaded = runsOut(sheet.dies, passed);
  if (runsOut(sheet.bleedsOut, passed) || hasFaded) {
    sheet.dead = true;
    play.note(hasFaded ? 'Their time has run out' : 'The wound was not bound in time', 'Dead');
    const fading = isFightingOn(sheet) ? STORIES.spent : STORIES.faded;
    return { ...DEAD, story: hasFaded ? fading : STORIES.bledOut };
  }
  return runsOut(sheet.wakes, passed) ? wakeUp(sheet) : undefined;
}

export function wakeUp(sheet: Sheet): Verdict {
  Object.assign(sheet, { unconscious: false, wakes: null });
  return { id: 'wakesUp', label: 'Wakes up', severity: 0 };
}

export const wake = defineAction({
  label: 'Wake up',
  hint: 'When the GM says so.',
  menu: 'sheet',
  input: noInput,
  applies: CAUSES.wakes,
  procedure: ({ sheet }) => wakeUp(sheet),
});

export const knockOut = defineAction({
  label: 'Knocked out',
  input: noInput,
  applies: (sheet) => !sheet.unconscious,
  procedure({ sheet }) {
    sheet.unconscious = true;
    return { id: 'unconscious', label: 'Unconscious', severity: 4 };
  },
});

const UNIT_NAMES = { rounds: 'Rounds', minutes: 'Minutes', hours: 'Hours', days: 'Days' };

function setting(
  clock: Clock,
  label: string,
  outcome: string,
  usualUnit: keyof typeof UNIT_NAMES,
): Action<Sheet, Options> {
  return defineAction({
    label,
    hint: 'The GM decides. 0 clears the countdown.',
    menu: 'sheet',
    input: group('Countdown', {
      time: integer('Time', { initial: 1 }),
      unit: choice('Unit', UNIT_NAMES, { initial: usualUnit }),
    }),
    applies: (sheet) => CAUSES[clock](sheet) && !isFightingOn(sheet),
    procedure({ sheet }, { time, unit }) {
      const countdown: Countdown =
        unit === 'rounds'
          ? { left: time, unit }
          : { left: time * MINUTES_IN[unit], unit: 'minutes' };
      sheet[clock] = time > 0 ? countdown : null;
      return {
        id: 'set',
        label: time > 0 ? `${outcome} in ${timeInWords(countdown)}` : 'No countdown',
      };
    },
  });
}

export const setWaking = setting('wakes', 'Set waking time', 'Wakes', 'rounds');
export const setLingering = setting('dies', 'Set lingering time', 'Dies', 'hours');
export const setBleeding = setting('bleedsOut', 'Set bleed-out time', 'Bleeds to death', 'minutes');

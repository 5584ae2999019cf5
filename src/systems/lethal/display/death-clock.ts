import { playUnattended } from '../../../engine/play-action';
import type { DeathClock } from '../../../engine/status';
import { countingDown } from '../../../engine/traits/actions';
import type { Options } from '../options';
import { isUnconscious, ongoingHarm } from '../rules/character';
import { endRound } from '../rules/rounds';
import { traitRules } from '../rules/traits';
import { sheetShape, type Sheet } from '../sheet';

const playRound = countingDown('endRound', endRound, traitRules);

interface Course {
  /** Counted from now, where 1 is this round. */
  passesOut?: number;
  dies?: number;
}

/**
 * Plays the coming rounds with nobody helping, and with every test failed, so that it never promises
 * more time than there is. A waiting toxin is left out, since it has a warning of its own.
 */
function courseOf(now: Sheet, options: Options): Course {
  const course: Course = {};
  let sheet: Sheet = { ...now, toxin: null };
  for (let round = 1; !sheet.dead && ongoingHarm(sheet); round++) {
    const situation = { shape: sheetShape, sheet, options, inFight: true };
    sheet = playUnattended(playRound, situation, {}, (sides) => sides).sheet;
    if (!isUnconscious(now) && isUnconscious(sheet)) course.passesOut ??= round;
    if (sheet.dead) course.dies = round;
  }
  return course;
}

export function deathClock(sheet: Sheet, options: Options): DeathClock | undefined {
  const { passesOut, dies } = courseOf(sheet, options);
  const when = (round: number, unit = ' rounds'): string =>
    round === 1 ? 'this round' : `in ${round}${unit}`;
  if (!dies) return passesOut ? { text: `Passes out ${when(passesOut)}` } : undefined;

  // Staunching does not save someone whom the fire would still kill.
  const isEnough = sheet.bleeding === 0 || !courseOf({ ...sheet, bleeding: 0 }, options).dies;
  const action = sheet.bleeding > 0 ? 'staunch' : 'douse';
  return {
    text: passesOut
      ? `Passes out ${when(passesOut, '')}, dies ${when(dies)}`
      : `Dies ${when(dies)}`,
    rounds: dies,
    rescue: isEnough ? { action, tries: dies } : undefined,
  };
}

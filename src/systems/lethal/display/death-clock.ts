import { HIGHEST_DICE, imagine } from '../../../engine/imagine';
import type { DeathClock } from '../../../engine/status';
import { finishRound } from '../../../engine/system/rounds';
import type { Options } from '../options';
import { isUnconscious, ongoingHarm } from '../rules/character';
import { rounds } from '../rules/rounds';
import { traitRules } from '../rules/traits';
import { sheetShape, type Sheet } from '../sheet';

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
  const situation = { shape: sheetShape, sheet: { ...now, toxin: null }, options, inFight: true };
  imagine<Sheet, Options>(situation, HIGHEST_DICE, function* (play) {
    const { sheet } = play;
    for (let round = 1; !sheet.dead && ongoingHarm(sheet); round++) {
      yield* finishRound(play, rounds, traitRules);
      if (!isUnconscious(now) && isUnconscious(sheet)) course.passesOut ??= round;
      if (sheet.dead) course.dies = round;
    }
  });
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

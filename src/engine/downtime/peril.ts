/** What passing time could cost someone, worked out before it passes. */
import { perform, type AnySheet } from '../action';
import type { Data } from '../fields';
import { HIGHEST_DICE, LOWEST_DICE, imagine } from '../imagine';
import { leaveFight, liveThrough } from '../system/pass-time';
import type { Answerer } from '../play-action';
import { isLost, type Stretch } from '../recovery';
import { hasTimedTraits } from '../traits';
import { atRest, type Ward } from './care';

export interface Peril {
  /** Whether it can kill. Otherwise it only leaves them worse off. */
  isDeadly: boolean;
  /** After their name: "will die", "may die", "loses more blood". */
  warning: string;
}

type Rules = Pick<Ward, 'system' | 'options'>;

interface Course {
  dies: boolean;
  worsening?: string;
}

/** Time does its harm through one roll at a time, so the two ends of the dice show all of it. */
function perilFrom(courseWith: (dice: Answerer) => Course): Peril | undefined {
  const courses = [LOWEST_DICE, HIGHEST_DICE].map(courseWith);
  if (courses.some(({ dies }) => dies)) {
    const isCertain = courses.every(({ dies }) => dies);
    return { isDeadly: true, warning: isCertain ? 'will die' : 'may die' };
  }
  const warning = courses.find(({ worsening }) => worsening)?.worsening;
  return warning ? { isDeadly: false, warning } : undefined;
}

/** Whether something is counting down that could harm them when it runs out, such as a drug. */
export function isOnAClock({ system, options }: Rules, sheet: AnySheet): boolean {
  return hasTimedTraits(sheet) || system.status(sheet, options).deathClock !== undefined;
}

/** Whether the end of the fight would itself kill them, as the end of a drug can. */
export function diesAtFightsEnd(rules: Rules, start: AnySheet): boolean {
  if (start.dead || !hasTimedTraits(start)) return false;
  return imagine(atRest(rules, start), HIGHEST_DICE, (play) => leaveFight(rules.system, play)).dead;
}

/**
 * Follows what already threatens a patient through these stretches. A new threat, such as an
 * infection not yet caught, stops time when it comes.
 */
export function perilOver(
  rules: Rules,
  start: AnySheet,
  stretches: Stretch[],
  care: Data,
): Peril | undefined {
  const { system, options } = rules;
  return perilFrom((dice) => {
    let sheet = start;
    let worsening: string | undefined;
    for (const [index, stretch] of stretches.entries()) {
      const before = sheet;
      sheet = imagine(atRest(rules, before), dice, function* (play) {
        yield* leaveFight(system, play);
        yield* liveThrough(system, play, stretch, care);
      });
      if (isLost(system.recovery, sheet, options)) return { dies: true };
      const harm = system.recovery.worsening?.(before, sheet, options);
      worsening = harm ?? worsening;
      const isLast = index === stretches.length - 1;
      if (isLast || !(harm ?? isOnAClock(rules, sheet))) break;
    }
    return { dies: false, worsening };
  });
}

/** For a foe, who is left alone: `input` is that action's. */
export function perilAlone(rules: Rules, start: AnySheet, input: Data): Peril | undefined {
  const { system, options } = rules;
  const { ongoing } = system.status(start, options);
  return perilFrom((dice) => {
    const sheet = imagine(atRest(rules, start), dice, function* (play) {
      const { leftAlone } = system.actions;
      if (leftAlone && (ongoing ?? isOnAClock(rules, start)))
        yield* perform(leftAlone, play, input);
    });
    const worsening = ongoing && `is left ${ongoing}`;
    return {
      dies: sheet.dead,
      worsening: worsening ?? system.recovery.worsening?.(start, sheet, options),
    };
  });
}

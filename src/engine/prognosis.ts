import { perform, quietly, type Action } from './action';
import type { Data } from './fields';
import { MOST_DAYS, TOO_LONG, leaveFight } from './recovery';
import { runUnattended, type Situation } from './run';
import { seededDie } from './seeded';
import type { System } from './system';

/** Enough to place the median within a few percent. */
export const COURSES = 400;

/** How one imagined recovery ended. */
export type SimulationRun = {
  days: number;
  ending: 'healed' | 'died' | 'stuck';
  whyStuck?: string;
};

export interface Prognosis {
  samples: number;
  /** Days by which one in ten, half, and nine in ten have healed. Absent if so many never do. */
  early?: number;
  median?: number;
  late?: number;
  deathChance: number;
  stuckChance: number;
  /** What stopped one of those that were stuck. */
  whyStuck?: string;
  /** The days of every course that healed, shortest first. */
  healedAfter: number[];
}

/** Plays one whole recovery by the system's own `day`. */
export function simulateRun(
  system: System,
  start: Situation,
  care: Data,
  seed: number,
): SimulationRun {
  const { recovery } = system;
  let whyStuck: string | undefined;
  const simulationRun: Action = {
    ...recovery.day,
    *procedure(play, input) {
      const { sheet, options } = play;
      const day = quietly(play);
      yield* leaveFight(system, play);
      for (let days = 0; days < MOST_DAYS; days++) {
        if (sheet.dead || recovery.isHealed(sheet, options)) break;
        whyStuck = recovery.blocked(sheet, options) ?? recovery.hopeless(sheet, options, input);
        if (whyStuck) break;
        yield* perform(recovery.day, day, input);
        play.passed(1);
      }
      return { label: 'Over' };
    },
  };

  const { sheet, days } = runUnattended(
    simulationRun,
    { ...start, inFight: false },
    care,
    seededDie(seed),
  );
  if (sheet.dead) return { days, ending: 'died' };
  if (recovery.isHealed(sheet, start.options)) return { days, ending: 'healed' };
  return { days, ending: 'stuck', whyStuck: whyStuck ?? TOO_LONG };
}

export function prognosisFrom(simulationRuns: SimulationRun[]): Prognosis {
  const ending = (which: SimulationRun['ending']): SimulationRun[] =>
    simulationRuns.filter((simulationRun) => simulationRun.ending === which);
  const healedAfter = ending('healed')
    .map(({ days }) => days)
    .toSorted((one, other) => one - other);
  const daysFor = (share: number): number | undefined =>
    healedAfter[Math.floor(simulationRuns.length * share)];

  return {
    samples: simulationRuns.length,
    early: daysFor(0.1),
    median: daysFor(0.5),
    late: daysFor(0.9),
    deathChance: ending('died').length / simulationRuns.length,
    stuckChance: ending('stuck').length / simulationRuns.length,
    whyStuck: ending('stuck')[0]?.whyStuck,
    healedAfter,
  };
}

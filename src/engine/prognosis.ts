import { perform, quietly, type Action } from './action';
import type { Data } from './fields';
import { MOST_DAYS } from './recovery';
import { runUnattended, type Situation } from './run';
import { seededDie } from './seeded';
import type { System } from './system';

/** How one imagined recovery ended. */
export type Course = { days: number; ending: 'healed' | 'died' | 'stuck' };

export interface Prognosis {
  samples: number;
  /** Days by which one in ten, half, and nine in ten have healed. Absent if so many never do. */
  early?: number;
  median?: number;
  late?: number;
  deathChance: number;
  stuckChance: number;
  /** The days of every course that healed, shortest first. */
  healedAfter: number[];
}

/** Plays one whole recovery by the system's own `day`. */
export function playCourse(system: System, start: Situation, care: Data, seed: number): Course {
  const { recovery } = system;
  const course: Action = {
    ...recovery.day,
    *procedure(play, input) {
      const { sheet, options } = play;
      const day = quietly(play);
      for (let days = 0; days < MOST_DAYS; days++) {
        if (sheet.dead || recovery.isHealed(sheet, options)) break;
        if (recovery.hopeless(sheet, options, input)) break;
        yield* perform(recovery.day, day, input);
        play.passed(1);
      }
      return { label: 'Over' };
    },
  };

  const { sheet, days } = runUnattended(
    course,
    { ...start, inFight: false },
    care,
    seededDie(seed),
  );
  if (sheet.dead) return { days, ending: 'died' };
  return { days, ending: recovery.isHealed(sheet, start.options) ? 'healed' : 'stuck' };
}

export function prognosisFrom(courses: Course[]): Prognosis {
  const ending = (which: Course['ending']): Course[] =>
    courses.filter((course) => course.ending === which);
  const healedAfter = ending('healed')
    .map(({ days }) => days)
    .toSorted((one, other) => one - other);
  const daysFor = (share: number): number | undefined =>
    healedAfter[Math.floor(courses.length * share)];

  return {
    samples: courses.length,
    early: daysFor(0.1),
    median: daysFor(0.5),
    late: daysFor(0.9),
    deathChance: ending('died').length / courses.length,
    stuckChance: ending('stuck').length / courses.length,
    healedAfter,
  };
}

/** How long healing will take, from many recoveries played by the rules. */
import type { AnySheet, Play } from '../action';
import { coerce } from '../coerce';
import type { Die } from '../dice';
import type { Data } from '../fields';
import { imagine } from '../imagine';
import { elapse, leaveFight } from '../system/pass-time';
import { unattended } from '../play-action';
import type { Procedure } from '../questions';
import { MOST_DAYS, TOO_LONG, isLost, minutesInDay } from '../recovery';
import { seededDie } from '../seeded';
import { atRest, careFrom, carersFor, skilledMembers, whyStuck, type Member } from './care';
import { catchUp, type Downtime, type Resident } from './span';

/** Enough to place the median within a few percent. */
export const SIMULATION_RUNS = 400;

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
  /** The days of every run that healed, shortest first. */
  healedAfter: number[];
}

/** Gives a function that plays one whole recovery with the dice that it is handed, the carers' own healing included. */
export function simulatorOf(start: Downtime, id: string): (die: Die) => SimulationRun {
  const downtime = { ...start, members: start.members.map((member) => ({ ...member })) };
  const patient = downtime.members.find((member) => member.id === id) as Resident;
  const skilled = skilledMembers(downtime);
  catchUp(downtime, skilled, downtime.now.day);

  // The patient's carers, their carers in turn, and so on.
  const involved = new Set<Resident>([patient]);
  for (const member of involved) {
    for (const carer of carersFor(downtime.plan, member.id, skilled)) involved.add(carer);
  }
  const carers = skilled.filter((member) => involved.has(member)).map((member) => member.id);

  return (die) => {
    let ending: SimulationRun = { days: 0, ending: 'died' };
    imagine(atRest(downtime, patient.sheet), unattended(die), function* (play) {
      const cast = [...involved].map((member) => {
        const sheet = coerce(downtime.system.sheet, member.sheet);
        return { ...member, sheet, play: { ...play, sheet } };
      });
      ending = yield* recover(downtime, cast, carers);
    });
    return ending;
  };
}

type Actor = Member & { play: Play<AnySheet, Data> };

/**
 * The days of `passSpan`, played on drafts that are never copied, which makes hundreds of runs
 * quick. The patient is the first of the cast.
 */
function* recover(downtime: Downtime, cast: Actor[], carers: string[]): Procedure<SimulationRun> {
  const { system, options, now } = downtime;
  const { recovery } = system;
  const patient = cast[0] as Actor;
  const isAbout = ({ sheet }: Actor): boolean => !sheet.dead && !recovery.blocked(sheet, options);
  const skilled = cast.filter(({ id }) => carers.includes(id));
  const careNow = (): ((id: string) => Data) => careFrom(downtime, skilled.filter(isAbout));
  for (const { play } of cast.filter(isAbout)) yield* leaveFight(system, play);

  let careOf = careNow();
  for (let days = 0; ; days++) {
    if (isLost(recovery, patient.sheet, options)) return { days, ending: 'died' };
    if (recovery.isHealed(patient.sheet, options)) return { days, ending: 'healed' };
    const why = days === MOST_DAYS ? TOO_LONG : recovery.blocked(patient.sheet, options);
    if (why) return { days, ending: 'stuck', whyStuck: why };

    const from = days === 0 ? now.minutes : 0;
    const stretch = { from, minutes: minutesInDay(recovery) - from };
    if (recovery.tendsAtDawn) careOf = careNow();
    const stuck = whyStuck(downtime, patient, skilled, careOf);
    for (const { id, play } of cast.filter(isAbout)) {
      yield* elapse(system, play, stretch, careOf(id));
    }
    if (!recovery.tendsAtDawn) careOf = careNow();
    // The day's rest may have given a carer back their skill.
    if (stuck && whyStuck(downtime, patient, skilled, careOf)) {
      return { days, ending: 'stuck', whyStuck: stuck };
    }
    for (const { id, play } of cast.filter(isAbout)) yield* recovery.endDay(play, careOf(id));
  }
}

/** Always with the same dice, so that the figures do not flicker. */
export function prognosisOf(
  downtime: Downtime,
  patient: string,
  runs = SIMULATION_RUNS,
): Prognosis {
  const simulate = simulatorOf(downtime, patient);
  return prognosisFrom(Array.from({ length: runs }, (_, seed) => simulate(seededDie(seed))));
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
